#include "timeline/scrubber.h"

#include "style/drawing.h"

#include <QMouseEvent>
#include <QPainter>

namespace whatif::ui {

Scrubber::Scrubber() {
    setObjectName("scrubber");
    setAccessibleName(tr("Playhead, in events"));
    setOrientation(Qt::Horizontal);
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    setMaximum(0);
    onStyleChange(this, [this] { updateGeometry(); });
}

void Scrubber::setStory(std::shared_ptr<const Story> story) {
    m_story = std::move(story);
    const QSignalBlocker quiet(this);
    setMaximum(m_story ? static_cast<int>(m_story->events()) : 0);
    setPageStep(std::max(1, maximum() / 10));
    setValue(maximum());
    m_place = 1;
    setEnabled(maximum() > 0);
    update();
}

void Scrubber::setSeries(ReadySeries series) {
    m_series = std::move(series);
    update();
}

void Scrubber::moveTo(double place) {
    m_place = std::clamp(place, 0.0, 1.0);
    setValue(static_cast<int>(m_story->momentAt(m_place)));
    update();
    emit placeChanged();
}

void Scrubber::sliderChange(SliderChange change) {
    if (change == SliderValueChange && m_story && std::cmp_not_equal(m_story->momentAt(m_place), value())) {
        m_place = value() == maximum() ? 1 : m_story->placeOf(value());
    }
    QAbstractSlider::sliderChange(change);
}

QRect Scrubber::track() const {
    return {scaled(30), height() - scaled(13), width() - scaled(30) - scaled(9), 4};
}

int Scrubber::xOf(double place) const {
    return track().left() + qRound(place * (track().width() - 1));
}

void Scrubber::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const QRect plot(track().left(), 0, track().width(), track().top() - scaled(9));
    if (!isEnabled()) {
        const bool hasSteps = m_story && !m_story->outcome().steps.empty();
        drawLine(painter, plot, hasSteps ? tr("Nothing happens.") : tr("Add a step, and watch here what happens."),
                 TextStyle::Small, theme().ink(Tone::Muted));
        drawBox(painter, track(), 2, theme().line);
        return;
    }
    drawBox(painter, plot, 3, theme().inset);
    if (!m_series.points.empty()) {
        paintChart(painter, plot);
    }
    paintSteps(painter, plot);
    paintTrack(painter);
}

void Scrubber::paintSteps(QPainter& painter, const QRect& plot) const {
    const std::vector<double>& starts = m_story->stepStarts;
    for (std::size_t step = 0; step < starts.size(); ++step) {
        const int left = xOf(starts[step]);
        const int room = xOf(step + 1 < starts.size() ? starts[step + 1] : 1) - left - 6;
        const QString number = QString::number(step + 1);
        const QString name = tr("step %1").arg(number);
        if (room > 0 && step > 0) {
            painter.fillRect(left, plot.top(), 1, plot.height(), blend(theme().line, theme().ink(Tone::Muted), 0.3));
        }
        if (textWidth(number, TextStyle::Tiny) <= room) {
            drawLine(painter, QRect(left + 4, plot.bottom() - scaled(12), room, scaled(12)),
                     textWidth(name, TextStyle::Tiny) <= room ? name : number, TextStyle::Tiny,
                     theme().ink(Tone::Muted));
        }
    }
}

void Scrubber::paintChart(QPainter& painter, const QRect& plot) const {
    using Point = ReadySeries::Point;
    int lowest = std::numeric_limits<int>::max();
    int highest = 0;
    for (const Point& point : m_series.points) {
        lowest = std::min({lowest, point.ready, point.needed < 0 ? lowest : point.needed});
        highest = std::max({highest, point.ready, point.needed});
    }
    // One pod is what matters, so the scale spans only the range that occurs.
    const double top = plot.top() + scaled(5);
    const double span = plot.bottom() - (lowest > 0 ? scaled(14) : 1) - top;
    const auto yOf = [&](int pods) {
        return std::floor(top +
                          (highest > lowest ? span * (highest - pods) / (highest - lowest) : span * (highest == 0)));
    };
    const QColor accent = theme().ink(Tone::Accent);
    QPolygonF ready;
    QPolygonF needed;
    for (auto point = m_series.points.begin(); point != m_series.points.end(); ++point) {
        const bool last = point + 1 == m_series.points.end();
        const double left = xOf(m_story->placeOf(point->moment));
        const double right = xOf(last ? 1 : m_story->placeOf(point[1].moment));
        const bool breached = point->ready < point->needed;
        if (right > left) {
            painter.fillRect(QRectF(QPointF(left, yOf(point->ready)), QPointF(right, plot.bottom() + 1)),
                             blend(theme().inset, accent, 0.12));
        }
        if (right > left && breached) {
            const QRectF shortfall(QPointF(left, yOf(point->needed)), QPointF(right, yOf(point->ready)));
            painter.fillRect(shortfall, blend(theme().inset, theme().ink(Tone::Bad), 0.2));
            painter.fillRect(shortfall, QBrush(theme().ink(Tone::Bad), Qt::BDiagPattern));
        }
        if (right > left || last) {
            ready << QPointF(left, yOf(point->ready)) << QPointF(right, yOf(point->ready));
        }
        if (right > left && point->needed >= 0) {
            needed << QPointF(left, yOf(point->needed) + 2.5) << QPointF(right, yOf(point->needed) + 2.5);
        }
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme().ink(Tone::Bad), 1, Qt::DashLine));
    painter.drawPolyline(needed);
    painter.setPen(QPen(accent, 2, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin));
    painter.drawPolyline(ready);
    for (const int pods : {lowest, highest}) {
        drawLine(painter, QRectF(0, yOf(pods) - 6, plot.left() - 4, 12), QString::number(pods), TextStyle::Tiny,
                 theme().ink(Tone::Muted), Qt::AlignRight, Qt::ElideNone);
    }
}

// A graver tick is also taller.
void Scrubber::paintTrack(QPainter& painter) const {
    const QRect line = track();
    const QColor accent = theme().ink(Tone::Accent);
    const int head = xOf(m_place);
    drawBox(painter, line, 2, theme().line);
    drawBox(painter, QRect(line.topLeft(), QPoint(head, line.bottom())), 2, accent);
    for (const Story::Tick& tick : m_story->ticks) {
        const int reach = scaled(tick.tone == Tone::Bad ? 6 : 2 + 2 * static_cast<int>(tick.tone == Tone::Warning));
        painter.fillRect(xOf(tick.place) - 1, line.top() - reach, 2, line.height() + 2 * reach,
                         tick.tone == Tone::Plain ? blend(theme().line, theme().ink(Tone::Muted), 0.7)
                                                  : theme().ink(tick.tone));
    }
    painter.fillRect(head, 0, 1, line.top(), accent);
    painter.setPen(QPen(hasFocus() ? theme().ink(Tone::Plain) : accent, 2));
    painter.setBrush(theme().card);
    painter.drawEllipse(QPointF(head + 0.5, line.top() + 2), scaled(6), scaled(6));
}

void Scrubber::mousePressEvent(QMouseEvent* event) {
    setSliderDown(event->button() == Qt::LeftButton);
    mouseMoveEvent(event);
}

void Scrubber::mouseMoveEvent(QMouseEvent* event) {
    if (isSliderDown()) {
        moveTo((event->position().x() - track().left()) / (track().width() - 1));
    }
}

void Scrubber::mouseReleaseEvent(QMouseEvent* /*event*/) {
    setSliderDown(false);
}

void Scrubber::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Space) {
        emit playRequested();
    } else {
        QAbstractSlider::keyPressEvent(event);
    }
}

} // namespace whatif::ui
