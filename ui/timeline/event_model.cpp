#include "timeline/event_model.h"

#include "map/map_words.h"
#include "model/language.h"
#include "style/plain_text.h"

namespace whatif::ui {

void EventModel::setStory(std::shared_ptr<const Story> story, bool withRoutine) {
    beginResetModel();
    m_story = std::move(story);
    m_withRoutine = withRoutine;
    endResetModel();
}

void EventModel::setMoment(std::size_t moment) {
    if (std::exchange(m_moment, moment) != moment && rowCount() > 0) {
        emit dataChanged(index(0, 0), index(rowCount() - 1, TextColumn), {Qt::ForegroundRole});
    }
}

int EventModel::rowAt(std::size_t moment) const {
    const std::vector<std::size_t>& notable = m_story->notable;
    return static_cast<int>(m_withRoutine ? moment : std::ranges::lower_bound(notable, moment) - notable.begin()) - 1;
}

int EventModel::rowCount(const QModelIndex& parent) const {
    if (parent.isValid() || !m_story) {
        return 0;
    }
    return static_cast<int>(m_withRoutine ? m_story->events() : m_story->notable.size());
}

QString EventModel::textOf(const Event& event, int column) const {
    switch (column) {
    case TimeColumn:
        return event.step < 0 ? QString() : describeTime(event.time);
    case StepColumn:
        return event.step < 0 ? tr("before") : tr("step %1").arg(event.step + 1);
    case TypeColumn:
        return shown(translated(eventTypeName(event.type)));
    case AuthorColumn:
        return shown(event.addon);
    default:
        return explainEvent(*m_story->scene, event);
    }
}

QVariant EventModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const Event& event = m_story->outcome().events[eventIndex(index.row())];
    const bool isType = index.column() == TypeColumn;
    const Tone otherTone = index.column() == AuthorColumn ? Tone::Accent : Tone::Plain;
    const Tone tone = isType ? toneOf(event.type) : otherTone;
    switch (role) {
    case Qt::DisplayRole:
        return textOf(event, index.column());
    case Qt::ToolTipRole:
        return plainToolTip(textOf(event, TextColumn));
    case Qt::FontRole:
        return fontFor(isType ? TextStyle::SmallStrong : TextStyle::Small);
    case Qt::ForegroundRole:
        return blend(theme().ink(index.column() < TypeColumn ? Tone::Muted : tone), theme().panel,
                     eventIndex(index.row()) < m_moment ? 0 : 0.55);
    default:
        return {};
    }
}

} // namespace whatif::ui
