#include "formats/layouts/layout.h"
#include "formats/loading/file_loader.h"
#include "model/language.h"
#include "model/text.h"

// Replicated troubleshoot's support bundles: typed lists today, bare arrays of untyped objects in old ones.
namespace whatif {
namespace {

// A list of messages, or a map from namespaces to them.
Result<void> readErrors(const Note& note, Intake& intake) {
    for (const JsonValue& error : note.json) {
        intake.ledger.refuse(note.kind, Symbol(error.key), error.text.empty() ? say("it failed") : error.text);
    }
    if (!note.json.empty() && isCensusKind(note.kind)) {
        intake.ledger.noteGap(say("Not all {}s could be listed, as {} says.", lowercase(note.kind), note.file));
    }
    return {};
}

std::string containerUsage(const JsonValue& container) {
    return fmt::format(R"({{"name":{},"usage":{{"cpu":"{}n","memory":"{}"}}}})", container["name"].compact(),
                       container["cpu"]["usageNanoCores"].integer, container["memory"]["workingSetBytes"].integer);
}

// The kubelet's summary holds the numbers that the metrics API would serve.
Result<void> readUsage(const Note& note, Intake& intake) {
    std::string metrics;
    for (const JsonValue& pod : note.json["pods"]) {
        metrics += fmt::format(R"({{"kind":"PodMetrics","metadata":{{"name":{},"namespace":{}}},"containers":[{}]}})",
                               pod["podRef"]["name"].compact(), pod["podRef"]["namespace"].compact(),
                               joinEach(pod["containers"], ",", containerUsage));
    }
    return loadFileText(metrics, {.name = std::string(note.file)}, intake).map([](bool /*held*/) {});
}

} // namespace

Layout supportBundleLayout() {
    using Use = FileRule::Use;
    return {.name = "support bundle",
            .signature = R"(cluster-resources/(?:nodes|pods-errors|(?:pods|pod-disruption-budgets)/[^/]+)\.json)",
            .rules = {
                {R"(cluster-resources/(?<kind>[^/]+)-errors\.json)", Use::Note, {}, readErrors},
                // Some releases put them there by mistake.
                {R"(cluster-resources/statefulsets-errors\.json/(?<ns>[^/]+)\.json)", Use::Objects, "ReplicaSet"},
                {R"(cluster-resources/(?<kind>[^/.]+)(?:(?:/(?<ns>[^/]+))?\.json)?)"},
                {R"(cluster-info/cluster_version\.json)", Use::Free},
                {R"(node-metrics/[^/]+\.json)", Use::Note, {}, readUsage},
                {R"(cluster-resources/(?:.*/.*|.*\.json)|version\.yaml|analysis\.json)", Use::Ignored},
                {"(?!cluster-resources/).*/.*", Use::Foreign},
            }};
}

} // namespace whatif
