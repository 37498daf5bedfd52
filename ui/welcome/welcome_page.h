#pragma once

#include "live/live_cluster.h"
#include "scenario/scenario_file.h"

#include <QScrollArea>

class QBoxLayout;
class QLineEdit;
class QMenu;
class QPushButton;

namespace whatif::ui {

class Document;
class ScenarioKeeper;
class Settings;

// The bundled scenarios: first the plain clusters, then those with steps.
std::vector<Scenario> bundledExamples();
// Those of the add-ons, which are too many to show with the others.
std::vector<Scenario> addonExamples();
void addExampleActions(QMenu& menu, const std::vector<Scenario>& examples, ScenarioKeeper& keeper);

// The ways to a cluster: a context, files, what was open lately, and the examples.
class WelcomePage : public QScrollArea {
    Q_OBJECT

public:
    WelcomePage(Document& document, ScenarioKeeper& keeper, Settings& settings);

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
    void addExamples(QBoxLayout& layout);
    void listContexts();
    void showContexts();
    void showRecent();

    Document& m_document;
    ScenarioKeeper& m_keeper;
    Settings& m_settings;
    Result<std::vector<ContextInfo>> m_contexts;
    QPushButton* m_back;
    QLineEdit* m_filter;
    QScrollArea* m_contextList;
    QScrollArea* m_recentList;
};

} // namespace whatif::ui
