#include "editors/json_edits.h"

#include "formats/schema.h"

#include <QJsonDocument>

namespace whatif::ui {
namespace {

QJsonObject diffObjects(const QJsonObject& before, const QJsonObject& after, const Schema& schema);

// What tells apart the elements of a list that a patch merges: each one's merge key, or the string itself.
QJsonArray identitiesOf(const QJsonArray& list, const QString& mergeKey) {
    QJsonArray identities;
    for (const auto& element : list) {
        identities << (mergeKey.isEmpty() ? QJsonValue(element) : QJsonObject{{mergeKey, element[mergeKey]}});
    }
    return identities;
}

qsizetype indexIn(const QJsonArray& list, const QJsonValue& value) {
    return std::find(list.begin(), list.end(), value) - list.begin();
}

bool areDistinct(const QJsonArray& identities) {
    for (qsizetype index = 0; index < identities.size(); ++index) {
        if (indexIn(identities, identities[index]) != index) {
            return false;
        }
    }
    return true;
}

void diffMergedList(QJsonObject& patch, const QString& name, const QJsonArray& before, QJsonArray after,
                    const FieldSchema& field) {
    const QString mergeKey = QString::fromUtf8(field.mergeKey);
    const QJsonArray oldIdentities = identitiesOf(before, mergeKey);
    const QJsonArray newIdentities = identitiesOf(after, mergeKey);
    if (!mergeKey.isEmpty() && !(areDistinct(oldIdentities) && areDistinct(newIdentities))) {
        // Such as a hard and a soft spread by one topology key, which a merge would fold into one.
        patch[name] = after << QJsonObject{{"$patch", "replace"}};
        return;
    }
    QJsonArray changes;
    QJsonArray dropped;
    QJsonArray kept;
    for (const auto& identity : oldIdentities) {
        if (newIdentities.contains(identity)) {
            kept << identity;
        } else if (mergeKey.isEmpty()) {
            dropped << identity;
        } else {
            changes << withValueAt(identity.toObject(), {"$patch"}, "delete");
        }
    }
    for (qsizetype index = 0; index < after.size(); ++index) {
        const qsizetype old = indexIn(oldIdentities, newIdentities[index]);
        if (old == before.size()) {
            changes << after.at(index);
        } else if (before[old] != after.at(index)) {
            const QJsonObject element = after.at(index).toObject();
            changes << withValueAt(diffObjects(before[old].toObject(), element, *field.schema->element), {mergeKey},
                                   element[mergeKey]);
        }
    }
    patch.insert(name, unlessEmpty(changes));
    patch.insert("$deleteFromPrimitiveList/" + name, unlessEmpty(dropped));
    // Without this a new element goes first, which matters to init containers and to environment variables.
    if (kept != newIdentities && !kept.empty()) {
        patch["$setElementOrder/" + name] = newIdentities;
    }
}

QJsonObject diffObjects(const QJsonObject& before, const QJsonObject& after, const Schema& schema) {
    QJsonObject patch;
    for (const QString& name : before.keys()) {
        if (!after.contains(name)) {
            patch[name] = QJsonValue::Null;
        }
    }
    for (const QString& name : after.keys()) {
        const QJsonValue old = before[name];
        const QJsonValue now = after[name];
        if (old == now || (old.isUndefined() && now.isNull())) {
            continue;
        }
        const FieldSchema* field = schema.field(name.toStdString());
        if (old.isObject() && now.isObject() && (field == nullptr || !field->atomic)) {
            patch.insert(name,
                         unlessEmpty(diffObjects(old.toObject(), now.toObject(), schema.child(name.toStdString()))));
        } else if (field != nullptr && field->merges && now.isArray() && !old.toArray().empty()) {
            diffMergedList(patch, name, old.toArray(), now.toArray(), *field);
        } else {
            patch[name] = now;
        }
    }
    return patch;
}

} // namespace

QJsonObject parseObject(std::string_view json) {
    return QJsonDocument::fromJson(QByteArray(json.data(), std::ssize(json))).object();
}

std::string compactText(const QJsonObject& object) {
    return QJsonDocument(object).toJson(QJsonDocument::Compact).toStdString();
}

QJsonValue valueAt(QJsonValue root, const QStringList& path) {
    for (const QString& name : path) {
        root = root.toObject().value(name);
    }
    return root;
}

QJsonObject withValueAt(QJsonObject root, const QStringList& path, const QJsonValue& value) {
    const QString& name = path.front();
    root.insert(name,
                path.size() == 1 ? value : unlessEmpty(withValueAt(root.value(name).toObject(), path.mid(1), value)));
    return root;
}

QJsonValue unlessEmpty(const QJsonValue& value) {
    const bool empty = value == QJsonObject() || value == QJsonArray() || value == QString("");
    return empty ? absent : value;
}

QJsonObject minimalPatch(const QJsonObject& before, const QJsonObject& after, std::string_view record) {
    return diffObjects(before, after, schemaNamed(record));
}

bool patchesCollide(const QJsonObject& one, const QJsonObject& other) {
    return std::ranges::any_of(one.keys(), [&](const QString& name) {
        return one[name].isObject() && other[name].isObject()
                   ? patchesCollide(one[name].toObject(), other[name].toObject())
                   : other.contains(name);
    });
}

} // namespace whatif::ui
