#pragma once

#include "timeline/ready_series.h"

#include <QAbstractSlider>

namespace whatif::ui {

// The story's line with its ticks and its playhead, under a chart of Ready pods on the same axis. Its value is the
// moment, so an arrow key steps by one event.
class Scrubber : public QAbstractSlider {
    Q_OBJECT

public:
    Scrubber();

    void setStory(std::shared_ptr<const Story> story);
    void setSeries(ReadySeries series);
    const ReadySeries& series() const { return m_series; }
    // It lies between events while the story plays or is dragged.
    double place() const { return m_place; }
    void moveTo(double place);
    int xOf(double place) const;

    QSize sizeHint() const override { return {scaled(200), scaled(62)}; }
    QSize minimumSizeHint() const override { return {scaled(120), scaled(54)}; }

signals:
    void placeChanged();
    void playRequested();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void sliderChange(SliderChange change) override;

private:
    QRect track() const;
    void paintSteps(QPainter& painter, const QRect& plot) const;
    void paintChart(QPainter& painter, const QRect& plot) const;
    void paintTrack(QPainter& painter) const;

    std::shared_ptr<const Story> m_story;
    ReadySeries m_series;
    double m_place = 1;
};

} // namespace whatif::ui
