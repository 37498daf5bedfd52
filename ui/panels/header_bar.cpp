#include "panels/header_bar.h"

#include "document/document.h"
#include "document/live_feed.h"
#include "style/plain_text.h"
#include "style/theme.h"

#include <QBoxLayout>
#include <QDateTime>
#include <QEvent>
#include <QLabel>
#include <QPushButton>
#include <QTimer>

namespace whatif::ui {
namespace {

QString describeAge(Seconds taken) {
    const Seconds minutes = std::max<Seconds>(0, QDateTime::currentSecsSinceEpoch() - taken) / 60;
    if (minutes < 120) {
        return minutes == 0 ? HeaderBar::tr("under 1 min old") : HeaderBar::tr("%1 min old").arg(minutes);
    }
    return minutes < 48 * 60 ? HeaderBar::tr("%1 hours old").arg(minutes / 60)
                             : HeaderBar::tr("%L1 days old").arg(minutes / (24 * 60));
}

QString describeState(const Document& document) {
    const LiveFeed* live = document.live();
    if (document.snapshot()->isExample) {
        return HeaderBar::tr("made-up data");
    }
    if (live == nullptr) {
        const Seconds taken = document.snapshot()->baseline->time;
        return taken == 0 ? HeaderBar::tr("no timestamps") : describeAge(taken);
    }
    if (!live->status().connected) {
        return HeaderBar::tr("stale, %1").arg(describeAge(live->shownTime()));
    }
    return live->paused() ? HeaderBar::tr("paused, %1").arg(describeAge(live->shownTime())) : HeaderBar::tr("● live");
}

// An empty text hides it.
void setBadge(QPushButton& badge, const QString& text, Tone tone, const QString& toolTip) {
    badge.setText(plainMenuText(text));
    badge.setToolTip(plainToolTip(toolTip));
    badge.setVisible(!text.isEmpty());
    setTone(&badge, tone);
}

QString describeMissing(const std::vector<MissingKind>& missing, bool assumeComplete) {
    const auto isDenied = [](const MissingKind& kind) { return !kind.denial.empty(); };
    const qint64 count = std::ssize(missing);
    if (count > 0 && std::ranges::all_of(missing, &MissingKind::forbidden)) {
        return countOf(count, HeaderBar::tr("? 1 kind forbidden"), HeaderBar::tr("? %1 kinds forbidden"));
    }
    if (assumeComplete && std::ranges::none_of(missing, isDenied)) {
        return HeaderBar::tr("? assumed complete");
    }
    return count == 0 ? QString()
                      : countOf(count, HeaderBar::tr("? 1 kind missing"), HeaderBar::tr("? %1 kinds missing"));
}

QString listConsequences(const std::vector<MissingKind>& missing) {
    QStringList lines;
    for (const MissingKind& kind : missing) {
        lines << QStringLiteral("%1: %2").arg(dotted({shown(kind.kind), shown(kind.denial)}), shown(kind.consequence));
    }
    return lines.join('\n');
}

QHBoxLayout* rowIn(QWidget* widget) {
    auto* layout = new QHBoxLayout(widget);
    layout->setContentsMargins(0, 0, 0, 0);
    return layout;
}

} // namespace

HeaderBar::HeaderBar(Document& document, QWidget* mapControls)
    : m_document(document), m_name(plainLabel({}, "title")), m_facts(plainLabel({}, "muted")), m_pause(new QPushButton),
      m_agreement(new QPushButton), m_missing(new QPushButton), m_warnings(new QPushButton),
      m_before(new QPushButton(tr("Before"))), m_after(new QPushButton(tr("After"))), m_clusterPart(makeClusterPart()),
      m_viewPart(makeViewPart(mapControls)), m_layout(new QBoxLayout(QBoxLayout::LeftToRight, this)) {
    setObjectName("header");
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_layout->setContentsMargins(14, 4, 12, 6);
    m_layout->addWidget(m_clusterPart, 1);
    m_layout->addWidget(m_viewPart);

    auto* clock = new QTimer(this);
    clock->start(std::chrono::minutes(1));
    connect(clock, &QTimer::timeout, this, &HeaderBar::showFacts);
    connect(&document, &Document::snapshotChanged, this, [this] {
        if (m_document.live() != nullptr) {
            connect(m_document.live(), &LiveFeed::statusChanged, this, &HeaderBar::showFacts);
        }
        showBadges();
    });
    connect(&document, &Document::snapshotRefreshed, this, &HeaderBar::showBadges);
    connect(&document, &Document::sceneChanged, this, &HeaderBar::showSide);
    showSide();
}

QWidget* HeaderBar::makeClusterPart() {
    m_name->setObjectName("clusterName");
    m_facts->setObjectName("clusterFacts");
    auto* names = new QVBoxLayout;
    names->setSpacing(0);
    names->addWidget(m_name);
    names->addWidget(m_facts);
    auto* part = new QWidget;
    QHBoxLayout* layout = rowIn(part);
    layout->addLayout(names);
    layout->addSpacing(8);
    setRole(m_pause, "small");
    m_pause->hide();
    layout->addWidget(m_pause);
    connect(m_pause, &QPushButton::clicked, this,
            [this] { m_document.live()->setPaused(!m_document.live()->paused()); });
    for (QPushButton* badge : {m_agreement, m_missing, m_warnings}) {
        setRole(badge, "badge");
        badge->setCursor(Qt::PointingHandCursor);
        badge->hide();
        connect(badge, &QPushButton::clicked, this, &HeaderBar::inputNotesRequested);
        layout->addWidget(badge);
    }
    layout->addStretch();
    return part;
}

QWidget* HeaderBar::makeViewPart(QWidget* mapControls) {
    auto* part = new QWidget;
    QHBoxLayout* layout = rowIn(part);
    layout->setSpacing(0);
    layout->addWidget(mapControls);
    layout->addSpacing(12);
    layout->addStretch();
    setRole(m_before, "first");
    setRole(m_after, "last");
    for (const auto& [button, side] : {std::pair(m_before, Side::Before), std::pair(m_after, Side::After)}) {
        button->setCheckable(true);
        button->setAutoExclusive(true);
        button->setToolTip(side == Side::Before ? tr("The cluster before the steps")
                                                : tr("The cluster after the steps"));
        connect(button, &QPushButton::clicked, this, [this, chosen = side] { m_document.showSide(chosen); });
        layout->addWidget(button);
    }
    return part;
}

// It takes a second line rather than cut anything off.
bool HeaderBar::event(QEvent* event) {
    if (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest) {
        const int needed = m_clusterPart->sizeHint().width() + m_viewPart->minimumSizeHint().width() + 32;
        const auto direction = needed <= width() ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom;
        if (m_layout->direction() != direction) {
            m_layout->setDirection(direction);
        }
    }
    return QFrame::event(event);
}

void HeaderBar::showFacts() {
    const auto& snapshot = m_document.snapshot();
    if (!snapshot) {
        return;
    }
    const LiveFeed* live = m_document.live();
    // A copy of its own: a worker frees the snapshot, and TSan cannot see Qt count the holders of a shared string.
    const QString name = QStringView(snapshot->name).toString();
    m_name->setText(QFontMetrics(fontFor(TextStyle::Title)).elidedText(name, Qt::ElideMiddle, scaled(240)));
    m_name->setToolTip(plainToolTip(snapshot->name));
    m_facts->setText(dotted(
        {describeState(m_document), nodeCount(std::ssize(snapshot->baseline->cluster.nodes())), tr("read-only")}));
    setTone(m_facts, live != nullptr && !live->status().connected ? Tone::Warning : Tone::Muted);
    m_pause->setText(live != nullptr && live->paused() ? tr("Resume") : tr("Pause"));
    m_pause->setVisible(live != nullptr);
}

void HeaderBar::showBadges() {
    showFacts();
    const Snapshot& snapshot = *m_document.snapshot();
    const Agreement& agreement = snapshot.agreement;
    const QString checks = tr("Our answers, held against the reasons on the cluster's Pending pods and the status of "
                              "its budgets");
    if (agreement.differing.empty()) {
        setBadge(*m_agreement, agreement.checked > 0 ? marked(Tone::Good, tr("agrees with the cluster")) : QString(),
                 Tone::Good, checks);
    } else {
        const QString text = tr("%1 of %2 checks differ").arg(agreement.differing.size()).arg(agreement.checked);
        setBadge(*m_agreement, marked(Tone::Warning, text), Tone::Warning, checks);
    }
    const Baseline& baseline = *snapshot.baseline;
    setBadge(*m_missing, describeMissing(baseline.missing, snapshot.options.assumeComplete), Tone::Warning,
             listConsequences(baseline.missing));
    const auto warnings = std::ssize(baseline.warnings) + std::ssize(baseline.rejected) + std::ssize(baseline.gaps);
    setBadge(*m_warnings,
             warnings > 0 ? marked(Tone::Warning, countOf(warnings, tr("1 warning"), tr("%1 warnings"))) : QString(),
             baseline.rejected.empty() ? Tone::Warning : Tone::Bad, tr("About the input"));
}

void HeaderBar::showSide() {
    const bool hasSteps = m_document.scene() && !m_document.scene()->outcome->steps.empty();
    m_before->setEnabled(hasSteps);
    m_after->setEnabled(hasSteps);
    (m_document.side() == Side::Before ? m_before : m_after)->setChecked(true);
}

} // namespace whatif::ui
