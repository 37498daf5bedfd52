#include "panels/header_bar.h"

#include "document/document.h"
#include "style/plain_text.h"
#include "style/theme.h"

#include <QBoxLayout>
#include <QDateTime>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QStyle>
#include <QTimer>

namespace whatif::ui {
namespace {

QString describeAge(Seconds taken) {
    if (taken == 0) {
        return HeaderBar::tr("no timestamps");
    }
    const Seconds minutes = std::max<Seconds>(0, QDateTime::currentSecsSinceEpoch() - taken) / 60;
    if (minutes < 120) {
        return HeaderBar::tr("snapshot, %1 min old").arg(minutes);
    }
    return minutes < 48 * 60 ? HeaderBar::tr("snapshot, %1 hours old").arg(minutes / 60)
                             : HeaderBar::tr("snapshot, %L1 days old").arg(minutes / (24 * 60));
}

// An empty text hides it.
void setBadge(QPushButton& badge, const QString& text, const char* tone) {
    badge.setText(plainMenuText(text));
    badge.setVisible(!text.isEmpty());
    badge.setProperty("tone", QString::fromLatin1(tone));
    badge.style()->unpolish(&badge);
    badge.style()->polish(&badge);
}

QString describeMissing(const std::vector<MissingKind>& missing) {
    if (missing.empty()) {
        return {};
    }
    return countOf(std::ssize(missing), HeaderBar::tr("no %1 in the input").arg(shown(missing.front().kind)),
                   HeaderBar::tr("%1 kinds missing"));
}

} // namespace

HeaderBar::HeaderBar(Document& document, QWidget* mapControls)
    : m_document(document), m_name(plainLabel({}, "title")), m_facts(plainLabel({}, "muted")),
      m_agreement(new QPushButton), m_missing(new QPushButton), m_warnings(new QPushButton),
      m_before(new QPushButton(tr("Before"))), m_after(new QPushButton(tr("After"))) {
    setObjectName("header");
    m_name->setObjectName("clusterName");
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(14, 7, 12, 8);
    layout->addWidget(m_name);
    layout->addSpacing(4);
    layout->addWidget(m_facts);
    layout->addSpacing(8);
    for (QPushButton* badge : {m_agreement, m_missing, m_warnings}) {
        badge->setProperty("role", "badge");
        badge->setCursor(Qt::PointingHandCursor);
        connect(badge, &QPushButton::clicked, this, &HeaderBar::inputNotesRequested);
        layout->addWidget(badge);
    }
    layout->addStretch();
    layout->addWidget(mapControls);

    auto* progress = new QProgressBar;
    progress->setRange(0, 0);
    progress->setFixedWidth(90);
    progress->setTextVisible(false);
    progress->setAccessibleName(tr("Working"));
    auto* cancel = new QPushButton(tr("Stop loading"));
    connect(cancel, &QPushButton::clicked, &document, &Document::cancelLoading);
    for (QWidget* widget : std::initializer_list<QWidget*>{progress, cancel}) {
        layout->addWidget(widget);
        widget->hide();
    }
    connect(&document.jobs(), &JobRunner::activityChanged, this, [&document, progress, cancel] {
        const bool loading = document.jobs().running("load");
        progress->setVisible(loading || document.jobs().running("simulate"));
        cancel->setVisible(loading);
    });

    for (const auto& [button, side] : {std::pair(m_before, Side::Before), std::pair(m_after, Side::After)}) {
        button->setCheckable(true);
        button->setAutoExclusive(true);
        connect(button, &QPushButton::clicked, this, [this, chosen = side] { m_document.showSide(chosen); });
        layout->addWidget(button);
    }

    auto* clock = new QTimer(this);
    clock->start(std::chrono::minutes(1));
    connect(clock, &QTimer::timeout, this, &HeaderBar::showSnapshot);
    connect(&document, &Document::snapshotChanged, this, &HeaderBar::showSnapshot);
    connect(&document, &Document::sceneChanged, this, &HeaderBar::showSide);
    showSnapshot();
    showSide();
}

void HeaderBar::showSnapshot() {
    const auto& snapshot = m_document.snapshot();
    if (!snapshot) {
        m_name->setText(tr("No cluster"));
        for (QPushButton* badge : {m_agreement, m_missing, m_warnings}) {
            badge->hide();
        }
        return;
    }
    const Baseline& baseline = *snapshot->baseline;
    m_name->setText(QFontMetrics(fontFor(TextStyle::Title)).elidedText(snapshot->name, Qt::ElideMiddle, 300));
    m_name->setToolTip(plainToolTip(snapshot->name));
    m_facts->setText(
        dotted({describeAge(baseline.time), nodeCount(std::ssize(baseline.cluster.nodes())), tr("read-only")}));

    const Agreement& agreement = snapshot->agreement;
    if (!agreement.differing.empty()) {
        const QString text = tr("%1 of %2 checks disagree").arg(agreement.differing.size()).arg(agreement.checked);
        setBadge(*m_agreement, text, "warning");
    } else if (agreement.checked > 0) {
        setBadge(*m_agreement, marked(Tone::Good, tr("agrees with the cluster")), "good");
    } else {
        setBadge(*m_agreement, tr("nothing to check against"), "muted");
    }
    setBadge(*m_missing, describeMissing(baseline.missing), "warning");
    const auto warnings = std::ssize(baseline.warnings) + std::ssize(baseline.rejected) + std::ssize(baseline.gaps);
    setBadge(*m_warnings, warnings > 0 ? countOf(warnings, tr("1 warning"), tr("%1 warnings")) : QString(), "warning");
}

void HeaderBar::showSide() {
    const bool hasSteps = m_document.scene() && !m_document.scene()->outcome->steps.empty();
    m_before->setEnabled(hasSteps);
    m_after->setEnabled(hasSteps);
    (m_document.side() == Side::Before ? m_before : m_after)->setChecked(true);
}

} // namespace whatif::ui
