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

    // Routine events are those that follow from another as a matter of course: Created, Ready and Gone.
    void setOutcome(std::shared_ptr<const Outcome> outcome, bool withRoutine);
    Selection objectAt(int row) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : ColumnCount; }
    QVariant data(const QModelIndex& index, int role) const override;

private:
    const Event& eventAt(int row) const { return m_outcome->events[m_listed[row]]; }
    QString textOf(const Event& event, int column) const;

    std::shared_ptr<const Outcome> m_outcome;
    std::vector<std::size_t> m_listed;
};

} // namespace whatif::ui
