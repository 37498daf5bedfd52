#pragma once

#include "formats/json.h"

#include <QJsonArray>
#include <QJsonObject>

// The JSON that forms read and write, and the patch between two versions of it.
namespace whatif::ui {

// Unlike null, this takes a member out of its object.
inline const QJsonValue absent{QJsonValue::Undefined};

QJsonObject parseObject(std::string_view json);
std::string compactText(const QJsonObject& object);

QJsonValue valueAt(QJsonValue root, const QStringList& path);
// An absent value also takes away the objects that it leaves empty.
QJsonObject withValueAt(QJsonObject root, const QStringList& path, const QJsonValue& value);
QJsonValue unlessEmpty(const QJsonValue& value);

// Hands the object to one of the engine's decoders.
template <class Decode>
auto decoded(const QJsonValue& object, const Decode& decode) {
    JsonDocument document;
    const JsonValue* parsed = object.isObject() ? document.parse(compactText(object.toObject())) : nullptr;
    return decode(parsed != nullptr ? *parsed : JsonValue());
}

// The least strategic merge patch that turns one into the other. `record` names their schema, such as "Deployment".
QJsonObject minimalPatch(const QJsonObject& before, const QJsonObject& after, std::string_view record);
// Whether two patches of one object write the same field.
bool patchesCollide(const QJsonObject& one, const QJsonObject& other);

} // namespace whatif::ui
