#include "document/snapshot.h"

#include "document/freed_aside.h"
#include "lessons/rehearsal.h"
#include "scenario/scenario_file.h"
#include "style/plain_text.h"

#include <QDir>
#include <QFile>

namespace whatif::ui {
namespace {

QString nameOf(const OpenRequest& request, const Origin& origin) {
    const std::vector<std::string>& paths = request.paths;
    if (const auto& lesson = request.lesson) {
        const QString file = QFileInfo(QString::fromStdString(lesson->path)).baseName();
        return Tr::tr("%1 (lesson)").arg(shown(lesson->name.empty() ? file.toStdString() : lesson->name));
    }
    if (request.context) {
        return shown(origin.cluster.empty() ? *request.context : origin.cluster);
    }
    if (paths.empty()) {
        return Tr::tr("%1 (example)").arg(shown(request.example));
    }
    const QString fileName = QDir(QDir(QString::fromStdString(paths.front())).absolutePath()).dirName();
    const QString first = paths.front() == "-" ? Tr::tr("standard input") : shown(fileName.toStdString());
    return paths.size() == 1 ? first : Tr::tr("%1 and %2 more").arg(first, QString::number(paths.size() - 1));
}

} // namespace

Result<Input> readSource(const OpenRequest& request, const Progress& progress) {
    if (request.lesson) {
        return lessons::loadCluster(*request.lesson);
    }
    if (!request.paths.empty()) {
        return loadFiles(request.paths, {.ns = request.ns, .progress = progress});
    }
    QFile file(QString::fromStdString(":/examples/" + request.example + ".yaml"));
    if (!file.open(QIODevice::ReadOnly)) {
        return tl::unexpected(Tr::tr("There is no example named %1.").arg(shown(request.example)).toStdString());
    }
    return loadText(file.readAll().toStdString(), request.example + ".yaml", {.progress = progress});
}

std::shared_ptr<const Snapshot> makeSnapshot(const OpenRequest& request, Input input, std::uint64_t revision) {
    const auto kept = makeFreedAside<Input>(std::move(input));
    const auto baseline = makeFreedAside<Baseline>(buildBaseline(*kept, request.options));
    return std::make_shared<const Snapshot>(Snapshot{.name = nameOf(request, kept->origin),
                                                     .isExample = !request.context && request.paths.empty(),
                                                     .revision = revision,
                                                     .options = request.options,
                                                     .input = kept,
                                                     .baseline = baseline,
                                                     .agreement = checkAgreement(baseline->cluster)});
}

Result<std::vector<StepEntry>> loadSteps(const OpenRequest& request) {
    std::vector<StepEntry> entries = request.entries;
    const auto add = [&](const std::vector<StepEntry>& more) {
        entries.insert(entries.end(), more.begin(), more.end());
    };
    Result<void> read =
        request.stepsFile.empty() ? Result<void>() : readEntries(request.stepsFile, request.ns).map(add);
    for (const std::string& line : request.typedSteps) {
        read = read.and_then([&] { return parseSteps(line, {.ns = request.ns}).map(entriesOf).map(add); });
    }
    return read.map([&] { return entries; });
}

} // namespace whatif::ui
