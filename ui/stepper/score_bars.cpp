#include "stepper/score_bars.h"

#include "style/drawing.h"
#include "style/plain_text.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace whatif::ui {
namespace {

int barPitch() {
    return lineHeight(TextStyle::Small) + scaled(4);
}

} // namespace

ScoreBars::ScoreBars() {
    setObjectName("scoreBars");
    setAccessibleName(Tr::tr("Scores so far, the best node first"));
}

void ScoreBars::showStage(std::shared_ptr<const Walked> walked, std::size_t stage) {
    m_walked = std::move(walked);
    m_scores = m_walked->walk.scoresAt(stage);
    m_ranked.clear();
    for (const WalkedNode& node : std::span(m_walked->walk.nodes).first(m_walked->walk.stages[stage].left)) {
        m_ranked.push_back(&node);
    }
    std::ranges::stable_sort(m_ranked, std::greater(),
                             [&](const WalkedNode* node) { return node->totalOfFirst(m_scores); });
    setAccessibleDescription(describe(*m_ranked.front()));
    update();
}

QSize ScoreBars::minimumSizeHint() const {
    return {120, 2 * barPitch()};
}

QString ScoreBars::describe(const WalkedNode& node) const {
    QStringList lines{m_walked->nameOf(node.node)};
    for (const NodeJudgement::Score& score : std::span(node.scores).first(m_scores)) {
        lines << Tr::tr("%1: %2").arg(shown(score.plugin), QString::number(score.weighted));
    }
    return lines.join('\n');
}

void ScoreBars::paintNode(QPainter& painter, const QRectF& row, const WalkedNode& node, double nameWidth) const {
    const std::int64_t total = node.totalOfFirst(m_scores);
    const TextStyle style =
        total == m_ranked.front()->totalOfFirst(m_scores) ? TextStyle::SmallStrong : TextStyle::Small;
    const QColor ink = theme().ink(Tone::Plain);
    drawLine(painter, {row.topLeft(), QSizeF(nameWidth, row.height())}, m_walked->nameOf(node.node), style, ink,
             Qt::AlignLeft, Qt::ElideMiddle);
    // The final best total sets the scale, so that a bar only grows from stage to stage.
    const double room = row.width() - nameWidth - scaled(52);
    const double perPoint = room / static_cast<double>(std::max<std::int64_t>(m_walked->walk.nodes.front().total, 1));
    QRectF part(row.left() + nameWidth + 8, row.top() + 2, 0, row.height() - 4);
    for (std::size_t place = 0; place < m_scores; ++place) {
        const QString points = QString::number(node.scores[place].weighted);
        const QColor colour = workloadColour(static_cast<int>(place));
        part = {part.right(), part.top(), perPoint * static_cast<double>(node.scores[place].weighted), part.height()};
        if (part.width() > 1) {
            drawBox(painter, part.adjusted(0, 0, -1, 0), 2, colour);
        }
        if (textWidth(points, TextStyle::Tiny) + 4 < part.width()) {
            drawLine(painter, part, points, TextStyle::Tiny, inkOn(colour), Qt::AlignHCenter);
        }
    }
    drawLine(painter, {part.right() + 5, row.top(), 1.0 * scaled(44), row.height()}, QString::number(total), style,
             ink);
}

void ScoreBars::paintEvent(QPaintEvent* /*event*/) {
    const auto lines = static_cast<std::size_t>(std::max(height() / barPitch(), 2));
    const auto listed = std::span(m_ranked).first(m_ranked.size() <= lines ? m_ranked.size() : lines - 1);
    double nameWidth = 0;
    for (const WalkedNode* node : listed) {
        nameWidth = std::max(nameWidth, textWidth(m_walked->nameOf(node->node), TextStyle::SmallStrong) + 2);
    }
    QPainter painter(this);
    QRectF row(0, 0, width(), barPitch());
    for (const WalkedNode* node : listed) {
        paintNode(painter, row, *node, std::min(nameWidth, width() * 0.35));
        row.translate(0, barPitch());
    }
    if (listed.size() < m_ranked.size()) {
        drawLine(painter, row, Tr::tr("and %L1 more").arg(m_ranked.size() - listed.size()), TextStyle::Small,
                 theme().ink(Tone::Muted));
    }
}

bool ScoreBars::event(QEvent* event) {
    const auto* help = event->type() == QEvent::ToolTip ? dynamic_cast<QHelpEvent*>(event) : nullptr;
    if (help == nullptr) {
        return QWidget::event(event);
    }
    const auto line = static_cast<std::size_t>(help->pos().y() / barPitch());
    QToolTip::showText(help->globalPos(), line < m_ranked.size() ? plainToolTip(describe(*m_ranked[line])) : "", this);
    return true;
}

} // namespace whatif::ui
