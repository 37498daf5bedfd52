#include "stepper/stepper.h"

#include "document/document.h"
#include "panels/outcome_tabs.h"
#include "rows/row_list.h"
#include "stepper/score_bars.h"
#include "style/plain_text.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPointer>
#include <QPushButton>
#include <QSplitter>
#include <QTabWidget>

namespace whatif::ui {
namespace {

constexpr JobRunner::Lane walkLane = "walk";

class Stepper : public QWidget {
public:
    Stepper(QTabWidget& tabs, Document& document)
        : m_tabs(tabs), m_document(document), m_hint(plainLabel({}, "muted")), m_content(new QWidget),
          m_stages(new RowList(document, "stages", Tr::tr("Stages of the scheduling cycle"))),
          m_title(plainLabel({}, "strong")), m_story(plainLabel()), m_back(new QPushButton(Tr::tr("Back"))),
          m_next(new QPushButton(Tr::tr("Next"))),
          m_details(new RowList(document, "stageDetails", Tr::tr("What this stage concerns"))), m_bars(new ScoreBars) {
        setObjectName("stepper");
        arrange();
        connect(m_back, &QPushButton::clicked, this, [this] { goTo(m_stage - 1); });
        connect(m_next, &QPushButton::clicked, this, [this] { goTo(m_stage + 1); });
        connect(m_stages->selectionModel(), &QItemSelectionModel::currentChanged, this,
                [this](const QModelIndex& index) {
                    if (m_walked && index.isValid() && std::cmp_not_equal(index.row(), m_stage)) {
                        goTo(index.row());
                    }
                });
        connect(&document, &Document::selectionChanged, this, &Stepper::refresh);
        connect(&document, &Document::sceneChanged, this, &Stepper::refresh);
    }

    void present(const QString& stage) {
        m_wanted = stage;
        m_walkedKey.clear();
        m_tabs.setCurrentWidget(this);
        refresh();
    }

protected:
    void showEvent(QShowEvent* /*event*/) override { refresh(); }
    void hideEvent(QHideEvent* /*event*/) override {
        m_document.jobs().cancel(walkLane);
        m_document.markCycle(nullptr);
    }

private:
    void arrange() {
        m_hint->setAlignment(Qt::AlignCenter);
        m_hint->setWordWrap(true);
        m_title->setObjectName("stageTitle");
        m_title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        m_story->setObjectName("stageStory");
        m_story->setWordWrap(true);
        m_story->setTextInteractionFlags(Qt::TextSelectableByMouse);
        m_stages->setUniformItemSizes(true);
        m_details->keepRoomForScrollBar();
        m_details->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        setRole(m_back, "small");
        setRole(m_next, "small");

        auto* header = new QHBoxLayout;
        header->addWidget(m_title, 1);
        header->addWidget(m_back);
        header->addWidget(m_next);
        auto* stage = new QVBoxLayout;
        stage->setSpacing(4);
        stage->addLayout(header);
        stage->addWidget(m_story);
        stage->addWidget(m_details, 1);
        stage->addWidget(m_bars, 1);
        auto* columns = new QHBoxLayout(m_content);
        columns->setContentsMargins(6, 4, 10, 2);
        columns->setSpacing(12);
        columns->addWidget(m_stages, 1);
        columns->addLayout(stage, 2);
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins(0, 0, 0, 0);
        layout->addWidget(m_hint);
        layout->addWidget(m_content);
        m_content->hide();
    }

    void hint(const QString& text) {
        m_walked = nullptr;
        m_hint->setText(text);
        m_content->hide();
        m_hint->show();
        m_document.markCycle(nullptr);
    }

    void refresh() {
        if (!isVisible()) {
            return;
        }
        const std::shared_ptr<const Scene> scene = m_document.scene();
        const PodId pod = selected<Pod>(m_document.selection());
        if (!scene || !scene->knows(pod) || !scene->cluster()[pod].active()) {
            m_document.jobs().cancel(walkLane);
            hint(Tr::tr("Select a pod to walk through its scheduling cycle, one plugin at a time."));
            return;
        }
        m_document.jobs().start(
            walkLane,
            [scene, pod](const CancelFlag&) {
                return makeFreedAside<Walked>(Walked{scene, pod, walkCycle(scene->cluster(), pod)});
            },
            [self = QPointer(this)](std::shared_ptr<const Walked> walked) {
                if (self) {
                    self->adopt(std::move(walked));
                }
            });
    }

    void adopt(std::shared_ptr<const Walked> walked) {
        const std::vector<CycleStage>& stages = walked->walk.stages;
        if (stages.empty()) {
            hint(Tr::tr("This pod is left to the scheduler %1, whose profile is not in the input.")
                     .arg(shown(walked->pod().spec().schedulerName)));
            return;
        }
        // An edit keeps the stage, so that its effect shows there. Another pod starts from the top.
        const std::string key = keyOf(walked->cluster(), walked->id);
        const bool samePod = std::exchange(m_walkedKey, key) == key && m_walked;
        const QString wanted = samePod ? shown(m_walked->walk.stages[m_stage].name()) : std::exchange(m_wanted, {});
        const auto found = std::ranges::find_if(
            stages, [&](const CycleStage& each) { return shown(each.name()).startsWith(wanted, Qt::CaseInsensitive); });
        if (found == stages.end() && !samePod) {
            emit m_document.problemFound(Tr::tr("This pod's cycle has no stage %1.").arg(shown(wanted.toStdString())));
        }
        const std::size_t fallback = samePod ? std::min(m_stage, stages.size() - 1) : 0;
        const std::size_t stage = found != stages.end() ? static_cast<std::size_t>(found - stages.begin()) : fallback;
        m_walked = nullptr;
        m_stages->setRows(stages.size(), [this, walked](std::size_t index) { return entryOf(*walked, index); });
        m_walked = std::move(walked);
        m_hint->hide();
        m_content->show();
        makeRoom();
        goTo(stage);
    }

    Row entryOf(const Walked& walked, std::size_t index) const {
        Row row = stageEntry(walked, index);
        row.current = index == m_stage;
        return row;
    }

    // Once, since the pane's height is the user's from then on.
    void makeRoom() {
        auto* rows = qobject_cast<QSplitter*>(m_tabs.parentWidget());
        if (rows != nullptr && !std::exchange(m_madeRoom, true)) {
            const int wanted = std::max(m_tabs.height(), std::min(scaled(260), rows->height() * 2 / 5));
            rows->setSizes({rows->height() - wanted, wanted});
        }
    }

    void goTo(std::size_t stage) {
        const CycleWalk& walk = m_walked->walk;
        m_stage = stage;
        m_stages->rows().refresh();
        m_stages->setCurrentIndex(m_stages->rows().index(static_cast<int>(stage)));
        m_title->setText(
            dotted({Tr::tr("%1 of %2").arg(stage + 1).arg(walk.stages.size()), shown(walk.stages[stage].name())}));
        m_story->setText(stageStory(*m_walked, stage));
        const bool scored = walk.scoresAt(stage) > 0;
        if (scored) {
            m_bars->showStage(m_walked, stage);
        }
        m_details->setRows(stageDetails(*m_walked, stage));
        m_details->setVisible(!scored);
        m_bars->setVisible(scored);
        const bool last = stage + 1 == walk.stages.size();
        if ((stage == 0 && m_back->hasFocus()) || (last && m_next->hasFocus())) {
            m_stages->setFocus();
        }
        m_back->setEnabled(stage > 0);
        m_next->setEnabled(!last);
        m_document.markCycle(std::make_shared<NodeMarks>(stageMarks(*m_walked, stage)));
    }

    QTabWidget& m_tabs;
    Document& m_document;
    QLabel* m_hint;
    QWidget* m_content;
    RowList* m_stages;
    QLabel* m_title;
    QLabel* m_story;
    QPushButton* m_back;
    QPushButton* m_next;
    RowList* m_details;
    ScoreBars* m_bars;

    std::shared_ptr<const Walked> m_walked;
    std::string m_walkedKey;
    std::size_t m_stage = 0;
    QString m_wanted;
    bool m_madeRoom = false;
};

} // namespace

void addStepperTab(OutcomeTabs& tabs, Document& document) {
    tabs.addLastingTab(new Stepper(tabs, document), Tr::tr("Cycle"));
}

void showStepper(QWidget& window, const QString& stage) {
    if (auto* stepper = dynamic_cast<Stepper*>(window.findChild<QWidget*>("stepper"))) {
        stepper->present(stage);
    }
}

} // namespace whatif::ui
