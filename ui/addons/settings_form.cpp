#include "addons/addon_forms.h"
#include "addons/addon_steps.h"
#include "addons/addon_words.h"
#include "document/document.h"
#include "editors/fields.h"
#include "model/language.h"
#include "style/plain_text.h"

namespace whatif::ui {
namespace {

using SettingType = AddonSetting::Type;
using SettingValues = std::map<std::string, std::string>;

// "max" for max.GROUP, and nothing for a plain key.
std::string familyOf(const AddonSetting& setting) {
    const std::size_t dot = setting.key.find('.');
    return dot == std::string_view::npos ? "" : std::string(setting.key.substr(0, dot));
}

TextRule ruleFor(const AddonSetting& setting) {
    return [&setting](std::string_view value) {
        const Result<void> checked = checkSetting(setting, value);
        return checked ? std::string() : checked.error();
    };
}

Input* familyInput(const Cluster& cluster, const AddonSetting& setting) {
    const auto makeRow = [&cluster, &setting] {
        const QString key = shown(setting.key);
        auto* row = new RecordInput;
        row->addLine({}, {"name"},
                     textInput({.name = Tr::tr("Name for %1").arg(key),
                                .placeholder = key.section('.', 1).toLower(),
                                .required = true,
                                .suggestions = [&cluster] { return poolNames(cluster); }}));
        row->addBeside({"value"},
                       textInput({.name = key, .required = true, .rule = ruleFor(setting), .characters = 6}));
        return row;
    };
    return new ListInput({.makeRow = makeRow, .addText = Tr::tr("Another")});
}

Input* settingInput(const Cluster& cluster, const Addon& addon, const AddonSetting& setting) {
    const QString key = shown(setting.key);
    if (!familyOf(setting).empty()) {
        return familyInput(cluster, setting);
    }
    if (setting.type == SettingType::File) {
        const bool given = AddonSettings(cluster, addon.name).isGiven(setting.key);
        return fileInput(key, given ? Tr::tr("another file") : Tr::tr("no file"));
    }
    std::vector<Choice> choices;
    for (const std::string_view choice :
         setting.type == SettingType::Boolean ? std::vector<std::string_view>{"true", "false"} : setting.choices) {
        choices.push_back({shown(choice), shown(choice)});
    }
    return !choices.empty() ? choiceInput(key, choices)
                            : textInput({.name = key,
                                         .placeholder = shown(setting.fallback),
                                         .rule = ruleFor(setting),
                                         .characters = setting.type == SettingType::Text ? 20 : 9});
}

QJsonObject settingsInForce(const Cluster& cluster, const Addon& addon) {
    const AddonSettings settings(cluster, addon.name);
    QJsonObject values{{"enabled", settings.enabled()}};
    for (const AddonSetting& setting : addon.settings) {
        if (const std::string family = familyOf(setting); !family.empty()) {
            QJsonArray members;
            for (const auto& [name, value] : settings.family(family)) {
                members << QJsonObject{{"name", shown(name)}, {"value", shown(value)}};
            }
            values[shown(setting.key)] = members;
        } else if (setting.type != SettingType::File) {
            values[shown(setting.key)] = shown(settings.text(setting.key));
        }
    }
    return values;
}

// A field that is left empty stands for its default.
SettingValues flattened(const QJsonObject& values, const Addon& addon) {
    SettingValues flat{{"enabled", values["enabled"].toBool() ? "true" : "false"}};
    for (const AddonSetting& setting : addon.settings) {
        const QJsonValue value = values[shown(setting.key)];
        if (familyOf(setting).empty()) {
            flat[std::string(setting.key)] = value.toString(shown(setting.fallback)).toStdString();
        }
        for (const QJsonValue member : value.toArray()) {
            flat[familyOf(setting) + '.' + member["name"].toString().toStdString()] =
                member["value"].toString().toStdString();
        }
    }
    return flat;
}

SettingChanges changesBetween(SettingValues opened, SettingValues edited) {
    for (const auto& [key, value] : opened) {
        edited.try_emplace(key);
    }
    SettingChanges changes;
    std::ranges::copy_if(edited, std::back_inserter(changes),
                         [&](const auto& setting) { return opened[setting.first] != setting.second; });
    std::ranges::stable_partition(changes, [](const auto& change) { return change.first == "enabled"; });
    return changes;
}

Proposal proposeEntries(const std::vector<StepEntry>& now, const std::vector<StepEntry>& wanted, bool enabled) {
    if (wanted == now) {
        return {};
    }
    Proposal proposal{.entries = wanted};
    for (const StepEntry& entry : wanted) {
        if (std::ranges::count(now, entry) == 0) {
            proposal.steps.push_back(entry.step);
        }
    }
    const QString place = wanted.size() > now.size()
                              ? Tr::tr("It goes ahead of the other steps. Drag it down to start later.")
                              : Tr::tr("This edits the step that sets it now.");
    proposal.note = enabled ? Note{place} : Note{Tr::tr("The add-on is off, so it will do nothing."), Tone::Warning};
    return proposal;
}

} // namespace

void openSettingsForm(const EditContext& context, const Addon& addon) {
    auto* dialog = new StepDialog(
        context, shown(translated(addon.title)),
        Tr::tr("These settings are the simulation's. The add-on's own objects are read from the cluster."));
    const Cluster& cluster = dialog->cluster();
    auto* form = new RecordInput;
    form->addLine({}, {"enabled"}, switchInput(Tr::tr("Switched on")));
    for (const AddonSetting& setting : addon.settings) {
        form->addLine(shown(setting.key), {shown(setting.key)}, settingInput(cluster, addon, setting));
        form->addHelp(shown(translated(setting.help)));
    }
    dialog->openWith(form, settingsInForce(cluster, addon),
                     [document = context.document, &addon](const QJsonObject& opened, const QJsonObject& edited) {
                         return withSettings(document->entries(), document->options(), addon,
                                             changesBetween(flattened(opened, addon), flattened(edited, addon)))
                             .map([&](const std::vector<StepEntry>& wanted) {
                                 return proposeEntries(document->entries(), wanted, edited["enabled"].toBool());
                             });
                     });
}

} // namespace whatif::ui
