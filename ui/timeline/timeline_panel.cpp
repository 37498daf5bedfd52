#include "timeline/timeline_panel.h"

#include "document/document.h"
#include "map/map_panel.h"
#include "map/map_state.h"
#include "model/language.h"
#include "style/drawing.h"
#include "style/plain_text.h"
#include "timeline/change_table.h"
#include "timeline/event_model.h"
#include "timeline/scrubber.h"

#include <QCheckBox>
#include <QElapsedTimer>
#include <QGridLayout>
#include <QHeaderView>
#include <QLabel>
#include <QPainter>
#include <QPointer>
#include <QPushButton>
#include <QScrollBar>
#include <QShortcut>
#include <QTabWidget>

namespace whatif::ui {
namespace {

// Drawn, since not every font has the signs, and some have them as emoji.
QIcon playIcon(bool playing) {
    constexpr int side = 48;
    QPixmap pixmap(side, side);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme().ink(Tone::Plain));
    if (playing) {
        painter.drawRect(8, 4, 12, 40);
        painter.drawRect(28, 4, 12, 40);
    } else {
        painter.drawPolygon(QPolygon({{8, 3}, {44, 24}, {8, 45}}));
    }
    painter.end();
    return pixmap;
}

class Timeline : public QWidget {
public:
    Timeline(MapState& state, SortedTable& changes) : m_state(state), m_document(state.document()), m_changes(changes) {
        setUpEvents();
        arrange();
        m_ticker.setInterval(30);
        connect(&m_ticker, &QTimer::timeout, this, &Timeline::advance);
        connect(m_play, &QPushButton::clicked, this, &Timeline::togglePlay);
        connect(m_scrubber, &Scrubber::playRequested, this, &Timeline::togglePlay);
        connect(m_scrubber, &Scrubber::sliderPressed, this, [this] { setPlaying(false); });
        connect(m_scrubber, &Scrubber::actionTriggered, this, [this] { setPlaying(false); });
        connect(m_scrubber, &Scrubber::valueChanged, this, [this](int moment) { m_state.movePlayhead(moment); });
        connect(m_scrubber, &Scrubber::placeChanged, this, &Timeline::showMoment);
        connect(m_routine, &QCheckBox::toggled, this, &Timeline::listEvents);
        connect(&state, &MapState::settingsChanged, this, &Timeline::followPlayhead);
        connect(&m_document, &Document::sceneChanged, this, &Timeline::followScene);
        connect(&m_document, &Document::selectionChanged, this, &Timeline::chartSelection);
        onStyleChange(this, [this] { restyle(); });
        restyle();
        showStory(nullptr);
    }

    void togglePlay() {
        if (!m_ticker.isActive() && m_scrubber->isEnabled() && m_scrubber->value() == m_scrubber->maximum()) {
            m_scrubber->moveTo(0);
        }
        setPlaying(!m_ticker.isActive() && m_scrubber->isEnabled());
    }

private:
    void setUpEvents() {
        m_events->setObjectName("events");
        m_events->setAccessibleName(Tr::tr("Events"));
        m_events->setModel(m_model);
        setUpRows(*m_events);
        m_events->verticalHeader()->setMinimumSectionSize(1);
        m_events->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        m_events->horizontalHeader()->hide();
        m_events->horizontalHeader()->setSectionResizeMode(EventModel::TextColumn, QHeaderView::Stretch);
        connect(m_events, &QTableView::clicked, this, &Timeline::goToEvent);
        connect(m_events, &QTableView::activated, this, &Timeline::goToEvent);
    }

    void arrange() {
        m_play->setObjectName("play");
        m_play->setToolTip(Tr::tr("Play or pause (Ctrl+P)"));
        setRole(m_play, "small");
        m_routine->setObjectName("routineEvents");
        m_routine->setToolTip(Tr::tr("Also list each pod's Created, Ready and Gone"));
        m_subject->setObjectName("chartSubject");
        m_readout->setObjectName("chartReadout");
        m_clock->setObjectName("playheadTime");
        m_clock->setToolTip(Tr::tr("An estimate, from the start of the first step"));
        auto* grid = new QGridLayout(this);
        grid->setContentsMargins(0, 0, 0, 0);
        grid->setSpacing(0);
        grid->setColumnMinimumWidth(0, 14);
        grid->addWidget(m_subject, 0, 1, 1, 3);
        grid->addWidget(m_readout, 1, 1, 1, 3);
        grid->addWidget(m_play, 2, 1);
        grid->addWidget(m_clock, 2, 2);
        grid->addWidget(m_routine, 2, 3);
        grid->addWidget(m_scrubber, 0, 4, 3, 1);
        grid->setColumnMinimumWidth(5, 4);
        grid->addWidget(m_events, 3, 0, 1, 6);
        grid->setColumnStretch(4, 1);
        grid->setRowStretch(3, 1);
        grid->setRowMinimumHeight(2, scaled(29));
        for (QLabel* label : {m_subject, m_readout}) {
            label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        }
        m_events->setMinimumHeight(24);
        m_clock->setAlignment(Qt::AlignCenter);
    }

    void fitColumns() {
        const auto fit = [&](EventModel::Column column, const QString& widest) {
            m_events->setColumnHidden(column, widest.isEmpty());
            m_events->setColumnWidth(column, qRound(textWidth(widest, TextStyle::SmallStrong)) + 14);
        };
        fit(EventModel::TimeColumn, describeTime(3600));
        fit(EventModel::StepColumn, EventModel::tr("step %1").arg(10));
        fit(EventModel::TypeColumn, shown(translated(eventTypeName(EventType::CreationRefused))));
        fit(EventModel::AuthorColumn, m_story ? shown(m_story->longestAuthor) : QString());
    }

    void restyle() {
        m_events->verticalHeader()->setDefaultSectionSize(lineHeight(TextStyle::Small) + 4);
        fitColumns();
        m_clock->setFixedSize(scaled(66), scaled(21));
        m_routine->setFixedSize(scaled(88), scaled(21));
        m_play->setFixedSize(scaled(32), scaled(21));
        m_play->setIconSize({scaled(10), scaled(10)});
        setPlaying(m_ticker.isActive());
    }

    // The story is always of the side after the steps, which the document hands out only while it shows it.
    void followScene() {
        const std::shared_ptr<const Scene> scene = m_document.scene();
        if (m_document.side() == Side::Before) {
            setPlaying(false);
        }
        const auto former = std::exchange(m_outcome, scene ? scene->outcome : nullptr);
        if (former == m_outcome) {
            return;
        }
        m_document.jobs().start(
            "story",
            [scene](const CancelFlag&) -> std::shared_ptr<const Story> {
                const bool turn = scene && scene->side == Side::Before;
                return scene ? std::make_shared<const Story>(
                                   turn ? makeFreedAside<Scene>(scene->outcome, Side::After, scene.get()) : scene)
                             : nullptr;
            },
            [this, alive = QPointer(this)](std::shared_ptr<const Story> story) {
                if (alive) {
                    showStory(std::move(story));
                }
            });
    }

    void showStory(std::shared_ptr<const Story> story) {
        m_story = std::move(story);
        m_scrubber->setSeries({});
        m_scrubber->setStory(m_story);
        m_play->setEnabled(m_scrubber->isEnabled());
        m_routine->setEnabled(m_scrubber->isEnabled());
        setPlaying(m_ticker.isActive() && m_state.settings().playhead);
        listEvents();
        followPlayhead();
        if (m_story) {
            m_changes.setSource([scene = m_story->scene] { return changeTable(scene); });
            chartSelection();
        } else if (m_changes.model()->columnCount() > 0) {
            m_changes.setSource({});
        }
    }

    // A live update lists much the same events again, so the list keeps its place.
    void listEvents() {
        const int rows = m_model->rowCount();
        const int place = m_events->verticalScrollBar()->value();
        m_model->setStory(m_story, m_routine->isChecked());
        fitColumns();
        m_events->doItemsLayout();
        if (m_model->rowCount() == rows) {
            m_events->verticalScrollBar()->setValue(place);
        } else {
            scrollToMoment(m_scrubber->value());
        }
    }

    void scrollToMoment(int moment) {
        if (m_model->rowCount() > 0) {
            m_events->scrollTo(m_model->index(std::max(0, m_model->rowAt(moment)), 0));
        }
    }

    void chartSelection() {
        if (!m_story || m_story->scene->outcome != m_outcome) {
            return;
        }
        m_document.jobs().start(
            "chart",
            [story = m_story, selection = m_document.selection()](const CancelFlag&) {
                return ReadySeries(*story, selection);
            },
            [this, alive = QPointer(this), story = m_story](ReadySeries series) {
                if (alive && story == m_story) {
                    m_scrubber->setSeries(std::move(series));
                    showMoment();
                }
            });
    }

    void followPlayhead() {
        const auto moment =
            m_document.side() == Side::Before ? 0 : m_state.settings().playhead.value_or(m_scrubber->maximum());
        const QSignalBlocker quiet(m_scrubber);
        m_scrubber->setValue(static_cast<int>(moment));
        showMoment();
    }

    void showMoment() {
        const int moment = m_scrubber->value();
        m_clock->setText(m_story ? describeTime(m_story->timeAt(m_scrubber->place())) : QString());
        m_model->setMoment(moment);
        if (std::exchange(m_listedMoment, moment) != moment) {
            scrollToMoment(moment);
        }
        const ReadySeries& series = m_scrubber->series();
        m_subject->setText(m_subject->fontMetrics().elidedText(series.name, Qt::ElideMiddle, m_subject->width()));
        m_subject->setToolTip(plainToolTip(series.name));
        QString readout;
        if (!series.points.empty()) {
            const ReadySeries::Point& point = series.at(moment);
            readout = point.needed < 0 ? Tr::tr("%1 Ready, no budget").arg(point.ready)
                                       : Tr::tr("%1 Ready, budget needs %2").arg(point.ready).arg(point.needed);
            readout = marked(point.ready < point.needed ? Tone::Bad : Tone::Plain, readout);
        }
        m_readout->setText(readout);
        m_scrubber->setAccessibleDescription(dotted({m_clock->text(), series.name, readout}));
    }

    void goToEvent(const QModelIndex& index) {
        const std::size_t event = m_model->eventIndex(index.row());
        setPlaying(false);
        m_document.showSide(Side::After);
        if (m_outcome) {
            m_document.select(carryOver(objectOf(m_story->outcome().events[event]), m_story->outcome(), *m_outcome));
            m_state.movePlayhead(event + 1);
            m_events->scrollTo(index);
        }
    }

    void setPlaying(bool playing) {
        if (playing) {
            m_sinceTick.start();
            m_ticker.start();
        } else {
            m_ticker.stop();
        }
        m_play->setIcon(playIcon(playing));
        m_play->setAccessibleName(playing ? Tr::tr("Pause") : Tr::tr("Play"));
    }

    void advance() {
        m_scrubber->moveTo(m_scrubber->place() + static_cast<double>(m_sinceTick.restart()) / 1000 / m_story->playTime);
        if (m_scrubber->place() >= 1) {
            setPlaying(false);
        }
    }

    MapState& m_state;
    Document& m_document;
    SortedTable& m_changes;
    std::shared_ptr<const Outcome> m_outcome; // the document's, which the story may not yet be of
    std::shared_ptr<const Story> m_story;
    int m_listedMoment = 0;

    QLabel* m_subject = plainLabel({}, "strong");
    QLabel* m_readout = plainLabel({}, "muted");
    QPushButton* m_play = new QPushButton;
    QLabel* m_clock = plainLabel({}, "muted");
    QCheckBox* m_routine = new QCheckBox(Tr::tr("All events"));
    Scrubber* m_scrubber = new Scrubber;
    QTableView* m_events = new QTableView;
    EventModel* m_model = new EventModel(m_events);
    QTimer m_ticker;
    QElapsedTimer m_sinceTick;
};

} // namespace

void addTimelineTabs(QTabWidget& tabs, Document& document, MapPanel& map) {
    auto* changes = new SortedTable(document, "changes", Tr::tr("Changes"));
    auto* timeline = new Timeline(map.state(), *changes);
    tabs.insertTab(0, timeline, Tr::tr("Timeline"));
    tabs.insertTab(1, changes, Tr::tr("Changes"));
    QObject::connect(changes, &SortedTable::filled, &tabs, [&tabs, changes](int rows) {
        tabs.setTabText(tabs.indexOf(changes), rows > 0 ? Tr::tr("Changes (%L1)").arg(rows) : Tr::tr("Changes"));
    });
    QObject::connect(changes, &QTableView::clicked, &document, [&document] { document.showSide(Side::After); });
    new QShortcut(QKeySequence(Tr::tr("Ctrl+P")), &map, timeline, [&tabs, timeline] {
        tabs.setCurrentWidget(timeline);
        timeline->togglePlay();
    });
}

} // namespace whatif::ui
