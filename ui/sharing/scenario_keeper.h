#pragma once

#include "document/snapshot.h"
#include "sharing/recovery.h"
#include "style/dialogs.h"

#include <QObject>
#include <QTimer>

namespace whatif::ui {

class Document;
class Settings;

// Opens things into the document and saves it, and sees to it that no step is lost on the way.
// The opening is in scenario_keeper_opening.cpp.
class ScenarioKeeper : public QObject {
    Q_OBJECT

public:
    ScenarioKeeper(Document& document, Settings& settings, QWidget* window);

    // When another window takes the place of its own. What is open, and what is unsaved, stays so.
    void leaveWindow();
    void moveTo(QWidget* window);
    void repeatOffers();

    // What the command line asks for. Its kubeconfig, namespace and options also hold for what is opened later.
    void setDefaults(const OpenRequest& request);
    void start(OpenRequest request);
    const std::string& kubeconfig() const { return m_defaults.kubeconfig; }
    void setKubeconfig(std::string path) { m_defaults.kubeconfig = std::move(path); }

    // A scenario, a lesson, a file of steps, or the files of a cluster, as their names say.
    void openPaths(const QStringList& paths);
    void openCluster(const ClusterSource& source);
    void openExample(const Scenario& example);
    void openLesson(const OpenRequest& request);
    void openSteps(const QString& path);
    void offerRecovery();

    // `then` follows only if it was saved.
    void save(const std::function<void()>& then = {});
    void saveAs(const std::function<void()>& then = {});
    // Asks first, if there are changes to lose.
    void afterGivingUpSteps(const std::function<void()>& then);
    void forgetChanges();

    bool modified() const;
    QString fileName() const;
    // To name a file after, without a suffix.
    QString suggestedName() const;
    const Scenario& opened() const { return m_saved; }

signals:
    void changed();
    void scenarioOpened();
    // With an empty text, the offer is withdrawn.
    void offered(const QString& text, const std::vector<Offer>& choices);
    void clusterWanted();
    void lessonWanted(const std::string& path);

private:
    // A scenario on its way into the document.
    struct Opening {
        Scenario scenario;
        QString path; // where Save writes
        bool unsaved = false;
        QString recoveredFrom;
    };

    static QString stepCount(std::size_t count);
    // Empty for standard input, which cannot be read again.
    ClusterSource currentSource() const;
    Scenario current() const;
    Scenario blank() const;
    void readScenarioThen(const QString& path, const std::function<void(Scenario)>& then);
    void loadFromItsSource(Opening opening, OpenRequest extras = {});
    void load(Opening opening, const ClusterSource& source, OpenRequest extras = {});
    void waitForCluster(Opening opening, bool offerToConnect);
    void takeOpened();
    void keepRecoveryCopy();
    void saveTo(const QString& path, const std::function<void()>& then);

    Document& m_document;
    Settings& m_settings;
    QWidget* m_window;
    OpenRequest m_defaults;
    Recovery m_recovery;
    QTimer m_recoveryTimer;

    QString m_path;
    Scenario m_saved;
    std::optional<Opening> m_opening;
    std::optional<Opening> m_waiting; // for a cluster to run on
    bool m_justOpened = false;
    bool m_justMoved = false;
};

} // namespace whatif::ui
