#include "fixes/luck_badge.h"

#include "analysis/luck.h"
#include "document/document.h"
#include "style/plain_text.h"
#include "style/theme.h"

#include <QPointer>
#include <QPushButton>
#include <QTimer>

#include <algorithm>

namespace whatif::ui {
namespace {

constexpr int mostRuns = 20;
constexpr int fewestRuns = 5;
// In pods and events, over all runs.
constexpr std::size_t workAllowed = 1'000'000;
// Up to this much for one run, they are all done before anyone would notice.
constexpr std::size_t slightWork = 2'000;
constexpr int pauseBeforeLongWork = 1500;

std::size_t workOf(const Outcome& outcome) {
    return outcome.after.podCapacity() + 5 * outcome.events.size() + 1;
}

QString describe(const Luck& luck, const Luck::Ending& ending) {
    QString text = Tr::tr("Safe in %1 of %2 runs");
    if (ending.blocked) {
        text = Tr::tr("Blocked in %1 of %2 runs");
    } else if (ending.verdict != Verdict::Safe) {
        text =
            ending.verdict == Verdict::Unsafe ? Tr::tr("Unsafe in %1 of %2 runs") : Tr::tr("Unknown in %1 of %2 runs");
    }
    return text.arg(ending.runs).arg(luck.runs);
}

class LuckBadge : public QPushButton {
public:
    explicit LuckBadge(Document& document) : m_document(document) {
        setObjectName("luck");
        setRole(this, "badge");
        hide();
        m_pause.setSingleShot(true);
        connect(&m_pause, &QTimer::timeout, this, &LuckBadge::search);
        connect(this, &QPushButton::clicked, this, &LuckBadge::showOtherEnding);
        connect(&document, &Document::sceneChanged, this, &LuckBadge::refresh);
        connect(&document, &Document::stepsChanged, this, &LuckBadge::refresh);
    }

private:
    void refresh() {
        const auto outcome =
            m_document.upToDate() && !m_document.steps().empty() ? m_document.scene()->outcome : nullptr;
        if (std::exchange(m_outcome, outcome) == outcome) {
            return;
        }
        m_pause.stop();
        m_document.jobs().cancel("luck");
        // The runs hold for the seed that this badge has switched to.
        if (outcome && m_switchedTo == std::pair(outcome->options, m_document.steps())) {
            present();
        } else if (outcome && workOf(*outcome) <= slightWork) {
            hide();
            search();
        } else {
            hide();
            m_pause.start(pauseBeforeLongWork);
        }
        if (outcome) {
            m_switchedTo.reset();
        }
    }

    // One core, so that edits keep the others.
    void search() {
        if (!m_outcome) {
            return;
        }
        const auto work = [outcome = m_outcome, input = m_document.snapshot()->input](const CancelFlag& cancel) {
            const int runs = std::clamp(static_cast<int>(workAllowed / workOf(*outcome)), fewestRuns, mostRuns);
            return tryOtherSeeds(*outcome, {.runs = runs, .progress = {cancel}, .oneCore = true, .input = input});
        };
        const auto deliver = [badge = QPointer(this)](Luck luck) {
            if (badge) {
                badge->m_luck = std::move(luck);
                badge->present();
            }
        };
        const bool slight = workOf(*m_outcome) <= slightWork;
        m_document.jobs().start("luck", work, deliver, slight ? JobRunner::Wait::Awaited : JobRunner::Wait::Background);
    }

    // The ending after the one that is shown, or the worst.
    const Luck::Ending& otherEnding() const {
        const auto own =
            std::ranges::find_if(m_luck.endings, [&](const Luck::Ending& each) { return each.matches(*m_outcome); });
        return own == m_luck.endings.end() || own + 1 == m_luck.endings.end() ? m_luck.endings.front() : own[1];
    }

    void present() {
        const bool certain = m_luck.certain();
        setText(certain ? Tr::tr("Same in %1 runs").arg(m_luck.runs)
                        : marked(Tone::Warning, describe(m_luck, m_luck.endings.front())));
        setTone(this, certain ? Tone::Plain : Tone::Warning);
        setCursor(certain ? Qt::ArrowCursor : Qt::PointingHandCursor);
        setFocusPolicy(certain ? Qt::NoFocus : Qt::StrongFocus);
        setToolTip(plainToolTip(
            certain
                ? Tr::tr("Kubernetes breaks ties at random. The verdict was the same with %1 seeds.").arg(m_luck.runs)
                : Tr::tr(
                      "Kubernetes breaks ties at random, and the verdict depends on it. %1: click to see one, seed %2.")
                      .arg(describe(m_luck, otherEnding()))
                      .arg(otherEnding().seed)));
        show();
    }

    void showOtherEnding() {
        if (m_outcome && !m_luck.certain()) {
            Options options = m_document.options();
            options.seed = otherEnding().seed;
            m_switchedTo = {options, m_document.steps()};
            m_document.setOptions(options);
            emit m_document.announced(Tr::tr("Showing seed %1.").arg(options.seed));
        }
    }

    Document& m_document;
    QTimer m_pause;
    std::shared_ptr<const Outcome> m_outcome;
    Luck m_luck;
    std::optional<std::pair<Options, std::vector<Step>>> m_switchedTo;
};

} // namespace

QWidget* makeLuckBadge(Document& document) {
    return new LuckBadge(document);
}

} // namespace whatif::ui
