#include "document/document.h"
#include "lessons/lesson_file.h"
#include "sharing/scenario_keeper.h"
#include "sharing/settings.h"
#include "style/plain_text.h"

#include <QDateTime>
#include <QFileInfo>
#include <QLocale>

namespace whatif::ui {
namespace {

bool isScenarioPath(const std::string& path) {
    return path.ends_with(scenarioExtension);
}

QString absolute(const std::string& path) {
    return QFileInfo(QString::fromStdString(path)).absoluteFilePath();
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

void ScenarioKeeper::repeatOffers() {
    if (const std::optional<Opening> waiting = m_waiting) {
        waitForCluster(*waiting, !waiting->scenario.source.context.empty());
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
    readScenarioThen(absolute(path), [=, this](Scenario scenario) {
        scenario.options = overlaid(scenario.options, request.options);
        Opening opening{std::move(scenario), absolute(path)};
        hasSource ? load(std::move(opening), given, request) : loadFromItsSource(std::move(opening), request);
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
        afterGivingUpSteps([this, example] { loadFromItsSource({example}); });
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
                waitForCluster(std::move(opening), false);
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
        readScenarioThen(path, [this, path](const Scenario& scenario) {
            afterGivingUpSteps(
                [=, this] { loadFromItsSource({.scenario = scenario, .unsaved = true, .recoveredFrom = path}); });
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

void ScenarioKeeper::readScenarioThen(const QString& path, const std::function<void(Scenario)>& then) {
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
void ScenarioKeeper::loadFromItsSource(Opening opening, OpenRequest extras) {
    const ClusterSource source = opening.scenario.source;
    const bool connected = m_document.live() != nullptr && currentSource() == source;
    if (source == ClusterSource() || (!source.context.empty() && !connected)) {
        waitForCluster(std::move(opening), !source.context.empty());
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

void ScenarioKeeper::waitForCluster(Opening opening, bool offerToConnect) {
    const Scenario& scenario = opening.scenario;
    const QString steps = stepCount(scenario.entries.size());
    const auto runOn = [this, opening](const ClusterSource& source) {
        return [this, opening, source] { load(opening, source); };
    };
    std::vector<Offer> choices;
    if (offerToConnect) {
        choices.push_back({tr("Connect"), runOn(scenario.source)});
    }
    if (m_document.snapshot() && currentSource() != ClusterSource()) {
        choices.push_back({tr("Use the open cluster"), runOn(currentSource())});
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
    std::ranges::transform(currentSource().paths, std::back_inserter(paths), &QString::fromStdString);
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

ClusterSource ScenarioKeeper::currentSource() const {
    const OpenRequest& request = m_document.request();
    if (request.context) {
        return {.context =
                    request.context->empty() ? m_document.snapshot()->baseline->origin.cluster : *request.context};
    }
    ClusterSource source{.example = request.paths.empty() ? request.example : ""};
    std::ranges::transform(request.paths, std::back_inserter(source.paths),
                           [](const std::string& path) { return absolute(path).toStdString(); });
    return std::ranges::count(request.paths, "-") > 0 ? ClusterSource() : source;
}

} // namespace whatif::ui
