#include "formats/snapshot_record.h"

#include "formats/pseudonyms.h"
#include "model/language.h"
#include "model/text.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <span>

namespace whatif {
namespace {

using Json = nlohmann::json;

constexpr int formatVersion = 1;

// The annotation that tells is dropped on reading.
std::set<std::string> appliedWorkloads(const Input& input) {
    std::set<std::string> applied;
    for (const LoadedObject& loaded : input.objects) {
        const auto* workload = std::get_if<Workload>(&loaded.object);
        if (workload != nullptr && workload->meta.observed && workload->lastApplied) {
            applied.insert(workload->meta.qualifiedName());
        }
    }
    return applied;
}

// Sentences may quote any name, so they give way to ones that keep only their bearing on a verdict.
void anonymizeRecord(Json& record, Pseudonyms& pseudonyms) {
    const auto renameEach = [&](Json& names) {
        for (Json& name : names) {
            name = pseudonyms.rename(name.get<std::string>());
        }
    };
    record["anonymized"] = true;
    record["cluster"] = "";
    record["warnings"] = Json::array();
    record["unknownFields"] = Json::object();
    renameEach(record["applied"]);
    Json skipped = Json::object();
    for (const auto& [name, count] : record["skippedKinds"].items()) {
        const std::size_t group = std::min(name.find('.'), name.size());
        skipped[name.substr(0, group) + pseudonyms.rename(name.substr(group))] = count;
    }
    record["skippedKinds"] = std::move(skipped);
    if (!record["gaps"].empty()) {
        record["gaps"] = {"The source of this snapshot left objects out."};
    }
    for (Json& denied : record["denied"]) {
        const std::string reason = denied["reason"];
        if (reason.starts_with(DeniedKind::notCollected)) {
            denied["reason"] = fmt::format("{} in some namespaces", DeniedKind::notCollected);
        } else if (reason != DeniedKind::forbidden) {
            denied["reason"] = "not readable";
        }
        renameEach(denied["readOnlyIn"]);
    }
    for (Json& rejected : record["rejected"]) {
        rejected = {{"object", "A manifest"}, {"where", "the snapshot's source"}, {"message", "it is invalid"}};
    }
}

void restoreOrigin(const Json& record, Origin& origin) {
    origin.cluster = origin.cluster.empty() ? record.at("cluster").get<std::string>() : origin.cluster;
    if (!record.at("minorVersion").is_null()) {
        origin.minorVersion = record.at("minorVersion").get<int>();
    }
    for (const Json& denied : record.at("denied")) {
        origin.denied.push_back({denied.at("kind"), denied.at("reason"), denied.at("readOnlyIn")});
    }
    for (const Json& gap : record.at("gaps")) {
        origin.gaps.push_back(gap);
    }
    origin.overlaidKinds.merge(record.value("overlaidKinds", std::set<std::string>()));
}

void restoreNotes(const Json& record, Input& input) {
    for (const Json& rejected : record.at("rejected")) {
        input.rejected.push_back({rejected.at("object"), rejected.at("where"), rejected.at("message")});
    }
    for (const Json& warning : record.at("warnings")) {
        input.warnings.push_back(warning);
    }
    for (const auto& [name, counts] :
         {std::pair("skippedKinds", &input.skippedKinds), std::pair("unknownFields", &input.unknownFields)}) {
        for (const auto& [key, count] : record.at(name).get<std::map<std::string, int>>()) {
            (*counts)[key] = std::max((*counts)[key], count);
        }
    }
}

Result<void> restore(const Json& record, std::span<LoadedObject> objects, Input& input) {
    if (record.at("version") != formatVersion) {
        return failure(
            "the snapshot is of format version {}, and this release reads version {}: use a newer kubewhatif",
            printable(record.at("version").dump()), formatVersion);
    }
    restoreOrigin(record, input.origin);
    restoreNotes(record, input);
    input.latestTimestamp =
        std::max(input.latestTimestamp, parseTimestamp(record.at("time").get<std::string>()).value_or(0));
    const auto applied = record.at("applied").get<std::set<std::string>>();
    for (LoadedObject& loaded : objects) {
        if (auto* workload = std::get_if<Workload>(&loaded.object)) {
            workload->lastApplied |= applied.contains(workload->meta.qualifiedName());
        }
    }
    // Once objects have been filtered out of it, the record no longer vouches for what is absent.
    if (const std::size_t written = record.at("objects"); objects.size() < written) {
        input.origin.gaps.push_back(
            say("The snapshot was written with {} objects and now holds {}.", written, objects.size()));
    } else {
        input.listedKinds.merge(record.at("listedKinds").get<std::set<std::string>>());
        input.origin.allNamespaces |= record.at("allNamespaces").get<bool>();
    }
    return {};
}

} // namespace

std::string snapshotRecord(const Input& input, Pseudonyms* pseudonyms) {
    const Origin& origin = input.origin;
    Json record{{"version", formatVersion},
                {"anonymized", false},
                {"cluster", origin.cluster},
                {"time", formatTimestamp(input.latestTimestamp)},
                {"minorVersion", origin.minorVersion ? Json(*origin.minorVersion) : Json()},
                {"objects", input.objects.size()},
                {"listedKinds", input.listedKinds},
                {"allNamespaces", origin.allNamespaces},
                {"overlaidKinds", origin.overlaidKinds},
                {"denied", Json::array()},
                {"gaps", origin.gaps},
                {"rejected", Json::array()},
                {"warnings", input.warnings},
                {"skippedKinds", input.skippedKinds},
                {"unknownFields", input.unknownFields},
                {"applied", appliedWorkloads(input)}};
    for (const DeniedKind& denied : origin.denied) {
        record["denied"].push_back(
            {{"kind", denied.kind}, {"reason", denied.reason}, {"readOnlyIn", denied.readOnlyIn}});
    }
    for (const RejectedObject& rejected : input.rejected) {
        record["rejected"].push_back(
            {{"object", rejected.object}, {"where", rejected.where}, {"message", rejected.message}});
    }
    if (pseudonyms != nullptr) {
        anonymizeRecord(record, *pseudonyms);
    }
    return record.dump(-1, ' ', false, Json::error_handler_t::replace);
}

Result<void> restoreSnapshot(std::string_view recordJson, std::size_t firstObject, Input& input) {
    try {
        return restore(Json::parse(recordJson), std::span(input.objects).subspan(firstObject), input);
    } catch (const Json::exception& error) {
        const std::string_view cause = error.what();
        return failure("the snapshot's record, under \"{}\", is damaged:{}", snapshotKey,
                       printable(cause.substr(cause.find(']') + 1)));
    }
}

} // namespace whatif
