#pragma once

#include "timeline/story.h"

#include <QAbstractTableModel>

namespace whatif::ui {

// A story's events, put into words as they come into view. Those past the playhead are faint.
class EventModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t { TimeColumn, StepColumn, TypeColumn, AuthorColumn, TextColumn, ColumnCount };

    using QAbstractTableModel::QAbstractTableModel;

    // Routine events are those that follow from another as a matter of course: Created, Ready and Gone.
    void setStory(std::shared_ptr<const Story> story, bool withRoutine);
    void setMoment(std::size_t moment);
    std::size_t eventIndex(int row) const { return m_withRoutine ? row : m_story->notable[row]; }
    // The last that has happened by then, or -1.
    int rowAt(std::size_t moment) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : ColumnCount; }
    QVariant data(const QModelIndex& index, int role) const override;

private:
    QString textOf(const Event& event, int column) const;

    std::shared_ptr<const Story> m_story;
    bool m_withRoutine = false;
    std::size_t m_moment = 0;
};

} // namespace whatif::ui
