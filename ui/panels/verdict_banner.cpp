#include "panels/verdict_banner.h"

#include "document/document.h"
#include "fixes/luck_badge.h"
#include "style/drawing.h"
#include "style/plain_text.h"

#include <QBoxLayout>
#include <QMouseEvent>
#include <QPainter>
#include <QRegularExpression>

namespace whatif::ui {
namespace {

std::pair<Tone, QString> wordFor(Verdict verdict) {
    if (verdict == Verdict::Unknown) {
        return {Tone::Warning, VerdictBanner::tr("? Unknown.")};
    }
    return verdict == Verdict::Safe ? std::pair(Tone::Good, marked(Tone::Good, VerdictBanner::tr("Safe.")))
                                    : std::pair(Tone::Bad, marked(Tone::Bad, VerdictBanner::tr("Unsafe.")));
}

// The verdict is on the other steps alone, which must not pass unseen.
QString describeStale(const Document& document) {
    const qint64 stale =
        std::ranges::count(document.entries(), true, &StepEntry::enabled) - std::ssize(document.steps());
    return stale == 0 ? QString()
                      : countOf(stale, VerdictBanner::tr("1 stale step is left out."),
                                VerdictBanner::tr("%1 stale steps are left out.")) +
                            ' ';
}

// The headline of a safe outcome leaves its warnings out.
QString describeWarnings(const Outcome& outcome) {
    const qint64 warnings = std::ranges::count(outcome.findings, Severity::Warning, &Finding::severity);
    if (outcome.verdict != Verdict::Safe || warnings == 0) {
        return {};
    }
    const QString first = shown(std::ranges::find(outcome.findings, Severity::Warning, &Finding::severity)->message);
    return (warnings == 1 ? VerdictBanner::tr("Warning: %1").arg(first)
                          : VerdictBanner::tr("%L1 warnings, such as: %2").arg(warnings).arg(first)) +
           ' ';
}

// The tooltip and the findings have the rest.
QString sentencesThatFit(QString text, const QRectF& room, int lines) {
    const auto heightIn = [&](int most) { return drawWrapped(nullptr, room, text, TextStyle::Body, {}, most); };
    static const QRegularExpression stop(R"(\. |。(?=.))");
    while (heightIn(lines + 1) > heightIn(lines) && text.count(stop) > 1) {
        text.truncate(text.lastIndexOf(stop) + 1);
    }
    return text;
}

} // namespace

VerdictBanner::VerdictBanner(Document& document) : m_document(document), m_luck(makeLuckBadge(document)) {
    auto* layout = new QHBoxLayout(this);
    layout->addStretch();
    layout->addWidget(m_luck, 0, Qt::AlignVCenter);
    fitHeight();
    onStyleChange(this, [this] { fitHeight(); });
    connect(&document, &Document::stepsChanged, this, &VerdictBanner::refresh);
    connect(&document, &Document::sceneChanged, this, &VerdictBanner::refresh);
    refresh();
}

void VerdictBanner::refresh() {
    const Outcome* outcome = m_document.upToDate() ? m_document.scene()->outcome.get() : nullptr;
    m_tone = Tone::Muted;
    m_verdict.clear();
    if (outcome == nullptr) {
        // Never the verdict of other steps than those in the list.
        m_sentence = m_document.snapshot() ? tr("Working it out…") : tr("No cluster is open.");
    } else if (outcome->steps.empty()) {
        m_verdict = tr("What if?");
        m_sentence = m_document.entries().empty()
                         ? tr("Right-click a node, or type a kubectl command. No real cluster is touched.")
                         : tr("No step runs: each is switched off or stale.");
    } else {
        std::tie(m_tone, m_verdict) = wordFor(outcome->verdict);
        // The end is what gets cut.
        m_sentence = describeStale(m_document) + describeWarnings(*outcome) + shown(outcome->headline);
    }
    const bool judged = outcome != nullptr && !outcome->steps.empty();
    m_hasFindings = judged && (!outcome->findings.empty() || !outcome->unknowns.empty());
    setCursor(m_hasFindings ? Qt::PointingHandCursor : Qt::ArrowCursor);
    setAccessibleName((m_verdict + ' ' + m_sentence).trimmed());
    setToolTip(judged ? plainToolTip(m_sentence) : QString());
    update();
}

int VerdictBanner::lines() const {
    return width() < scaled(820) ? 3 : 2;
}

int VerdictBanner::titleRowHeight() const {
    return width() < scaled(640) ? lineHeight(TextStyle::Title) + 10 : 0;
}

void VerdictBanner::fitHeight() {
    const int forSentence = lines() * lineHeight(TextStyle::Body) + (lines() == 2 ? 16 : 8);
    setFixedHeight(titleRowHeight() + forSentence);
    const QMargins margins(10, 0, 10, titleRowHeight() > 0 ? forSentence - 4 : 0);
    if (layout()->contentsMargins() != margins) {
        layout()->setContentsMargins(margins);
    }
}

bool VerdictBanner::event(QEvent* event) {
    // A badge that comes or goes changes the room for the sentence.
    if (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest) {
        fitHeight();
        update();
    }
    return QWidget::event(event);
}

void VerdictBanner::mousePressEvent(QMouseEvent* event) {
    if (m_hasFindings && event->button() == Qt::LeftButton) {
        emit findingsRequested();
    }
}

void VerdictBanner::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const Theme& colours = theme();
    const bool neutral = m_tone == Tone::Muted;
    drawBox(painter, rect(), 8, neutral ? colours.panel : colours.wash(m_tone),
            neutral ? colours.line : colours.edge(m_tone));
    QRectF rest = rect().adjusted(14, 0, -12, 0);
    QRectF title = rest.adjusted(0, 0, 0, -layout()->contentsMargins().bottom());
    if (m_luck->isVisible()) {
        title.setRight(m_luck->x() - 10);
    }
    const double used =
        drawLine(painter, title, m_verdict, TextStyle::Title, colours.ink(neutral ? Tone::Plain : m_tone));
    const bool below = titleRowHeight() > 0 && used > 0;
    if (!below) {
        rest.setLeft(title.left() + (used > 0 ? used + 12 : 0));
        rest.setRight(title.right());
    }
    const QString text = sentencesThatFit(m_sentence, rest, lines());
    rest.setTop(below ? titleRowHeight()
                      : (height() - drawWrapped(nullptr, rest, text, TextStyle::Body, {}, lines())) / 2.0);
    drawWrapped(&painter, rest, text, TextStyle::Body, colours.ink(neutral ? Tone::Muted : Tone::Plain), lines());
}

} // namespace whatif::ui
