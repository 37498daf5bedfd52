#include "panels/verdict_banner.h"

#include "document/document.h"
#include "fixes/luck_badge.h"
#include "style/drawing.h"
#include "style/plain_text.h"

#include <QBoxLayout>
#include <QEvent>
#include <QPainter>
#include <QPushButton>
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

QString countFindings(const Outcome& outcome) {
    const auto part = [](qint64 count, const QString& one, const QString& many) {
        return count > 0 ? countOf(count, one, many) : QString();
    };
    return dotted(
        {part(std::ssize(outcome.findings), VerdictBanner::tr("1 finding"), VerdictBanner::tr("%1 findings")),
         part(std::ssize(outcome.unknowns), VerdictBanner::tr("1 unknown"), VerdictBanner::tr("%1 unknowns"))});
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

VerdictBanner::VerdictBanner(Document& document) : m_document(document), m_findings(new QPushButton) {
    fitHeight();
    onStyleChange(this, [this] { fitHeight(); });
    setRole(m_findings, "small");
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(10, 0, 10, 0);
    layout->addStretch();
    // One above the other, which leaves the sentence more room.
    auto* buttons = new QVBoxLayout;
    layout->addLayout(buttons);
    buttons->setSpacing(2);
    buttons->addStretch();
    buttons->addWidget(m_findings, 0, Qt::AlignRight);
    buttons->addWidget(makeLuckBadge(document), 0, Qt::AlignRight);
    buttons->addStretch();
    connect(m_findings, &QPushButton::clicked, this, &VerdictBanner::findingsRequested);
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
        m_sentence = describeStale(m_document) + shown(outcome->headline);
    }
    const bool judged = outcome != nullptr && !outcome->steps.empty();
    m_findings->setText(judged ? countFindings(*outcome) : QString());
    m_findings->setVisible(!m_findings->text().isEmpty());
    setAccessibleName((m_verdict + ' ' + m_sentence).trimmed());
    setToolTip(judged ? plainToolTip(m_sentence) : QString());
    update();
}

int VerdictBanner::lines() const {
    return width() < scaled(820) ? 3 : 2;
}

void VerdictBanner::fitHeight() {
    setFixedHeight(lines() * lineHeight(TextStyle::Body) + (lines() == 2 ? 16 : 8));
}

bool VerdictBanner::event(QEvent* event) {
    // A badge that comes or goes changes the room for the sentence.
    if (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest) {
        fitHeight();
        update();
    }
    return QWidget::event(event);
}

void VerdictBanner::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const Theme& colours = theme();
    const bool neutral = m_tone == Tone::Muted;
    drawBox(painter, rect(), 8, neutral ? colours.panel : colours.wash(m_tone),
            neutral ? colours.line : blend(colours.panel, colours.ink(m_tone), 0.35));
    QRectF rest = rect().adjusted(14, 0, -12, 0);
    for (const QWidget* button : findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        if (button->isVisible()) {
            rest.setRight(std::min<double>(rest.right(), button->x() - 10));
        }
    }
    const double used =
        drawLine(painter, rest, m_verdict, TextStyle::Title, colours.ink(neutral ? Tone::Plain : m_tone));
    rest.setLeft(rest.left() + (used > 0 ? used + 12 : 0));
    const QString text = sentencesThatFit(m_sentence, rest, lines());
    rest.setTop((height() - drawWrapped(nullptr, rest, text, TextStyle::Body, {}, lines())) / 2.0);
    drawWrapped(&painter, rest, text, TextStyle::Body, colours.ink(neutral ? Tone::Muted : Tone::Plain), lines());
}

} // namespace whatif::ui
