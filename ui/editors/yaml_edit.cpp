#include "editors/yaml_edit.h"

#include "formats/json_text.h"
#include "formats/yaml.h"
#include "style/plain_text.h"

#include <QRegularExpression>

namespace whatif::ui {
namespace {

// The JSON keeps the lines of the YAML that it was made from.
int lineAtOffset(std::string_view json, std::size_t offset) {
    return 1 + static_cast<int>(std::ranges::count(json.substr(0, offset), '\n'));
}

std::size_t offsetOfField(const std::string& json, const QString& path) {
    return static_cast<std::size_t>(locateField(json, path.toStdString()) - json.data());
}

int lineOf(const std::string& json, const QString& path) {
    return lineAtOffset(json, offsetOfField(json, path));
}

// The path of an unknown field comes without its list indexes, so its name is looked for below what can be found.
int lineOfUnknown(const std::string& json, const QString& path) {
    const std::size_t from = offsetOfField(json, path);
    const std::size_t found = json.find('"' + path.section('.', -1).toStdString() + '"', from);
    return lineAtOffset(json, found == std::string::npos ? from : found);
}

std::optional<YamlProblem> problemInPatch(const QJsonObject& patch, const std::string& json) {
    for (const QString path : {"apiVersion", "kind", "metadata.name", "metadata.namespace", "metadata.uid",
                               "metadata.resourceVersion", "metadata.creationTimestamp", "status"}) {
        if (!valueAt(patch, path.split('.')).isUndefined()) {
            return YamlProblem{lineOf(json, path), Tr::tr("A patch cannot change %1.").arg(path)};
        }
    }
    const QString text = QString::fromStdString(compactText(patch));
    if (const auto digest = QRegularExpression("scrubbed:[0-9a-f]+").match(text); digest.hasMatch()) {
        return YamlProblem{
            lineAtOffset(json, json.find(digest.captured().toStdString())),
            Tr::tr("This value was scrubbed, and the patch would have to hold it. Type the real one in its place.")};
    }
    return std::nullopt;
}

} // namespace

tl::expected<Proposal, YamlProblem> proposeYamlEdit(const Cluster& cluster, const ObjectRef& object,
                                                    const QJsonObject& opened, const QString& yaml) {
    const auto json = yamlToJson(yaml.toStdString());
    if (!json) {
        return tl::unexpected(YamlProblem{json.error().line, shown(json.error().cause)});
    }
    const QJsonObject edited = parseObject(*json);
    if (edited.empty()) {
        return tl::unexpected(YamlProblem{0, Tr::tr("The text must hold one object.")});
    }
    if (const auto problem = problemInPatch(minimalPatch(opened, edited, object.kind), *json)) {
        return tl::unexpected(*problem);
    }
    if (const std::vector<std::string> unknown = unknownFieldsOf(*json); !unknown.empty()) {
        const QString path = QString::fromStdString(unknown.front());
        return tl::unexpected(
            YamlProblem{lineOfUnknown(*json, path),
                        Tr::tr("A %1 has no field %2.").arg(shown(object.kind), shown(unknown.front()))});
    }
    return proposeEdit(cluster, object, opened, edited).map_error([&](const std::string& message) {
        const auto field = QRegularExpression(R"( is invalid: \[?(([^ ]+): .*))").match(shown(message));
        return field.hasMatch() ? YamlProblem{lineOf(*json, field.captured(2)), field.captured(1)}
                                : YamlProblem{0, shown(message)};
    });
}

} // namespace whatif::ui
