#include "map/map_view.h"

#include "document/document.h"
#include "map/map_state.h"
#include "map/map_tooltip.h"
#include "style/drawing.h"
#include "style/plain_text.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

#include <cmath>

namespace whatif::ui {
namespace {

constexpr qint64 flightTime = 650;
constexpr std::ptrdiff_t mostFlights = 150;

// Under the dragged tile, or above it at the foot of the view.
void paintCallout(MapPen& pen, const Remark& answer, const QRect& carried, QSize room) {
    constexpr int padding = 9;
    constexpr int mostLines = 9;
    const QColor ink = pen.colours().ink(answer.tone);
    const int inner = std::min(scaled(300), room.width() - 4 * padding);
    const int title = lineHeight(TextStyle::SmallStrong);
    const int body = drawWrapped(nullptr, QRectF(0, 0, inner, 0), answer.suffix, TextStyle::Small, {}, mostLines);
    QRect callout(0, carried.bottom() + 12, inner + 2 * padding, title + body + 2 * padding - 2);
    callout.moveLeft(std::max(2, std::min(carried.left(), room.width() - callout.width() - 2)));
    if (callout.bottom() > room.height()) {
        callout.moveTop(std::max(2, carried.top() - 10 - callout.height()));
    }
    pen.box(callout.translated(1, 2), 8, QColor(0, 0, 0, 35));
    pen.box(callout, 8, pen.colours().card, ink);
    const QRect line(callout.left() + padding, callout.top() + padding - 1, inner, title);
    pen.text(line, answer.text, TextStyle::SmallStrong, ink, Qt::AlignLeft, Qt::ElideMiddle);
    drawWrapped(&pen.painter(), line.translated(0, title), answer.suffix, TextStyle::Small,
                pen.colours().ink(Tone::Plain), mostLines);
}

} // namespace

MapView::MapView(MapState& state) : m_state(state) {
    setAccessibleName(tr("Map of the cluster"));
    viewport()->setMouseTracking(true);
    m_clock.start();
    m_ticker.setInterval(16);
    connect(&m_ticker, &QTimer::timeout, this, &MapView::advanceFlights);
    connect(&state, &MapState::frameChanged, this, &MapView::followFrame);
    connect(&state, &MapState::pickedChanged, this, [this] {
        m_touches.picked = m_state.picked();
        viewport()->update();
    });
    connect(&state.document(), &Document::selectionChanged, this, [this] { m_cursor.reset(); });
}

void MapView::followFrame() {
    const std::shared_ptr<const MapFrame>& next = m_state.frame();
    if (isBlank() || !next || next->scene != frame().scene) {
        m_flights.clear();
        m_touches.hoveredCard = -1;
    }
    showFrame(next);
    if (isBlank()) {
        m_drag.reset();
        return;
    }
    if (!window()->testAttribute(Qt::WA_DontShowOnScreen)) {
        const std::vector<Glide>& glides = frame().glides;
        for (std::size_t index = 0; index < glides.size(); ++index) {
            std::erase_if(m_flights,
                          [&](const Flight& flight) { return flight.glide.tile.pod == glides[index].tile.pod; });
            // Those that leave together set off one by one, so that the eye can follow.
            m_flights.push_back({glides[index], m_clock.elapsed() + static_cast<qint64>(index * 300 / glides.size())});
        }
        // A quick scrub would have thousands in the air. The oldest land at once.
        m_flights.erase(m_flights.begin(), m_flights.end() - std::min(std::ssize(m_flights), mostFlights));
    }
    advanceFlights();

    const int card = std::max(frame().selectedCard, frame().cardOf(frame().selectedPod));
    if (frame().selection == m_state.document().selection() &&
        std::exchange(m_revealed, frame().selectionKey) != frame().selectionKey && card >= 0) {
        reveal(geometryNow().cardRect(card));
    }
    MapHit current{.card = card};
    for (const PodTile& tile : card >= 0 ? frame().map.tilesOf(frame().map.cards[card]) : frame().map.waiting) {
        current.tile = tile.pod == frame().selectedPod ? &tile : current.tile;
    }
    setAccessibleDescription(describeHit(frame(), current));
}

void MapView::advanceFlights() {
    std::erase_if(m_flights, [&](const Flight& flight) { return m_clock.elapsed() >= flight.start + flightTime; });
    m_touches.gliding.clear();
    for (const Flight& flight : m_flights) {
        m_touches.gliding.insert(flight.glide.tile.pod.index);
    }
    if (m_flights.empty()) {
        m_ticker.stop();
    } else if (!m_ticker.isActive()) {
        m_ticker.start();
    }
    viewport()->update();
}

void MapView::zoomBy(double factor) {
    if (isBlank()) {
        return;
    }
    const QRect area = geometryNow().area();
    const int card = currentCard();
    const bool keepsCard = card >= 0 && area.contains(geometryNow().cardRect(card).center());
    zoomAround(factor, (keepsCard ? geometryNow().cardRect(card) : area).center());
    if (keepsCard) {
        reveal(geometryNow().cardRect(card));
    }
}

QRect MapView::rectOf(const Selection& selection) const {
    if (isBlank() || !frame().scene->knows(selection)) {
        return {};
    }
    if (const NodeId node = selected<Node>(selection); node.valid()) {
        return geometryNow().cardRect(frame().map.cardNamed(frame().cluster()[node].meta.name));
    }
    return geometryNow().podRect(selected<Pod>(selection));
}

QRect MapView::titleOfZone(Symbol zone) const {
    const std::vector<MapPlaces::Zone>& zones = frame().places.zones;
    const auto found = std::ranges::find(zones, zone, &MapPlaces::Zone::name);
    return found != zones.end() ? geometryNow().zoneTitle(found - zones.begin()) : QRect();
}

QString MapView::describeAt(QPoint position) const {
    return isBlank() ? QString() : describeHit(frame(), geometryNow().hitAt(position));
}

Remark MapView::dropAnswer() const {
    const bool dragsPod = m_drag && m_drag->moved && m_drag->kind == Drag::Kind::Pod;
    const int index = dragsPod ? geometryNow().hitAt(m_drag->to).card : -1;
    if (index < 0) {
        return {};
    }
    const QString name = cardTitle(frame().map.cards[index]);
    const NodeJudgement* judgement = frame().cardNotes[index].judgement;
    if (!frame().map.cards[index].node.valid()) {
        return {tr("%1 is not in this cluster").arg(name), Tone::Muted};
    }
    if (judgement == nullptr || frame().selectedPod != m_drag->tile.pod) {
        return {m_state.document().busy() ? tr("Asking the scheduler…") : tr("The scheduler has no say on this pod"),
                Tone::Muted};
    }
    const bool fits = judgement->feasible();
    return {(fits ? tr("It would fit on %1") : tr("It would not fit on %1")).arg(name), fits ? Tone::Good : Tone::Bad,
            describeJudgement(*judgement)};
}

bool MapView::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        QToolTip::showText(help->globalPos(), plainToolTip(m_drag ? QString() : describeAt(help->pos())), viewport());
        return true;
    }
    if (event->type() == QEvent::Leave && std::exchange(m_touches.hoveredCard, -1) >= 0) {
        viewport()->update();
    }
    return MapCamera::viewportEvent(event);
}

void MapView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(viewport());
    if (isBlank()) {
        painter.fillRect(viewport()->rect(), theme().canvas);
        painter.setPen(theme().ink(Tone::Muted));
        painter.drawText(viewport()->rect(), Qt::AlignCenter | Qt::TextWordWrap,
                         m_state.frame() ? tr("This input holds no nodes.\n"
                                              "Open it together with a dump of a cluster to see where its pods go.")
                                         : QString());
        return;
    }
    MapPen pen(painter, m_lettering);
    const MapGeometry geometry = geometryShown();
    m_touches.cursorCard = m_cursor ? frame().map.cardNamed(*m_cursor) : -1;
    paintMap(pen, geometry, m_touches);
    paintFlights(pen, geometry);
    if (m_drag && m_drag->moved) {
        paintDrag(pen, geometry);
    }
}

void MapView::paintFlights(MapPen& pen, const MapGeometry& geometry) {
    static const QEasingCurve curve(QEasingCurve::InOutCubic);
    for (const auto& [glide, start] : m_flights) {
        const auto endAt = [&, pod = glide.tile.pod](PodId end) {
            const QRect placed = geometry.placedRect(end);
            return QRectF(placed.isEmpty() ? geometry.waitingRect(pod) : placed);
        };
        const QRectF from = endAt(glide.from);
        const QRectF to = endAt(glide.to);
        const double share = curve.valueForProgress(static_cast<double>(m_clock.elapsed() - start) / flightTime);
        const double lift =
            std::sin(share * M_PI) * std::min(40.0, (to.center() - from.center()).manhattanLength() / 8);
        const QRect rect = QRectF(from.topLeft() * (1 - share) + to.topLeft() * share - QPointF(0, lift),
                                  (from.size() * (1 - share) + to.size() * share).expandedTo({8, 8}))
                               .toRect();
        pen.box(rect.adjusted(-1, 0, 2, 3), 4, QColor(0, 0, 0, 45));
        paintLabelledTile(pen, geometry, rect, glide.tile);
    }
}

void MapView::paintDrag(MapPen& pen, const MapGeometry& geometry) {
    if (m_drag->kind == Drag::Kind::Band) {
        QColor wash = pen.colours().ink(Tone::Accent);
        wash.setAlpha(30);
        drawBox(pen.painter(), QRectF(m_drag->from, m_drag->to).normalized(), 2, wash, pen.colours().ink(Tone::Accent));
    }
    if (m_drag->kind != Drag::Kind::Pod || !frame().scene->knows(m_drag->tile.pod)) {
        return;
    }
    const Remark answer = dropAnswer();
    if (!answer.text.isEmpty()) {
        pen.ring(geometry.cardRect(geometryNow().hitAt(m_drag->to).card), pen.colours().ink(answer.tone));
    }
    QRect carried(0, 0, scaled(72), scaled(18));
    carried.moveCenter(m_drag->to);
    pen.box(carried.adjusted(-1, 0, 2, 3), 4, QColor(0, 0, 0, 45));
    paintLabelledTile(pen, geometry, carried, {.pod = m_drag->tile.pod, .colour = m_drag->tile.colour});
    if (!answer.text.isEmpty()) {
        paintCallout(pen, answer, carried, viewport()->size());
    }
}

} // namespace whatif::ui
