#include "formats/canonical.h"

#include "formats/conform.h"

#include <algorithm>

namespace whatif {
namespace {

using Form = Schema::Form;
using Type = JsonValue::Type;

std::string_view defaultPullPolicy(std::string_view image) {
    const std::size_t digest = image.find('@');
    const std::string_view name = image.substr(0, digest);
    const bool tagged = name.find(':', name.rfind('/') + 1) != std::string_view::npos;
    const bool latest = name.ends_with(":latest") || (!tagged && digest == std::string_view::npos && !name.empty());
    return latest ? "Always" : "IfNotPresent";
}

std::string_view defaultOf(const JsonValue& record, const Schema& schema, const FieldSchema& field) {
    if (field.name == "imagePullPolicy") {
        return defaultPullPolicy(record["image"].text);
    }
    if (field.name == "pullPolicy" && schema.name == "ImageSource") {
        return defaultPullPolicy(record["reference"].text);
    }
    return field.defaultValue;
}

bool isZero(std::string_view text) {
    return text == "0" || text == "false" || text == "{}" || text == "\"\"";
}

// Empty for a member that is as good as absent.
std::string memberText(const JsonValue& record, const Schema& schema, const JsonValue& member) {
    if (schema.form == Form::Map) {
        return canonicalText(member, *schema.element);
    }
    std::string text = canonicalText(member, schema.child(member.key));
    if (!member.present() || text == "[]") {
        return {};
    }
    const FieldSchema* field = schema.field(member.key);
    if (field == nullptr) {
        // Without a schema, a zero is taken to matter: runAsUser: 0 does.
        return text == "\"\"" || (member.key == "readOnly" && text == "false") ? "" : text;
    }
    const std::string_view usual = defaultOf(record, schema, *field);
    const bool isDefault = !usual.empty() && usual == (member.type == Type::String ? member.text : text);
    return isDefault || (!field->zeroMatters && isZero(text)) ? "" : text;
}

std::string objectText(const JsonValue& object, const Schema& schema) {
    std::vector<std::pair<std::string_view, std::string>> members;
    for (const JsonValue& member : object) {
        // The API server keeps the deprecated serviceAccount as a copy of serviceAccountName.
        const bool alias = schema.name == "PodSpec" && member.key == "serviceAccount";
        if (alias && !object["serviceAccountName"].text.empty()) {
            continue;
        }
        if (std::string text = memberText(object, schema, member); !text.empty()) {
            members.emplace_back(alias ? "serviceAccountName" : member.key, std::move(text));
        }
    }
    std::ranges::sort(members);
    std::string text = "{";
    for (const auto& [key, value] : members) {
        appendQuoted(text, key);
        text.append(value).push_back(',');
    }
    return text + '}';
}

} // namespace

std::string canonicalText(const JsonValue& value, const Schema& schema) {
    if (schema.form == Form::Quantity) {
        return std::to_string(quantityIn(value).value_or(Quantity()).milli());
    }
    if (value.type == Type::Map) {
        return objectText(value, schema);
    }
    if (value.type == Type::List) {
        std::string text = "[";
        for (const JsonValue& element : value) {
            text.append(canonicalText(element, schema.child({}))).push_back(',');
        }
        return text + ']';
    }
    return !value.present() && schema.form == Form::String ? "\"\"" : value.compact();
}

std::string canonicalMember(const JsonValue& record, const Schema& schema, std::string_view name) {
    return memberText(record, schema, record[name]);
}

std::uint64_t stableHash(std::string_view text) {
    std::uint64_t hash = 0xCBF29CE484222325;
    for (const char byte : text) {
        hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001B3;
    }
    return hash;
}

} // namespace whatif
