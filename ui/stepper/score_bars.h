#pragma once

#include "stepper/stage_story.h"

#include <QWidget>

namespace whatif::ui {

// The leading nodes' scores as stacked bars, with a colour for each plugin. It shows as many as it has room for.
class ScoreBars : public QWidget {
public:
    ScoreBars();

    void showStage(std::shared_ptr<const Walked> walked, std::size_t stage);
    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    bool event(QEvent* event) override;

private:
    void paintNode(QPainter& painter, const QRectF& row, const WalkedNode& node, double nameWidth) const;
    QString describe(const WalkedNode& node) const;

    std::shared_ptr<const Walked> m_walked;
    std::size_t m_scores = 0;
    std::vector<const WalkedNode*> m_ranked; // by the scores that are in
};

} // namespace whatif::ui
