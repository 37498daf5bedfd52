#include "formats/edit.h"

#include "formats/object_reader.h"
#include "formats/single_value.h"
#include "formats/validate.h"
#include "model/names.h"
#include "model/text.h"

namespace whatif {
namespace {

struct Prepared {
    const JsonValue* object = nullptr;
    const Kind* kind = nullptr;
    std::vector<std::string> unknownFields;
};

Result<Prepared> prepare(std::string_view json, JsonDocument& document) {
    const auto parsed = parseSingleValue(json, document);
    if (!parsed) {
        return failure("unable to parse the object: {}", parsed.error());
    }
    JsonValue& object = **parsed;
    const std::string_view name = object["kind"].text;
    const std::string_view version = object["apiVersion"].text;
    const Kind* kind = kindFor(name, object);
    if (name.empty()) {
        return failureAsIs("Object 'Kind' is missing");
    }
    if (kind == nullptr || (!version.empty() && !kind->servedAs(version))) {
        return failureAsIs(R"(no matches for kind "{}" in version "{}")", printable(name), printable(version));
    }
    Conformance conformance = prepareObject(object, *kind, names::defaultNamespace, document);
    if (conformance.error) {
        return tl::unexpected(invalidMessage(object, *kind, {*conformance.error}));
    }
    return Prepared{&object, kind, std::move(conformance.unknownFields)};
}

Result<Object> decodeUnlessInvalid(const Prepared& prepared, const std::vector<FieldError>& errors) {
    if (!errors.empty()) {
        return tl::unexpected(invalidMessage(*prepared.object, *prepared.kind, errors));
    }
    ShapePool shapes;
    return decodePrepared(*prepared.object, *prepared.kind, shapes);
}

} // namespace

Result<Object> decodeObject(std::string_view json) {
    JsonDocument document;
    const auto created = prepare(json, document);
    if (!created) {
        return tl::unexpected(created.error());
    }
    return decodeUnlessInvalid(*created, validateObject(*created->object, *created->kind));
}

Result<Object> decodeUpdate(std::string_view storedJson, std::string_view newJson) {
    JsonDocument storedDocument;
    JsonDocument newDocument;
    const auto stored = prepare(storedJson, storedDocument);
    const auto updated = prepare(newJson, newDocument);
    if (!stored || !updated) {
        return tl::unexpected(stored ? updated.error() : stored.error());
    }
    if (stored->kind != updated->kind) {
        return failure("the kind of an object cannot change from {} to {}", stored->kind->name, updated->kind->name);
    }
    return decodeUnlessInvalid(*updated, validateUpdate(*updated->object, *stored->object, *updated->kind));
}

std::vector<std::string> unknownFieldsOf(std::string_view json) {
    JsonDocument document;
    return prepare(json, document).value_or(Prepared()).unknownFields;
}

} // namespace whatif
