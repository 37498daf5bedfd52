#include "map/legend_bar.h"

#include "map/map_state.h"
#include "map/map_view.h"
#include "style/plain_text.h"

#include <QMouseEvent>
#include <QPainter>

namespace whatif::ui {

LegendBar::LegendBar(const MapView& map) : m_map(map) {
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    setAccessibleName(tr("Legend"));
    setMouseTracking(true);
    connect(&map, &MapView::appearanceChanged, this, [this] {
        if (m_frame != m_map.state().frame() || m_detail != m_map.detail() || m_tinyCells != m_map.hasTinyCells()) {
            refresh();
        }
    });
    onStyleChange(this, [this] { refresh(); });
    refresh();
}

void LegendBar::expand(bool expanded) {
    m_expanded = expanded;
    refresh();
}

void LegendBar::refresh() {
    m_legend.reset();
    m_frame = m_map.state().frame();
    m_detail = m_map.detail();
    m_tinyCells = m_map.hasTinyCells();
    m_lettering.refresh();
    QStringList texts;
    if (m_frame && !m_map.isBlank()) {
        for (const Legend::Item& item :
             m_legend.emplace(*m_frame, m_detail, m_tinyCells, m_lettering, width(), m_expanded ? 6 : 1).items()) {
            texts << (item.rect.isEmpty() ? QString() : item.text);
        }
    }
    setAccessibleDescription(dotted(texts));
    // It only grows while it is open, or else the map would resize with every selection.
    const int wanted = m_legend ? m_legend->height() : scaled(Legend::rowHeight);
    setFixedHeight(m_expanded ? std::max(wanted, minimumHeight()) : wanted);
    update();
}

QRect LegendBar::rectOf(const QString& text) const {
    const auto found =
        std::ranges::find_if(m_legend->items(), [&](const Legend::Item& item) { return item.text.startsWith(text); });
    return found != m_legend->items().end() ? found->rect : QRect();
}

const ColourEntry* LegendBar::entryAt(QPoint position) const {
    for (const Legend::Item& item : m_legend ? std::span(m_legend->items()) : std::span<const Legend::Item>()) {
        if (item.rect.contains(position)) {
            return item.entry;
        }
    }
    return nullptr;
}

void LegendBar::paintEvent(QPaintEvent* /*event*/) {
    if (m_legend) {
        QPainter painter(this);
        MapPen pen(painter, m_lettering);
        m_legend->paint(pen);
    }
}

void LegendBar::resizeEvent(QResizeEvent* /*event*/) {
    refresh();
}

void LegendBar::mouseMoveEvent(QMouseEvent* event) {
    setCursor(entryAt(event->pos()) != nullptr ? Qt::PointingHandCursor : Qt::ArrowCursor);
}

void LegendBar::mouseReleaseEvent(QMouseEvent* event) {
    const ColourEntry* entry = entryAt(event->pos());
    if (entry != nullptr && entry->workload.valid()) {
        m_map.state().select(entry->workload);
    } else if (entry != nullptr) {
        m_map.state().showOnlyColour(entry->colour);
    }
}

} // namespace whatif::ui
