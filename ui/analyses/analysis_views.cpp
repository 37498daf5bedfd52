#include "analyses/analysis_views.h"

#include "addons/addon_views.h"
#include "analyses/analysis_tab.h"
#include "analyses/presentations.h"
#include "analyses/request_dialogs.h"
#include "analysis/audit/audit.h"
#include "analysis/autoscalers/comparison.h"
#include "analysis/review/review.h"
#include "analysis/sweep/sweep.h"
#include "document/document.h"
#include "scenario/run.h"
#include "scenario/simulate.h"
#include "style/plain_text.h"

#include <QLineEdit>
#include <QMenuBar>
#include <QSplitter>
#include <QTabWidget>

namespace whatif::ui {
namespace {

constexpr int roomForTables = 290;

// The same steps and the same upgrade, on another snapshot.
Result<UpgradePlan> planOn(const std::string& snapshot, UpgradeRequest request, const Outcome& from,
                           const Progress& progress) {
    request.advise = false;
    return loadFiles({snapshot}, {.progress = progress}).and_then([&](Input input) -> Result<UpgradePlan> {
        const auto baseline = std::make_shared<const Baseline>(buildBaseline(std::move(input), from.options));
        const Outcome start = simulate(baseline, stepsOf(from), from.options, nullptr, progress.cancel);
        return progress.cancelled() ? failure("cancelled") : planUpgrade(start, request, progress);
    });
}

Result<Presentation> planAndCompare(const UpgradeRequest& request, const std::string& since, const Outcome& from,
                                    const Progress& progress) {
    return planUpgrade(from, request, progress).and_then([&](const UpgradePlan& plan) -> Result<Presentation> {
        if (since.empty()) {
            return present(plan);
        }
        return planOn(since, request, from, progress).map([&](const UpgradePlan& earlier) {
            return present(plan, &earlier);
        });
    });
}

// The Analyse menu and its tabs. All but Risks appear when they are first asked for.
class AnalysisViews : public QObject {
public:
    AnalysisViews(QTabWidget& tabs, QMenu& menu, Document& document)
        : QObject(&tabs), m_tabs(tabs), m_document(document),
          m_risks(new AnalysisTab(document, "risks", AnalysisTab::Rerun::WheneverShown)) {
        tabs.addTab(m_risks, Tr::tr("Risks"));
        m_risks->setAnalysis([](const Outcome& start, const Progress& progress) {
            return present(audit(baselineAfter(start), start.options, {}, progress));
        });
        m_sweep = addHiddenTab("sweep", Tr::tr("Sweep"));
        m_upgrade = addHiddenTab("upgrade", Tr::tr("Upgrade"));
        m_review = addHiddenTab("review", Tr::tr("Review"));
        AnalysisTab* comparison = addHiddenTab("comparison", Tr::tr("Autoscalers"), AnalysisTab::Rerun::WheneverShown);
        comparison->addControl(makeAutoscalerChoice(document));
        comparison->setAnalysis([](const Outcome& start, const Progress& progress) {
            return compareAutoscalers(start.baseline, stepsOf(start), start.options, progress)
                .map([](const AutoscalerComparison& compared) { return present(compared); });
        });

        m_selector = addSweepField("sweepSelector", Tr::tr("Nodes to try"), Tr::tr("Only: pool=web"),
                                   Tr::tr("A label selector for the nodes to drain or fail. Return runs it."));
        m_minimums = addSweepField(
            "sweepMinimums", Tr::tr("Ready pods that workloads must keep"), Tr::tr("Must keep: sts/data/db=quorum"),
            Tr::tr("KIND/NAMESPACE/NAME=N, where N is a count, a percentage or quorum. Return runs it."));
        m_like = addSweepField("sweepLike", Tr::tr("Node to copy"), Tr::tr("Add nodes like: any"),
                               Tr::tr("The only node whose copies may be added. Return runs it."));

        menu.addAction(Tr::tr("Latent &risks"), this, [this] { reveal(m_risks); });
        menu.addSeparator();
        menu.addAction(Tr::tr("&Drain each node"), this, [this] { startSweep(SweepKind::DrainNodes); });
        menu.addAction(Tr::tr("Fail each &node"), this, [this] { startSweep(SweepKind::FailNodes); });
        menu.addAction(Tr::tr("Fail each &zone"), this, [this] { startSweep(SweepKind::FailZones); });
        menu.addSeparator();
        menu.addAction(Tr::tr("Plan an &upgrade…"), this, [this] { askForUpgrade(); });
        menu.addAction(Tr::tr("Review a &change…"), this, [this] { askForReview(); });
        menu.addAction(Tr::tr("Compare the node &autoscalers"), this, [this, comparison] { reveal(comparison); })
            ->setObjectName("compareAutoscalers");
        const auto enable = [&menu, &document] {
            for (QAction* action : menu.actions()) {
                action->setEnabled(document.scene() != nullptr);
            }
        };
        connect(&document, &Document::sceneChanged, &menu, enable);
        connect(&document, &Document::snapshotChanged, &menu, enable);
        enable();
    }

private:
    AnalysisTab* addHiddenTab(const char* name, const QString& title,
                              AnalysisTab::Rerun rerun = AnalysisTab::Rerun::OnRequest) {
        auto* tab = new AnalysisTab(m_document, name, rerun);
        m_tabs.setTabVisible(m_tabs.addTab(tab, title), false);
        connect(tab, &AnalysisTab::cleared, this, [this, tab] { m_tabs.setTabVisible(m_tabs.indexOf(tab), false); });
        return tab;
    }

    QLineEdit* addSweepField(const char* name, const QString& meaning, const QString& placeholder, const QString& tip) {
        auto* field = new QLineEdit;
        field->setObjectName(name);
        field->setAccessibleName(meaning);
        field->setPlaceholderText(placeholder);
        field->setToolTip(tip);
        m_sweep->addControl(field);
        connect(field, &QLineEdit::editingFinished, this, [this] {
            if (sweepRequest(m_request.kind) != m_request) {
                startSweep(m_request.kind);
            }
        });
        return field;
    }

    SweepRequest sweepRequest(SweepKind kind) const {
        return {.kind = kind,
                .selector = kind == SweepKind::FailZones ? "" : typedIn(*m_selector),
                .minimums = listedIn(*m_minimums),
                .ns = m_document.ns(),
                .like = typedIn(*m_like)};
    }

    void reveal(AnalysisTab* tab) {
        m_tabs.setTabVisible(m_tabs.indexOf(tab), true);
        m_tabs.setCurrentWidget(tab);
        m_tabs.show();
        auto* splitter = qobject_cast<QSplitter*>(m_tabs.parentWidget());
        if (const int more = scaled(roomForTables) - m_tabs.height();
            splitter != nullptr && splitter->count() == 2 && more > 0) {
            splitter->setSizes({splitter->sizes().front() - more, m_tabs.height() + more});
        }
    }

    void start(AnalysisTab* tab, AnalysisTab::Analysis analysis) {
        tab->setAnalysis(std::move(analysis));
        reveal(tab);
        tab->run();
    }

    void startSweep(SweepKind kind) {
        m_request = sweepRequest(kind);
        m_selector->setVisible(kind != SweepKind::FailZones); // a zone fails whole
        start(m_sweep, [request = m_request](const Outcome& from, const Progress& progress) {
            return sweep(baselineAfter(from), request, from.options, progress).map([](const Sweep& swept) {
                return present(swept);
            });
        });
    }

    void askForUpgrade() {
        if (m_upgradeDialog == nullptr) {
            m_upgradeDialog = new UpgradeDialog(m_document, m_tabs.window());
            connect(m_upgradeDialog, &QDialog::accepted, this, [this] {
                start(m_upgrade,
                      std::bind_front(planAndCompare, m_upgradeDialog->request(), m_upgradeDialog->earlierSnapshot()));
            });
        }
        m_upgradeDialog->open();
    }

    static Result<Presentation> reviewChange(const Step& step, const Outcome& from, const Progress& progress) {
        const Outcome change = simulate(baselineAfter(from), {step}, from.options, nullptr, progress.cancel);
        if (progress.cancelled()) {
            return {};
        }
        return review(change, progress).map([&](const Review& reviewed) { return present(reviewed, step); });
    }

    void askForReview() {
        if (m_reviewDialog == nullptr) {
            m_reviewDialog = new ReviewDialog(m_tabs.window());
            connect(m_reviewDialog, &QDialog::accepted, this, [this] {
                start(m_review, [words = m_reviewDialog->words(), ns = m_document.ns()](const Outcome& from,
                                                                                        const Progress& progress) {
                    return makeStep(words, {ns}).and_then([&](const Step& step) {
                        return reviewChange(step, from, progress);
                    });
                });
            });
        }
        m_reviewDialog->open();
    }

    QTabWidget& m_tabs;
    Document& m_document;
    AnalysisTab* m_risks;
    AnalysisTab* m_sweep = nullptr;
    AnalysisTab* m_upgrade = nullptr;
    AnalysisTab* m_review = nullptr;
    QLineEdit* m_selector = nullptr;
    QLineEdit* m_minimums = nullptr;
    QLineEdit* m_like = nullptr;
    SweepRequest m_request;
    UpgradeDialog* m_upgradeDialog = nullptr;
    ReviewDialog* m_reviewDialog = nullptr;
};

} // namespace

void addAnalysisViews(QTabWidget& tabs, QMenuBar& menus, Document& document) {
    new AnalysisViews(tabs, *menus.addMenu(Tr::tr("&Analyse")), document);
}

} // namespace whatif::ui
