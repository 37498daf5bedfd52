#include "sharing/scenario_keeper.h"

#include "document/document.h"
#include "lessons/lesson_file.h"
#include "sharing/settings.h"
#include "style/plain_text.h"

#include <QDateTime>
#include <QFileInfo>
#include <QLocale>
#include <QRegularExpression>
#include <QWidget>

namespace whatif::ui {
namespace {

bool isScenarioPath(const std::string& path) {
    return path.ends_with(scenarioExtension);
}

QString absolute(const std::string& path) {
    return QFileInfo(QString::fromStdString(path)).absoluteFilePath();
}

QString stepCount(std::size_t count) {
    return countOf(static_cast<qint64>(count), ScenarioKeeper::tr("1 step"), ScenarioKeeper::tr("%1 steps"));
}

ClusterSource sourceOf(const Document& document) {
    const OpenRequest& request = document.request();
    if (request.context) {
        return {.context = request.context->empty() ? document.snapshot()->baseline->origin.cluster : *request.context};
    }
    ClusterSource source{.example = request.paths.empty() ? request.example : ""};
    std::ranges::transform(request.paths, std::back_inserter(source.paths),
                           [](const std::string& path) { return absolute(path).toStdString(); });
    return std::ranges::count(request.paths, "-") > 0 ? ClusterSource() : source;
}

// An option that was given on the command line wins over a scenario's.
Options overlaid(Options options, const Options& given) {
    const Options usual;
    options.seed = given.seed == usual.seed ? options.seed : given.seed;
    options.horizon = given.horizon == usual.horizon ? options.horizon : given.horizon;
    options.strict = options.strict || given.strict;
    options.assumeComplete = options.assumeComplete || given.assumeComplete;
    for (const auto& [addon, settings] : given.addons) {
        for (const auto& [key, value] : settings) {
            options.addons[addon][key] = value;
        }
    }
    return options;
}

} // namespace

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
            wait(std::move(*failed), false);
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

void ScenarioKeeper::repeatOffers() {
    if (const std::optional<Opening> waiting = m_waiting) {
        wait(*waiting, !waiting->scenario.source.context.empty());
    } else {
        offerRecovery();
    }
}

void ScenarioKeeper::setDefaults(const OpenRequest& request) {
    m_defaults = {.kubeconfig = request.kubeconfig, .ns = request.ns, .options = request.options};
}

void ScenarioKeeper::start(OpenRequest request) {
    std::string path = isScenarioPath(request.stepsFile) ? std::exchange(request.stepsFile, {}) : "";
    if (const auto named = std::ranges::find_if(request.paths, isScenarioPath); named != request.paths.end()) {
        path = *named;
        request.paths.erase(named);
    }
    const ClusterSource given{
        .paths = request.paths, .context = request.context.value_or(""), .example = request.example};
    const bool hasSource = given != ClusterSource() || request.context;
    if (path.empty()) {
        load({.scenario = blank()}, hasSource ? given : ClusterSource{.example = OpenRequest().example}, request);
        return;
    }
    readThen(absolute(path), [=, this](Scenario scenario) {
        scenario.options = overlaid(scenario.options, request.options);
        Opening opening{std::move(scenario), absolute(path)};
        hasSource ? load(std::move(opening), given, request) : begin(std::move(opening), request);
    });
}

void ScenarioKeeper::openPaths(const QStringList& paths) {
    OpenRequest request{.example = ""};
    std::ranges::transform(paths, std::back_inserter(request.paths), &QString::toStdString);
    if (std::ranges::any_of(request.paths, isScenarioPath)) {
        afterGivingUpSteps([this, request] { start(request); });
    } else if (paths.size() == 1 && lessons::isLessonFile(request.paths.front())) {
        emit lessonWanted(request.paths.front());
    } else if (paths.size() == 1 && (paths.front().endsWith(".txt") || paths.front().endsWith(".sh"))) {
        openSteps(paths.front());
    } else if (!paths.empty()) {
        openCluster({.paths = request.paths});
    }
}

void ScenarioKeeper::openCluster(const ClusterSource& source) {
    const auto afresh = [this, source] { load({.scenario = blank()}, source); };
    if (m_waiting) {
        afterGivingUpSteps([this, source, waiting = *m_waiting] { load(waiting, source); });
    } else if (!modified() || m_document.entries().empty()) {
        afresh();
    } else {
        Scenario kept = current();
        kept.options.assumeComplete = false; // it was said of the other input
        ask(m_window, tr("Keep the steps?"),
            tr("You have %1 that you have not saved. They can be tried on the other cluster too.")
                .arg(stepCount(kept.entries.size())),
            {{tr("&Keep the steps"), [this, kept, source] { load({.scenario = kept, .unsaved = true}, source); }},
             {tr("&Save first…"), [this, afresh] { save(afresh); }},
             {tr("&Discard"), afresh}});
    }
}

void ScenarioKeeper::openExample(const Scenario& example) {
    if (m_waiting && example.entries.empty()) {
        openCluster(example.source);
    } else {
        afterGivingUpSteps([this, example] { begin({example}); });
    }
}

void ScenarioKeeper::openLesson(const OpenRequest& request) {
    const Scenario scenario{.ns = request.lesson->ns, .options = request.lesson->options, .entries = request.entries};
    afterGivingUpSteps([=, this] { load({scenario}, {}, request); });
}

void ScenarioKeeper::openSteps(const QString& path) {
    m_document.jobs().start(
        "read steps",
        [file = path.toStdString(), ns = m_document.ns()](const CancelFlag&) { return readEntries(file, ns); },
        [this](Result<std::vector<StepEntry>> entries) {
            if (!entries) {
                emit m_document.problemFound(shownLines(entries.error()));
            } else if (m_document.snapshot()) {
                m_document.setEntries(std::move(*entries), tr("open steps"));
            } else {
                Opening opening{.scenario = blank()};
                opening.scenario.entries = std::move(*entries);
                wait(std::move(opening), false);
            }
        });
}

void ScenarioKeeper::offerRecovery() {
    const QStringList orphans = m_recovery.orphans();
    if (orphans.empty()) {
        return;
    }
    const QString& path = orphans.front();
    const auto recover = [this, path] {
        readThen(path, [this, path](const Scenario& scenario) {
            afterGivingUpSteps([=, this] { begin({.scenario = scenario, .unsaved = true, .recoveredFrom = path}); });
        });
    };
    const auto discard = [this, path] {
        emit offered({}, {});
        if (QFile::remove(path)) {
            offerRecovery();
        }
    };
    emit offered(tr("A window ended before its steps were saved. They were last changed on %1.")
                     .arg(QLocale().toString(QFileInfo(path).lastModified(), QLocale::ShortFormat)),
                 {{tr("Recover the steps"), recover}, {tr("Discard them"), discard}, {tr("Later"), [this] {
                                                                                          emit offered({}, {});
                                                                                      }}});
}

void ScenarioKeeper::readThen(const QString& path, const std::function<void(Scenario)>& then) {
    m_document.jobs().start(
        "read steps", [file = path.toStdString()](const CancelFlag&) { return readScenario(file); },
        [this, then](Result<Scenario> scenario) {
            if (scenario) {
                then(std::move(*scenario));
            } else {
                emit m_document.problemFound(shownLines(scenario.error()));
            }
        });
}

// A file must not decide which credential plugin runs, so its context waits for the user's word.
void ScenarioKeeper::begin(Opening opening, OpenRequest extras) {
    const ClusterSource source = opening.scenario.source;
    const bool connected = m_document.live() != nullptr && sourceOf(m_document) == source;
    if (source == ClusterSource() || (!source.context.empty() && !connected)) {
        wait(std::move(opening), !source.context.empty());
    } else {
        load(std::move(opening), source, std::move(extras));
    }
}

void ScenarioKeeper::load(Opening opening, const ClusterSource& source, OpenRequest extras) {
    const Scenario& scenario = opening.scenario;
    OpenRequest request = std::move(extras);
    request.paths = source.paths;
    request.context = source.context.empty() ? request.context : source.context;
    request.kubeconfig = m_defaults.kubeconfig;
    request.example = source.example;
    request.entries = scenario.entries;
    request.seenPods = scenario.seenPods;
    request.select = request.select.empty() && source == scenario.source ? scenario.select : request.select;
    request.ns = scenario.ns;
    request.options = scenario.options;
    m_opening = std::move(opening);
    m_document.open(request);
}

void ScenarioKeeper::wait(Opening opening, bool offerToConnect) {
    const Scenario& scenario = opening.scenario;
    const QString steps = stepCount(scenario.entries.size());
    const auto runOn = [this, opening](const ClusterSource& source) {
        return [this, opening, source] { load(opening, source); };
    };
    std::vector<Offer> choices;
    if (offerToConnect) {
        choices.push_back({tr("Connect"), runOn(scenario.source)});
    }
    if (m_document.snapshot() && sourceOf(m_document) != ClusterSource()) {
        choices.push_back({tr("Use the open cluster"), runOn(sourceOf(m_document))});
    }
    choices.push_back({tr("Cancel"), [this] {
                           m_waiting.reset();
                           emit offered({}, {});
                       }});
    const QString text =
        offerToConnect ? tr("This scenario of %1 was made on the context %2. Connect to it, or open another cluster.")
                             .arg(steps, shown(scenario.source.context))
                       : tr("This scenario of %1 is kept. Open a cluster to try it on.").arg(steps);
    m_waiting = std::move(opening);
    emit offered(text, choices);
    emit clusterWanted();
}

void ScenarioKeeper::takeOpened() {
    const Opening opening = std::exchange(m_opening, std::nullopt).value_or(Opening());
    m_path = opening.path;
    m_saved = opening.scenario;
    if (opening.unsaved) {
        m_saved.entries.clear();
    } else if (m_path.isEmpty()) {
        m_saved.entries = m_document.entries();
    }
    if (std::exchange(m_waiting, std::nullopt) || !opening.recoveredFrom.isEmpty()) {
        emit offered({}, {});
    }
    if (!opening.recoveredFrom.isEmpty() && m_recovery.keep(current())) {
        QFile::remove(opening.recoveredFrom);
    }
    QStringList paths;
    std::ranges::transform(sourceOf(m_document).paths, std::back_inserter(paths), &QString::fromStdString);
    if (!m_path.isEmpty() || !paths.empty()) {
        m_settings.addRecent(m_path.isEmpty() ? paths : QStringList(m_path));
    }
    emit scenarioOpened();
}

Scenario ScenarioKeeper::blank() const {
    Scenario scenario{.ns = m_defaults.ns, .options = m_defaults.options};
    scenario.options.assumeComplete = scenario.options.assumeComplete && !m_document.snapshot();
    return scenario;
}

Scenario ScenarioKeeper::current() const {
    Scenario scenario{.source = sourceOf(m_document),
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
    return otherSteps || m_document.options() != m_saved.options || sourceOf(m_document) != m_saved.source;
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
