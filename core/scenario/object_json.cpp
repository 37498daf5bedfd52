#include "scenario/object_json.h"

#include <nlohmann/json.hpp>

namespace whatif {
namespace {

using Json = nlohmann::json;

std::string dump(const Json& json) {
    return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

void setLabels(Json& object, const Labels& labels) {
    Json& written = object["metadata"]["labels"] = Json::object();
    for (const auto& [key, value] : labels) {
        written[key.str()] = value.str();
    }
}

void setNodeSpec(Json& object, const Node& node) {
    Json& taints = object["spec"]["taints"] = Json::array();
    for (const Taint& taint : node.taints) {
        taints.push_back(
            {{"key", taint.key.str()}, {"value", taint.value.str()}, {"effect", effectName(taint.effect)}});
    }
    object["spec"]["unschedulable"] = node.unschedulable;
}

Json podJson(const Pod& pod) {
    Json object = Json::parse(*pod.json);
    object["apiVersion"] = "v1";
    object["kind"] = "Pod";
    object["metadata"]["name"] = pod.name;
    object["metadata"]["namespace"] = pod.ns().str();
    setLabels(object, pod.labels());
    return object;
}

} // namespace

Result<std::string> currentJson(const Cluster& cluster, const ObjectRef& ref) {
    if (const PodId pod = podOf(cluster, ref); pod.valid() && cluster[pod].json) {
        return dump(podJson(cluster[pod]));
    }
    const Meta* meta = metaOf(cluster, ref);
    if (meta == nullptr || !meta->json) {
        return failure("{} is not in the input, so there is nothing to edit", ref.key());
    }
    Json object = Json::parse(*meta->json);
    object["metadata"]["name"] = ref.name;
    setLabels(object, meta->labels);
    if (ref.kind == Node::kind) {
        setNodeSpec(object, *cluster.all<Node>().find(meta->name));
    }
    if (const WorkloadId id = workloadOf(cluster, ref); id.valid() && isScalable(cluster[id].type)) {
        object["spec"]["replicas"] = cluster[id].replicas;
    }
    return dump(object);
}

JsonBuilder& JsonBuilder::text(const Path& path, std::string_view value) {
    return raw(path, dump(value));
}

JsonBuilder& JsonBuilder::raw(Path path, std::string json) {
    m_values.emplace_back(std::move(path), std::move(json));
    return *this;
}

JsonBuilder& JsonBuilder::scalar(const Path& path, std::string_view value) {
    const Json parsed = Json::parse(value, nullptr, false);
    return parsed.is_number() || parsed.is_boolean() ? raw(path, dump(parsed)) : text(path, value);
}

std::string JsonBuilder::str() const {
    Json document = Json::object();
    for (const auto& [path, value] : m_values) {
        Json* place = &document;
        for (const std::string& key : path) {
            if (!place->is_object()) {
                *place = Json::object();
            }
            place = &(*place)[key];
        }
        *place = Json::parse(value);
    }
    return dump(document);
}

std::optional<std::string> textAt(std::string_view json, const JsonBuilder::Path& path) {
    const Json document = Json::parse(json, nullptr, false);
    Json::json_pointer pointer;
    for (const std::string& key : path) {
        pointer /= key;
    }
    const bool found = document.contains(pointer) && document.at(pointer).is_string();
    return found ? std::optional(document.at(pointer).get<std::string>()) : std::nullopt;
}

} // namespace whatif
