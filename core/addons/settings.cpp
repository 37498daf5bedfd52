#include "addons/addon.h"
#include "formats/text_file.h"
#include "model/cluster.h"
#include "model/language.h"
#include "model/text.h"

#include <algorithm>
#include <cmath>

namespace whatif {
namespace {

const AddonSetting enabledSetting{.key = "enabled", .type = AddonSetting::Type::Boolean};

std::string_view beforeDot(std::string_view key) {
    return key.substr(0, key.find('.'));
}

Result<const AddonSetting*> findSetting(const Addon& addon, std::string_view key) {
    std::vector<std::string> known{"enabled"};
    for (const AddonSetting& setting : addon.settings) {
        const bool family = beforeDot(setting.key) != setting.key;
        if (spelledAlike(beforeDot(setting.key), beforeDot(key)) && family == (beforeDot(key) != key) &&
            !key.ends_with('.')) {
            return &setting;
        }
        known.emplace_back(setting.key);
    }
    if (spelledAlike(key, enabledSetting.key)) {
        return &enabledSetting;
    }
    return failure("the settings of {} are {}, not {}.{}", addon.name, listSome(known, known.size()), key,
                   didYouMean(key, known));
}

// As it is stored. A failure is a predicate whose subject is the key.
Result<std::string> settingValue(const AddonSetting& setting, std::string_view value) {
    constexpr std::int64_t largest = 1'000'000'000;
    const auto unless = [&](bool valid, std::string_view wanted) {
        return valid ? Result<std::string>(value) : failure("takes {}, not \"{}\"", wanted, value);
    };
    const auto isOneOf = [&](std::initializer_list<std::string_view> words) {
        return std::ranges::count(words, lowercase(value)) > 0;
    };
    switch (setting.type) {
    case AddonSetting::Type::Boolean:
        if (isOneOf({"true", "yes", "on", "1"})) {
            return "true";
        }
        return isOneOf({"false", "no", "off", "0"}) ? "false" : unless(false, say("true or false"));
    case AddonSetting::Type::Integer:
        return unless(parseInteger(value) >= 0 && parseInteger(value) <= largest,
                      say("a whole number from 0 to 1000000000"));
    case AddonSetting::Type::Number:
        return unless(parseReal(value) >= 0.0, say("a number that is not negative"));
    case AddonSetting::Type::Duration:
        return unless(parseDuration(value).has_value(), say("a duration such as 90s or 10m"));
    case AddonSetting::Type::Choice: {
        const auto chosen =
            std::ranges::find_if(setting.choices, [&](std::string_view each) { return spelledAlike(each, value); });
        return chosen != setting.choices.end() ? std::string(*chosen)
                                               : unless(false, joinEach(setting.choices, say(" or "), std::identity()));
    }
    default:
        return std::string(value);
    }
}

Result<void> checkBeyondType(const AddonSetting& setting, std::string_view stored) {
    return setting.check != nullptr ? setting.check(stored) : Result<void>();
}

Result<void> chooseOneByFlag(AddonChoices& choices, std::string_view text) {
    const std::size_t equals = text.find('=');
    const std::size_t dot = text.substr(0, equals).find('.');
    if (dot == std::string_view::npos) {
        return failure("a setting is written ADDON.KEY=VALUE, not \"{}\"", text);
    }
    const std::string_view key = text.substr(dot + 1, equals - dot - 1);
    const std::string value(text.substr(equals + 1));
    return findAddon(text.substr(0, dot)).and_then([&](const Addon* addon) {
        choices[std::string(addon->name)].try_emplace("enabled", "true");
        return (isFileSetting(*addon, key) ? readTextFile(value) : value).and_then([&](const std::string& content) {
            return content.empty() && !value.empty() ? failure("{}: the file {} is empty", key, value)
                                                     : chooseSetting(choices, *addon, key, content);
        });
    });
}

} // namespace

bool isFileSetting(const Addon& addon, std::string_view key) {
    const auto setting = findSetting(addon, key);
    return setting && (*setting)->type == AddonSetting::Type::File;
}

Result<void> checkSetting(const AddonSetting& setting, std::string_view value) {
    return settingValue(setting, value).and_then([&](const std::string& stored) {
        return checkBeyondType(setting, stored);
    });
}

Result<void> chooseSetting(AddonChoices& choices, const Addon& addon, std::string_view key, std::string_view value) {
    return findSetting(addon, key).and_then([&](const AddonSetting* setting) -> Result<void> {
        const Result<std::string> stored = settingValue(*setting, value);
        if (!stored) {
            return tl::unexpected(fmt::format("{} {}", key, stored.error()));
        }
        if (const auto checked = checkBeyondType(*setting, *stored); !checked) {
            return failure("{}: {}", key, checked.error());
        }
        const std::string proper = fmt::format("{}{}", beforeDot(setting->key), key.substr(beforeDot(key).size()));
        choices[std::string(addon.name)][proper] = *stored;
        return {};
    });
}

Result<void> chooseByFlag(AddonChoices& choices, std::string_view value, bool enabled) {
    if (enabled && value.find('=') != std::string_view::npos) {
        return chooseOneByFlag(choices, value);
    }
    for (const std::string& name : split(value, ',')) {
        const auto addon = findAddon(name);
        if (!addon) {
            return tl::unexpected(addon.error());
        }
        choices[std::string((*addon)->name)]["enabled"] = enabled ? "true" : "false";
    }
    return {};
}

AddonSettings::AddonSettings(const Cluster& cluster, std::string_view addon)
    : m_addon(&*std::ranges::find(allAddons(), addon, &Addon::name)), m_choices(cluster.settings().addons) {}

const AddonChoices::mapped_type& AddonSettings::given() const {
    static const AddonChoices::mapped_type nothing;
    return m_choices && m_choices->contains(m_addon->name) ? m_choices->find(m_addon->name)->second : nothing;
}

bool AddonSettings::enabled() const {
    return isGiven("enabled") ? isOn("enabled") : m_addon->onByDefault;
}

bool AddonSettings::isGiven(std::string_view key) const {
    return given().contains(key);
}

std::string AddonSettings::text(std::string_view key) const {
    if (const auto found = given().find(key); found != given().end()) {
        return found->second;
    }
    if (key == enabledSetting.key) {
        return m_addon->onByDefault ? "true" : "false";
    }
    return std::string(findSetting(*m_addon, key).value()->fallback);
}

std::int64_t AddonSettings::integer(std::string_view key) const {
    return parseInteger(text(key)).value_or(0);
}

double AddonSettings::number(std::string_view key) const {
    return parseReal(text(key)).value_or(0);
}

Seconds AddonSettings::duration(std::string_view key) const {
    return parseDuration(text(key)).value_or(0);
}

std::map<std::string, std::string> AddonSettings::family(std::string_view prefix) const {
    std::map<std::string, std::string> members;
    for (const auto& [key, value] : given()) {
        if (beforeDot(key) == prefix && key != prefix) {
            members[key.substr(prefix.size() + 1)] = value;
        }
    }
    return members;
}

} // namespace whatif
