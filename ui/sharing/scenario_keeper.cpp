#include "sharing/scenario_keeper.h"

#include "document/document.h"
#include "sharing/settings.h"
#include "style/plain_text.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QWidget>

namespace whatif::ui {

ScenarioKeeper::ScenarioKeeper(Document& document, Settings& settings, QWidget* window)
    : QObject(window), m_document(document), m_settings(settings), m_window(window),
      m_recovery(settings.recoveryFolder()) {
    m_recoveryTimer.setSingleShot(true);
    m_recoveryTimer.setInterval(std::chrono::milliseconds(500));
    connect(&m_recoveryTimer, &QTimer::timeout, this, &ScenarioKeeper::keepRecoveryCopy);
    connect(&document, &Document::snapshotChanged, this, [this] { m_justOpened = true; });
    connect(&document, &Document::stepsChanged, this, [this] {
        // The steps of a new cluster come just after it.
        const bool opened = std::exchange(m_justOpened, false);
        if (std::exchange(m_justMoved, false)) {
            emit scenarioOpened();
        } else if (opened) {
            takeOpened();
        }
        m_recoveryTimer.start();
        emit changed();
    });
    connect(&document, &Document::openFailed, this, [this] {
        std::optional<Opening> failed = std::exchange(m_opening, std::nullopt);
        // Steps that were only being carried over are still in the document.
        if (failed && !failed->scenario.entries.empty() && failed->scenario.entries != m_document.entries()) {
            waitForCluster(std::move(*failed), false);
        }
    });
}

void ScenarioKeeper::moveTo(QWidget* window) {
    setParent(window);
    m_window = window;
}

void ScenarioKeeper::leaveWindow() {
    setParent(nullptr);
    m_opening.reset();
    m_justMoved = m_document.snapshot() != nullptr;
}

QString ScenarioKeeper::stepCount(std::size_t count) {
    return countOf(static_cast<qint64>(count), tr("1 step"), tr("%1 steps"));
}

Scenario ScenarioKeeper::current() const {
    Scenario scenario{.source = currentSource(),
                      .ns = m_document.ns(),
                      .options = m_document.options(),
                      .entries = m_document.entries()};
    if (!m_path.isEmpty()) {
        scenario.title = m_saved.title;
        scenario.description = m_saved.description;
    }
    for (const StepEntry& entry : scenario.entries) {
        std::ranges::set_intersection(podsNamedBy(entry.step), m_document.namedPods().seen,
                                      std::inserter(scenario.seenPods, scenario.seenPods.end()));
    }
    return scenario;
}

bool ScenarioKeeper::modified() const {
    // A lesson's steps are kept with its progress.
    if (!m_document.snapshot() || m_document.request().lesson) {
        return false;
    }
    const bool otherSteps = m_document.entries() != m_saved.entries;
    if (m_path.isEmpty()) {
        return otherSteps && !m_document.entries().empty();
    }
    return otherSteps || m_document.options() != m_saved.options || currentSource() != m_saved.source;
}

QString ScenarioKeeper::fileName() const {
    return QFileInfo(m_path).fileName();
}

QString ScenarioKeeper::suggestedName() const {
    QString name = m_path.isEmpty() ? m_document.snapshot()->name : fileName();
    return name.remove(QRegularExpression(R"([ .].*)")).replace(QRegularExpression(R"([^\w-]+)"), "-");
}

void ScenarioKeeper::keepRecoveryCopy() {
    if (!modified()) {
        m_recovery.forget();
    } else if (const auto kept = m_recovery.keep(current()); !kept) {
        emit m_document.announced(tr("The steps would not survive a crash. %1").arg(shown(kept.error())));
    }
}

void ScenarioKeeper::save(const std::function<void()>& then) {
    m_path.isEmpty() ? saveAs(then) : saveTo(m_path, then);
}

void ScenarioKeeper::saveAs(const std::function<void()>& then) {
    chooseFileToSave(m_window, tr("Save the scenario"), tr("Scenarios (*.whatif)"),
                     m_path.isEmpty() ? suggestedName() + ".whatif" : m_path,
                     [this, then](const QString& path) { saveTo(path, then); });
}

void ScenarioKeeper::saveTo(const QString& path, const std::function<void()>& then) {
    const Scenario scenario = current();
    if (const auto saved = saveScenario(scenario, path.toStdString()); !saved) {
        emit m_document.problemFound(shownLines(saved.error()));
        return;
    }
    m_path = path;
    m_saved = scenario;
    m_recovery.forget();
    m_settings.addRecent({path});
    emit changed();
    emit m_document.announced(tr("Saved %1").arg(shown(fileName().toStdString())));
    if (then) {
        then();
    }
}

void ScenarioKeeper::afterGivingUpSteps(const std::function<void()>& then) {
    if (!modified()) {
        then();
        return;
    }
    ask(m_window, tr("Save the steps?"),
        m_path.isEmpty() ? tr("You have %1 that you have not saved.").arg(stepCount(m_document.entries().size()))
                         : tr("%1 has changes that you have not saved.").arg(shown(fileName().toStdString())),
        {{tr("&Save"), [this, then] { save(then); }}, {tr("&Discard"), then}});
}

void ScenarioKeeper::forgetChanges() {
    m_recoveryTimer.stop();
    m_recovery.forget();
}

} // namespace whatif::ui
