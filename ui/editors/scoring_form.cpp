#include "editors/scoring_form.h"

#include "editors/fields.h"
#include "editors/vocabulary.h"
#include "scheduler/profile.h"
#include "style/plain_text.h"

namespace whatif::ui {
namespace {

QJsonObject settingsOf(const Profile& profile) {
    static constexpr std::array strategies{"LeastAllocated", "MostAllocated", "RequestedToCapacityRatio"};
    QJsonObject settings{{"profile", shown(profile.settings.name)},
                         {"scoringStrategy", strategies[static_cast<std::size_t>(profile.settings.strategy)]},
                         {"percentageOfNodesToScore", profile.settings.percentageOfNodesToScore},
                         {"hardPodAffinityWeight", profile.settings.hardPodAffinityWeight}};
    for (const Plugin& plugin : defaultPlugins()) {
        const auto entry = std::ranges::find(profile.scorers, &plugin, &Profile::Entry::plugin);
        settings["weight." + shown(plugin.name)] = entry != profile.scorers.end() ? entry->weight : 0;
    }
    return settings;
}

Input* profileInput() {
    auto* card = new RecordInput;
    card->addLine(Tr::tr("Strategy"), {"scoringStrategy"},
                  choiceInput(Tr::tr("Scoring strategy"),
                              {{"LeastAllocated", Tr::tr("LeastAllocated: spread out, emptiest node first")},
                               {"MostAllocated", Tr::tr("MostAllocated: pack tightly, fullest node first")}}));
    for (const Plugin& plugin : defaultPlugins()) {
        if (const QString name = shown(plugin.name); plugin.scorer != nullptr) {
            card->addLine(pluginTitle(plugin.name), {"weight." + name},
                          numberInput(Tr::tr("Weight of %1").arg(name), 0, 100));
            card->addWords(Tr::tr("× the score of %1").arg(name));
        }
    }
    card->addLine(Tr::tr("Nodes to score"), {"percentageOfNodesToScore"},
                  numberInput(Tr::tr("Nodes to score"), 0, 100));
    card->addWords(Tr::tr("percent; 0 adapts to the cluster's size"));
    card->addLine(Tr::tr("Others' affinity"), {"hardPodAffinityWeight"},
                  numberInput(Tr::tr("Weight of required pod affinity"), 0, 100));
    card->addWords(Tr::tr("how much a running pod's required affinity draws a new pod to it"));
    return card;
}

Result<Proposal> proposeSettings(const QJsonArray& opened, const QJsonArray& edited) {
    Proposal proposal{.note = {Tr::tr("Running pods stay where they are. This steers the pods of later steps.")}};
    for (qsizetype index = 0; index < opened.size(); ++index) {
        const QJsonObject changed = minimalPatch(opened[index].toObject(), edited[index].toObject(), {});
        std::vector<std::string> words{"configure", "scheduler"};
        if (opened.size() > 1) {
            words.push_back("profile=" + opened[index].toObject().value("profile").toString().toStdString());
        }
        for (const QString& key : changed.keys()) {
            words.push_back((key + '=' + changed[key].toVariant().toString()).toStdString());
        }
        if (const auto step = makeStep(words); step && !changed.empty()) {
            proposal.steps.push_back(*step);
        }
    }
    return proposal;
}

} // namespace

void openScoringForm(const EditContext& context) {
    auto* dialog = new StepDialog(context, Tr::tr("Scheduler scoring"),
                                  Tr::tr("Of the nodes that fit, the highest score wins. Each plugin gives up to 100 "
                                         "points, times its weight here."));
    QJsonArray profiles;
    for (const Profile& profile : resolveProfiles(dialog->cluster().settings().scheduler.get())) {
        profiles << settingsOf(profile);
    }
    auto* form = new RecordInput;
    form->addLine({}, {"profiles"}, new ListInput({.makeRow = profileInput, .cardTitle = [](const QJsonValue& profile) {
                                                       return profile["profile"].toString();
                                                   }}));
    dialog->openWith(form, {{"profiles", profiles}}, [](const QJsonObject& opened, const QJsonObject& edited) {
        return proposeSettings(opened["profiles"].toArray(), edited["profiles"].toArray());
    });
}

} // namespace whatif::ui
