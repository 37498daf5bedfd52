#include "addons/addon_steps.h"

#include "addons/capacity/turnover.h"
#include "document/document.h"
#include "model/language.h"
#include "model/text.h"
#include "style/plain_text.h"

namespace whatif::ui {
namespace {

using Entries = std::vector<StepEntry>;

bool givesKey(const std::string& word, const std::string& key) {
    const std::size_t equals = word.find('=');
    return equals != std::string::npos && spelledAlike(word.substr(0, equals), key);
}

bool setsKey(const StepEntry& entry, const Addon& addon, const std::string& key) {
    const Step& step = entry.step;
    return entry.enabled && step.verb == "configure" && !step.operands.empty() &&
           findAddon(step.operands.front()) == &addon &&
           std::ranges::any_of(step.operands, [&](const std::string& word) { return givesKey(word, key); });
}

std::string valueWithoutSteps(const Options& options, const Addon& addon, const std::string& key) {
    if (const auto given = options.addons.find(addon.name);
        given != options.addons.end() && given->second.contains(key)) {
        return given->second.at(key);
    }
    if (key == "enabled") {
        return addon.onByDefault ? "true" : "false";
    }
    const auto setting = std::ranges::find(addon.settings, key, &AddonSetting::key);
    return setting != addon.settings.end() ? std::string(setting->fallback) : std::string();
}

// A step that is left with nothing to say goes.
Result<void> rewriteKey(Entries& entries, Entries::iterator entry, const std::string& key, const std::string& value) {
    std::vector<std::string> words = entry->step.words;
    std::erase_if(words, [&](const std::string& word) { return givesKey(word, key); });
    if (!value.empty()) {
        words.push_back(key + '=' + value);
    }
    return makeStep(words, {.ns = entry->step.ns, .files = entry->step.files}).map([&](Step step) {
        entry->step = std::move(step);
        if (entry->step.operands.size() == 1) {
            entries.erase(entry);
        }
    });
}

void replaceEntries(Document& document, const Result<Entries>& entries, const QString& action) {
    if (entries) {
        document.setEntries(*entries, action);
    } else {
        emit document.problemFound(shownLines(entries.error()));
    }
}

} // namespace

Result<Entries> withSettings(Entries entries, const Options& options, const Addon& addon,
                             const SettingChanges& changes) {
    std::vector<std::string> words{"configure", std::string(addon.name)};
    for (const auto& [key, value] : changes) {
        const auto gives = [&, &wanted = key](const StepEntry& entry) { return setsKey(entry, addon, wanted); };
        const auto givers = std::ranges::count_if(entries, gives);
        const bool needless = value.empty() || (givers <= 1 && value == valueWithoutSteps(options, addon, key));
        if (givers > 0) {
            const auto last = std::prev(std::find_if(entries.rbegin(), entries.rend(), gives).base());
            if (const auto rewritten = rewriteKey(entries, last, key, needless ? "" : value); !rewritten) {
                return tl::unexpected(rewritten.error());
            }
        } else if (!needless) {
            words.push_back(fmt::format("{}={}", key, value));
        }
    }
    if (words.size() == 2) {
        return entries;
    }
    return makeStep(words).map([&](Step step) {
        const auto acts = [](const StepEntry& entry) { return entry.step.verb != "configure"; };
        entries.insert(std::ranges::find_if(entries, acts), {std::move(step)});
        return entries;
    });
}

void switchAddon(Document& document, const Addon& addon, bool on) {
    replaceEntries(document,
                   withSettings(document.entries(), document.options(), addon, {{"enabled", on ? "true" : "false"}}),
                   (on ? Tr::tr("switch on %1") : Tr::tr("switch off %1")).arg(shown(translated(addon.title))));
}

void useOnlyAutoscaler(Document& document, const Addon& chosen) {
    Result<Entries> entries = document.entries();
    for (const std::string_view name : nodeAutoscalerNames) {
        entries = entries.and_then([&](const Entries& sofar) {
            return withSettings(sofar, document.options(), **findAddon(name),
                                name == chosen.name ? SettingChanges{{"enabled", "true"}, {"all-nodes", "true"}}
                                                    : SettingChanges{{"enabled", "false"}});
        });
    }
    replaceEntries(document, entries, Tr::tr("use %1").arg(shown(chosen.title)));
}

} // namespace whatif::ui
