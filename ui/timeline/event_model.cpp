#include "timeline/event_model.h"

#include "style/plain_text.h"
#include "style/theme.h"

namespace whatif::ui {
namespace {

bool isRoutine(const Event& event) {
    const bool follows =
        event.type == EventType::Created || event.type == EventType::Ready || event.type == EventType::Gone;
    return follows && event.pod.valid() && event.mechanism == Mechanism::None;
}

Tone toneOf(EventType type) {
    switch (type) {
    case EventType::EvictionRefused:
    case EventType::CreationRefused:
    case EventType::Blocked:
    case EventType::Failed:
        return Tone::Bad;
    case EventType::Unschedulable:
    case EventType::NotReady:
        return Tone::Warning;
    case EventType::Ready:
    case EventType::Drained:
        return Tone::Good;
    default:
        return Tone::Plain;
    }
}

} // namespace

void EventModel::setOutcome(std::shared_ptr<const Outcome> outcome, bool withRoutine) {
    beginResetModel();
    m_outcome = std::move(outcome);
    m_listed.clear();
    for (std::size_t index = 0; m_outcome && index < m_outcome->events.size(); ++index) {
        if (withRoutine || !isRoutine(m_outcome->events[index])) {
            m_listed.push_back(index);
        }
    }
    endResetModel();
}

Selection EventModel::objectAt(int row) const {
    const Event& event = eventAt(row);
    if (event.pod.valid()) {
        return event.pod;
    }
    return event.node.valid() ? event.node : selectionOf(event.workload);
}

int EventModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_listed.size());
}

QString EventModel::textOf(const Event& event, int column) const {
    switch (column) {
    case TimeColumn:
        return event.step < 0 ? QString()
                              : QStringLiteral("+%1:%2").arg(event.time / 60).arg(event.time % 60, 2, 10, QChar('0'));
    case StepColumn:
        return event.step < 0 ? tr("before") : tr("step %1").arg(event.step + 1);
    case TypeColumn:
        return shown(eventTypeName(event.type));
    default:
        return shown(describeEvent(event, m_outcome->after));
    }
}

QVariant EventModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const Event& event = eventAt(index.row());
    const bool isType = index.column() == TypeColumn;
    switch (role) {
    case Qt::DisplayRole:
        return textOf(event, index.column());
    case Qt::ToolTipRole:
        return plainToolTip(textOf(event, TextColumn));
    case Qt::FontRole:
        return fontFor(isType ? TextStyle::SmallStrong : TextStyle::Small);
    case Qt::ForegroundRole:
        return theme().ink(index.column() < TypeColumn ? Tone::Muted
                                                       : toneOf(isType ? event.type : EventType::Changed));
    default:
        return {};
    }
}

} // namespace whatif::ui
