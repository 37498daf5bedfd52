#pragma once

#include "document/node_marks.h"
#include "scenario/outcome.h"

#include <QAbstractTableModel>

namespace whatif::ui {

// One table of an analysis. Its text is shown as it is, so it may come from anywhere.
struct Sheet {
    struct Entry {
        QString text;
        Tone tone = Tone::Plain;
    };
    struct Remedy {
        QString text;
        std::vector<Step> steps;
        bool isFix = true; // then the analysis runs again once they are added
    };
    struct Line {
        std::vector<Entry> entries;
        std::string object; // what a click selects
        QString detail;
        std::vector<Remedy> remedies;
    };

    QString title;
    QStringList columns;
    std::vector<Line> lines;
    QStringList columnHints;
    bool wide = false; // it needs the whole width, so the details go under it
};

// All that a tab shows of an analysis. It is made on a worker and never changes.
struct Presentation {
    Tone tone = Tone::Muted;
    QString verdict;
    QString summary;
    std::string markdown;
    std::vector<Sheet> sheets;
    std::shared_ptr<const NodeMarks> marks;
    Sheet::Remedy offer; // steps that the whole result offers, with the text of their button
};

class SheetModel : public QAbstractTableModel {
    Q_OBJECT

public:
    using QAbstractTableModel::QAbstractTableModel;

    void show(std::shared_ptr<const Sheet> sheet);
    // Null for a row that there is not.
    const Sheet::Line* lineAt(int row) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    std::shared_ptr<const Sheet> m_sheet;
};

} // namespace whatif::ui
