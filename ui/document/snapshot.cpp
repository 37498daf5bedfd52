#include "document/snapshot.h"

#include "style/plain_text.h"

#include <QDir>
#include <QFile>

namespace whatif::ui {
namespace {

std::string bundled(const char* name) {
    QFile file(QStringLiteral(":/examples/") + name);
    return file.open(QIODevice::ReadOnly) ? file.readAll().toStdString() : std::string();
}

QString nameOf(const std::vector<std::string>& paths) {
    if (paths.empty()) {
        return Tr::tr("production (example)");
    }
    const QString fileName = QDir(QDir(QString::fromStdString(paths.front())).absolutePath()).dirName();
    const QString first = paths.front() == "-" ? Tr::tr("standard input") : shown(fileName.toStdString());
    return paths.size() == 1 ? first : Tr::tr("%1 and %2 more").arg(first, QString::number(paths.size() - 1));
}

} // namespace

Result<std::shared_ptr<const Snapshot>> loadSnapshot(const OpenRequest& request, const CancelFlag& cancel) {
    const bool isExample = request.paths.empty();
    auto input = isExample ? loadText(bundled("production.yaml"), "production.yaml")
                           : loadFiles(request.paths, {.ns = request.ns});
    if (!input) {
        return tl::unexpected(input.error());
    }
    if (cancel && *cancel) {
        return failure("cancelled");
    }
    auto baseline = std::make_shared<const Baseline>(buildBaseline(std::move(*input), request.options));
    return std::make_shared<const Snapshot>(
        Snapshot{nameOf(request.paths), isExample, baseline, checkAgreement(baseline->cluster)});
}

Result<std::vector<Step>> loadSteps(const OpenRequest& request) {
    auto steps = request.stepsFile.empty() ? std::vector<Step>() : readSteps(request.stepsFile, request.ns);
    for (const std::string& line : request.typedSteps) {
        if (!steps) {
            break;
        }
        const auto more = parseSteps(line, {.ns = request.ns});
        if (!more) {
            return tl::unexpected(more.error());
        }
        steps->insert(steps->end(), more->begin(), more->end());
    }
    return steps;
}

std::string exampleSteps() {
    return bundled("production-drain.txt");
}

} // namespace whatif::ui
