#include "analysis/upgrade/host_paths.h"

#include "formats/json.h"
#include "model/language.h"
#include "model/text.h"
#include "simulation/workload_state.h"

#include <algorithm>
#include <map>
#include <set>

namespace whatif {
namespace {

bool isMountedWritable(const JsonValue& spec, std::string_view volume) {
    const auto writes = [&](const JsonValue& container) {
        return std::ranges::any_of(container["volumeMounts"], [&](const JsonValue& mount) {
            return mount["name"].text == volume && !mount["readOnly"].isTrue();
        });
    };
    return std::ranges::any_of(spec["containers"], writes) || std::ranges::any_of(spec["initContainers"], writes);
}

// A socket or a device holds no data.
std::vector<std::string> writableHostPaths(const Pod& pod, JsonDocument& document) {
    const bool mayHaveOne = pod.json && pod.json->find("\"hostPath\"") != std::string::npos;
    const JsonValue* written = mayHaveOne ? document.parse(*pod.json) : nullptr;
    if (written == nullptr) {
        return {};
    }
    const JsonValue& spec = (*written)["spec"];
    std::vector<std::string> paths;
    for (const JsonValue& volume : spec["volumes"]) {
        const JsonValue& host = volume["hostPath"];
        const std::string_view type = host["type"].text;
        if (host.present() && type != "Socket" && !type.ends_with("Device") &&
            isMountedWritable(spec, volume["name"].text)) {
            paths.emplace_back(host["path"].text);
        }
    }
    return paths;
}

} // namespace

std::vector<Finding> findHostPathLosses(const Cluster& cluster, const std::vector<NodeId>& nodes) {
    JsonDocument document;
    std::map<std::string, std::set<std::string>> byWorkload;
    for (const NodeId node : nodes) {
        for (const PodId id : cluster.podsOn(node)) {
            if (const Pod& pod = cluster[id]; pod.active() && !belongsToNode(pod)) {
                for (std::string& path : writableHostPaths(pod, document)) {
                    byWorkload[cluster.workloadKeyOf(pod)].insert(std::move(path));
                }
            }
        }
    }
    std::vector<Finding> findings;
    findings.reserve(byWorkload.size());
    for (const auto& [workload, paths] : byWorkload) {
        findings.push_back({"hostpath-lost", Severity::Warning, workload,
                            say("{} loses what it keeps in the hostPath {} on the old nodes.", workload,
                                listSome({paths.begin(), paths.end()}))});
    }
    return findings;
}

} // namespace whatif
