#include "formats/object_reader.h"

#include "model/text.h"

#include <span>

namespace whatif {
namespace {

bool isUnset(const JsonValue& value) {
    return !value.present() || (value.type == JsonValue::Type::String && value.text.empty());
}

} // namespace

bool isObserved(const JsonValue& object, const Kind& kind) {
    return !isUnset(object["metadata"]["uid"]) || kind.name == PodMetrics::kind ||
           (kind.name == Pod::kind && !isUnset(object["status"]["phase"]));
}

Conformance prepareObject(JsonValue& object, const Kind& kind, Symbol defaultNamespace, JsonDocument& document) {
    object.setText("kind", kind.name);
    if (isUnset(object["apiVersion"])) {
        object.setText("apiVersion", kind.apiVersion);
    }
    Conformance result =
        conform(object, schemaNamed(kind.name), document, isObserved(object, kind) ? Nulls::Drop : Nulls::Keep);
    if (result.error) {
        return result;
    }
    if (kind.prepare != nullptr) {
        kind.prepare(object, document);
    }
    if (kind.scope == Kind::Scope::Cluster) {
        object.member("metadata").erase("namespace");
    } else if (kind.scope == Kind::Scope::Namespaced && isUnset(object["metadata"]["namespace"])) {
        object.member("metadata").setText("namespace", defaultNamespace.str());
    }
    return result;
}

Object decodePrepared(const JsonValue& object, const Kind& kind, ShapePool& shapes) {
    return kind.decode({object, std::make_shared<const std::string>(object.compact()), shapes});
}

std::string invalidMessage(const JsonValue& object, const Kind& kind, const std::vector<FieldError>& errors) {
    constexpr std::size_t mostShown = 10;
    std::string reasons = joinEach(std::span(errors).first(std::min(errors.size(), mostShown)), ", ",
                                   [](const FieldError& error) { return error.path + ": " + error.cause; });
    if (errors.size() > mostShown) {
        reasons += fmt::format(", and {} more", errors.size() - mostShown);
    }
    const std::string name =
        kind.scope == Kind::Scope::Configuration ? "" : fmt::format(" \"{}\"", object["metadata"]["name"].text);
    return printable(
        fmt::format("The {}{} is invalid: {}", kind.name, name, errors.size() > 1 ? "[" + reasons + "]" : reasons));
}

} // namespace whatif
