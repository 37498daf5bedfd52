#include "formats/edit.h"

#include "formats/conform.h"
#include "formats/limits.h"
#include "formats/single_value.h"
#include "formats/strategic_merge.h"
#include "model/language.h"
#include "model/text.h"

#include <nlohmann/json.hpp>

namespace whatif {
namespace {

using Json = nlohmann::json;

// Going through JsonDocument holds nlohmann-json, which recurses freely, to the limits on size and depth.
Result<Json> parseJson(std::string_view text) {
    JsonDocument document;
    return parseSingleValue(text, document).map([](const JsonValue* value) { return Json::parse(value->compact()); });
}

Result<Json> parseMap(std::string_view text, std::string_view what) {
    auto value = parseJson(text);
    if (!value || !value->is_object()) {
        return failure("unable to parse {}: {}", what, value ? say("expected a map") : value.error());
    }
    return value;
}

std::string textAt(const Json& object, const char* name) {
    const auto found = object.find(name);
    return found != object.end() && found->is_string() ? found->get<std::string>() : std::string();
}

// A simulated pod has its template's JSON, which names no kind.
const Schema& schemaOf(const Json& object) {
    const std::string kind = textAt(object, "kind");
    return schemaNamed(kind.empty() ? Pod::kind : kind);
}

// The stored side of a test may be a digest, so the other side must become one too.
Json scrubbedAt(const Json& value, const std::string& pointer, const Json& target) {
    const Schema* schema = &schemaOf(target);
    for (const std::string& step : split(pointer, '/')) {
        schema = step.empty() ? schema : &schema->child(step);
    }
    std::string salt;
    for (Json::json_pointer above(pointer); salt.empty() && !above.empty();) {
        above.pop_back();
        salt = textAt(target.at(above), "name");
    }
    JsonDocument document;
    JsonValue* parsed = document.parse(value.dump());
    if (parsed == nullptr) {
        return value;
    }
    conform(*parsed, *schema, document, Nulls::Keep, salt);
    return Json::parse(parsed->compact());
}

class JsonPatcher {
public:
    explicit JsonPatcher(Json& target) : m_target(target) {}

    Result<void> apply(const Json& operations) {
        if (!operations.is_array() || operations.size() > limits::entries) {
            return failure("a JSON patch is a list of at most {} operations", limits::entries);
        }
        for (const Json& operation : operations) {
            if (const std::string problem = attempt(operation); !problem.empty()) {
                return failureAsIs("The request is invalid: {} {}: {}", textAt(operation, "op"),
                                   textAt(operation, "path"), problem);
            }
        }
        return {};
    }

private:
    // Why the operation failed; empty when it did not.
    std::string attempt(Json operation) {
        const std::string verb = textAt(operation, "op");
        const std::string path = textAt(operation, "path");
        try {
            if (path.empty() || static_cast<std::size_t>(std::ranges::count(path, '/')) > limits::depth) {
                return say("the path must name a field, as /spec/replicas does");
            }
            if (!m_target.at(Json::json_pointer(path).parent_pointer()).is_structured()) {
                return say("the path leads into a value that is neither a map nor a list");
            }
            if (verb == "copy" || verb == "move") {
                return transfer(operation, verb == "move");
            }
            if (verb == "test" && operation.contains("value")) {
                const Json stored = scrubbedAt(m_target.at(Json::json_pointer(path)), path, m_target);
                return stored == scrubbedAt(operation["value"], path, m_target) ? "" : say("the test failed");
            }
            // The API server lets replace set a member that is absent.
            if (verb == "replace" && m_target.at(Json::json_pointer(path).parent_pointer()).is_object()) {
                operation["op"] = "add";
            }
            m_target.patch_inplace(Json::array({std::move(operation)}));
            return {};
        } catch (const Json::out_of_range&) {
            return say("the object has nothing at that path");
        } catch (const Json::exception& error) {
            const std::string_view reason = error.what();
            return std::string(reason.substr(reason.find("] ") + 2));
        }
    }

    // Copies could double the object again and again, and moves could nest it ever deeper, so both are bounded.
    std::string transfer(const Json& operation, bool removesSource) {
        const Json value = m_target.at(Json::json_pointer(operation.at("from").get<std::string>()));
        const std::string text = value.dump();
        m_transferredBytes += text.size();
        if (m_transferredBytes > limits::objectBytes || JsonDocument().parse(text) == nullptr) {
            return say("the patch copies too much");
        }
        const std::string problem = removesSource ? attempt({{"op", "remove"}, {"path", operation["from"]}}) : "";
        return problem.empty() ? attempt({{"op", "add"}, {"path", operation["path"]}, {"value", value}}) : problem;
    }

    Json& m_target;
    std::size_t m_transferredBytes = 0;
};

Result<void> patchInPlace(Json& target, std::string_view patchText, PatchType type) {
    const auto patch = type == PatchType::Json ? parseJson(patchText) : parseMap(patchText, say("the patch"));
    if (!patch) {
        return failure("{}{}", type == PatchType::Json ? say("unable to parse the patch: ") : "", patch.error());
    }
    if (type == PatchType::Json) {
        return JsonPatcher(target).apply(*patch);
    }
    if (type == PatchType::Strategic) {
        return strategicMerge(target, *patch, schemaOf(target), MergeMode::Patch);
    }
    target.merge_patch(*patch);
    return {};
}

// A manifest that sets one bound of a budget means the other to go, as it would under a last-applied annotation.
void clearOtherBound(Json& spec) {
    if (spec.is_object() && spec.contains("minAvailable") != spec.contains("maxUnavailable")) {
        spec[spec.contains("minAvailable") ? "maxUnavailable" : "minAvailable"] = nullptr;
    }
}

} // namespace

Result<std::string> applyPatch(std::string_view json, std::string_view patch, PatchType type) {
    auto target = parseMap(json, say("the object"));
    if (!target) {
        return tl::unexpected(target.error());
    }
    if (const auto patched = patchInPlace(*target, patch, type); !patched) {
        return tl::unexpected(printable(patched.error()));
    }
    return target->dump();
}

Result<std::string> applyManifest(std::string_view storedJson, std::string_view manifestJson) {
    auto stored = parseMap(storedJson, say("the object"));
    auto manifest = parseMap(manifestJson, say("the manifest"));
    if (!stored || !manifest) {
        return tl::unexpected(stored ? manifest.error() : stored.error());
    }
    manifest->erase("status");
    if (const auto metadata = manifest->find("metadata"); metadata != manifest->end() && metadata->is_object()) {
        for (const char* serverOwned : {"uid", "creationTimestamp", "resourceVersion", "generation",
                                        "deletionTimestamp", "deletionGracePeriodSeconds"}) {
            metadata->erase(serverOwned);
        }
    }
    if (textAt(*manifest, "kind") == Budget::kind && manifest->contains("spec")) {
        clearOtherBound((*manifest)["spec"]);
    }
    if (const auto merged = strategicMerge(*stored, *manifest, schemaOf(*stored), MergeMode::Apply); !merged) {
        return tl::unexpected(printable(merged.error()));
    }
    return stored->dump();
}

} // namespace whatif
