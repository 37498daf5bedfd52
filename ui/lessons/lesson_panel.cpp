#include "lessons/lesson_file.h"
#include "lessons/lesson_pages.h"
#include "lessons/lesson_views.h"
#include "lessons/prose_label.h"
#include "lessons/session.h"
#include "style/plain_text.h"
#include "style/theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QScrollArea>
#include <QSplitter>
#include <QTabWidget>
#include <QTimer>
#include <QToolButton>

namespace whatif::ui {
namespace {

class LessonPanel : public QFrame {
public:
    LessonPanel(LessonSession& session, QList<QWidget*> spoilers)
        : m_session(session), m_spoilers(std::move(spoilers)), m_place(wrappedLabel({}, "heading")),
          m_title(wrappedLabel({}, "title")), m_tabs(new QTabWidget) {
        setObjectName("lessonPanel");
        setMinimumWidth(265);
        m_title->setObjectName("lessonTitle");
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins(0, 12, 0, 4);
        layout->setSpacing(2);
        for (QLabel* label : {m_place, m_title}) {
            label->setContentsMargins(14, 0, 12, 0);
            layout->addWidget(label);
        }
        layout->addWidget(m_tabs, 1);
        layout->addLayout(makeFooter());
        for (const auto& [page, name] :
             {std::pair(m_prediction, Tr::tr("1  Predict")), std::pair(m_task, Tr::tr("2  Solve"))}) {
            page->setWidgetResizable(true);
            page->setFocusPolicy(Qt::NoFocus);
            page->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
            m_tabs->addTab(page, name);
        }
        connect(m_tabs, &QTabWidget::currentChanged, this, [this] {
            if (m_tabs->currentWidget() == m_task && m_session.record().stage == LessonStage::Revealed) {
                m_session.startTask();
            }
        });
        connect(&session, &LessonSession::lessonChanged, this, [this] { showLesson(); });
        connect(&session, &LessonSession::recordChanged, this, [this] { showStage(); });
    }

    void showLesson() {
        for (QScrollArea* page : {m_prediction, m_task}) {
            delete page->takeWidget();
        }
        const lessons::Lesson* lesson = m_session.lesson();
        setVisible(lesson != nullptr);
        showStage();
        if (lesson == nullptr) {
            return;
        }
        const std::vector<lessons::Lesson>& all = lessons::bundledLessons();
        const auto own = std::ranges::find(all, lesson->name, &lessons::Lesson::name);
        const QString number =
            own == all.end() ? Tr::tr("Lesson") : Tr::tr("Lesson %1 of %2").arg(own - all.begin() + 1).arg(all.size());
        m_place->setText(dotted({number, localised(lesson->topic)}));
        m_title->setText(localised(lesson->title));
        m_next->setVisible(m_session.next() != nullptr);
        fill(*m_prediction, makePredictionPage(m_session, [this] { m_tabs->setCurrentWidget(m_task); }));
        fill(*m_task, makeTaskPage(m_session));
        m_tabs->setCurrentWidget(m_session.record().stage == LessonStage::Working ? m_task : m_prediction);
    }

private:
    static void fill(QScrollArea& page, QWidget* content) {
        content->setObjectName("lessonPage");
        content->layout()->setContentsMargins(14, 6, 12, 8);
        page.setWidget(content);
    }

    QLayout* makeFooter() {
        auto* footer = new QHBoxLayout;
        footer->setContentsMargins(10, 2, 10, 2);
        const auto addButton = [&](const QString& text) {
            auto* button = new QToolButton;
            button->setText(text);
            footer->addWidget(button);
            return button;
        };
        QToolButton* list = addButton(Tr::tr("Lessons ▾"));
        list->setMenu(new QMenu(list));
        list->setPopupMode(QToolButton::InstantPopup);
        fillLessonMenu(*list->menu(), m_session, this);
        connect(addButton(Tr::tr("Start over")), &QToolButton::clicked, &m_session, &LessonSession::startOver);
        footer->addStretch();
        m_next = addButton(Tr::tr("Next ›"));
        connect(m_next, &QToolButton::clicked, this, [this] { m_session.open(m_session.next()->name); });
        return footer;
    }

    void showStage() {
        const bool predicting = m_session.lesson() != nullptr && m_session.record().stage == LessonStage::Predicting;
        m_tabs->setTabEnabled(m_tabs->indexOf(m_task), !predicting);
        for (QWidget* spoiler : m_spoilers) {
            spoiler->setHidden(predicting);
        }
    }

    LessonSession& m_session;
    QList<QWidget*> m_spoilers;
    QLabel* m_place;
    QLabel* m_title;
    QTabWidget* m_tabs;
    QScrollArea* m_prediction = new QScrollArea;
    QScrollArea* m_task = new QScrollArea;
    QToolButton* m_next = nullptr;
};

} // namespace

void bringIntoView(QWidget* widget) {
    // The new height passes up through the layouts one event at a time.
    QTimer::singleShot(std::chrono::milliseconds(50), widget, [widget] {
        for (QWidget* above = widget; above != nullptr; above = above->parentWidget()) {
            if (auto* page = qobject_cast<QScrollArea*>(above)) {
                page->ensureWidgetVisible(widget, 0, 12);
            }
        }
    });
}

QWidget* withLessonPanel(LessonSession& session, QWidget* workspace, const QList<QWidget*>& spoilers) {
    auto* panel = new LessonPanel(session, spoilers);
    auto* splitter = new QSplitter;
    splitter->setHandleWidth(1);
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(panel);
    splitter->addWidget(workspace);
    splitter->setStretchFactor(1, 1);
    const auto share = [splitter] { splitter->setSizes({scaled(330), std::max(1, splitter->width() - scaled(330))}); };
    share();
    onStyleChange(splitter, share);
    panel->showLesson();
    return splitter;
}

} // namespace whatif::ui
