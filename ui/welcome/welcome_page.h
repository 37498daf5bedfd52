#pragma once

#include "live/live_cluster.h"
#include "scenario/scenario_file.h"

#include <QScrollArea>

class QBoxLayout;
class QLabel;
class QLineEdit;
class QMenu;
class QPushButton;

namespace whatif::ui {

class Document;
class LessonSession;
class ScenarioKeeper;
class Settings;

// The bundled clusters, as scenarios without steps.
std::vector<Scenario> bundledExamples();
// Those of the add-ons, which are too many to show with the others.
std::vector<Scenario> addonExamples();
void addExampleActions(QMenu& menu, const std::vector<Scenario>& examples, ScenarioKeeper& keeper);

// The ways to a cluster: a context, files, what was open lately, the lessons and the examples.
class WelcomePage : public QScrollArea {
    Q_OBJECT

public:
    WelcomePage(Document& document, ScenarioKeeper& keeper, LessonSession& session, Settings& settings);

    void focusContexts();

signals:
    void filesRequested();
    void folderRequested();
    void backRequested();

protected:
    void showEvent(QShowEvent* event) override;

private:
    QLayout* makeHero();
    QWidget* makeConnectCard();
    QWidget* makeFilesCard();
    QWidget* makeLessonsCard();
    void addExamples(QBoxLayout& layout);
    void listContexts();
    void showContexts();
    void showRecent();
    void showLessons();

    Document& m_document;
    ScenarioKeeper& m_keeper;
    LessonSession& m_session;
    Settings& m_settings;
    Result<std::vector<ContextInfo>> m_contexts;
    QPushButton* m_back;
    QLineEdit* m_filter;
    QScrollArea* m_contextList;
    QScrollArea* m_recentList;
    QScrollArea* m_lessonList;
    QLabel* m_lessonProgress;
};

} // namespace whatif::ui
