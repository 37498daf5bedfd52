#pragma once

#include "document/selection.h"
#include "scenario/outcome.h"

#include <QAbstractTableModel>

namespace whatif::ui {

// An outcome's events, put into words as they come into view.
class EventModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t { TimeColumn, StepColumn, TypeColumn, TextColumn, ColumnCount };

    void setOutcome(std::shared_ptr<const Outcome> outcome);
    Selection objectAt(int row) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : ColumnCount; }
    QVariant data(const QModelIndex& index, int role) const override;

private:
    QString textOf(const Event& event, int column) const;

    std::shared_ptr<const Outcome> m_outcome;
};

} // namespace whatif::ui
