#include "model/resources.h"

#include "model/names.h"

#include <algorithm>
#include <array>

namespace whatif {
namespace {

constexpr std::int64_t largestAmount = std::int64_t{1} << 53;

// Wraps instead of overflowing, so that removing a pod always undoes adding it.
void accumulate(std::int64_t& total, std::int64_t amount) {
    total = static_cast<std::int64_t>(static_cast<std::uint64_t>(total) + static_cast<std::uint64_t>(amount));
}

std::string formatBytes(std::int64_t bytes) {
    static constexpr std::array<std::string_view, 5> suffixes{"Ki", "Mi", "Gi", "Ti", "Pi"};
    if (bytes < 1024) {
        return fmt::format("{}", bytes);
    }
    double scaled = static_cast<double>(bytes) / 1024;
    std::size_t suffix = 0;
    for (; scaled >= 1024 && suffix + 1 < suffixes.size(); ++suffix) {
        scaled /= 1024;
    }
    return fmt::format("{:.{}g}{}", scaled, scaled >= 999.5 ? 4 : 3, suffixes[suffix]);
}

} // namespace

std::optional<Quantity> ResourceList::find(Symbol name) const {
    const auto found = std::ranges::find(m_entries, name, &Entry::name);
    return found == m_entries.end() ? std::nullopt : std::optional(found->amount);
}

void ResourceList::set(Symbol name, Quantity amount) {
    const auto place = std::ranges::lower_bound(m_entries, name, {}, &Entry::name);
    if (place != m_entries.end() && place->name == name) {
        place->amount = amount;
    } else {
        m_entries.insert(place, {name, amount});
    }
}

void ResourceList::add(const ResourceList& other) {
    for (const auto& [name, amount] : other) {
        set(name, amountOf(name) + amount);
    }
}

void ResourceList::raiseTo(const ResourceList& other) {
    for (const auto& [name, amount] : other) {
        set(name, std::max(amount, amountOf(name)));
    }
}

void ResourceList::fillFrom(const ResourceList& defaults) {
    for (const auto& [name, amount] : defaults) {
        if (!has(name)) {
            set(name, amount);
        }
    }
}

Resources Resources::from(const ResourceList& list) {
    Resources resources;
    for (const auto& [name, quantity] : list) {
        const auto amount =
            std::clamp<std::int64_t>(name == names::cpu ? quantity.milli() : quantity.units(), 0, largestAmount);
        if (name == names::cpu) {
            resources.cpu = amount;
        } else if (name == names::memory) {
            resources.memory = amount;
        } else if (name == names::ephemeralStorage) {
            resources.ephemeralStorage = amount;
        } else if (name == names::pods) {
            resources.pods = amount;
        } else if (amount != 0) {
            resources.extended.push_back({name, amount});
        }
    }
    return resources;
}

std::int64_t Resources::amountOf(Symbol name) const {
    if (name == names::cpu) {
        return cpu;
    }
    if (name == names::memory) {
        return memory;
    }
    if (name == names::ephemeralStorage) {
        return ephemeralStorage;
    }
    if (name == names::pods) {
        return pods;
    }
    const auto found = std::ranges::find(extended, name, &Extended::name);
    return found == extended.end() ? 0 : found->amount;
}

void Resources::add(const Resources& other, int sign) {
    accumulate(cpu, sign * other.cpu);
    accumulate(memory, sign * other.memory);
    accumulate(ephemeralStorage, sign * other.ephemeralStorage);
    accumulate(pods, sign * other.pods);
    for (const auto& [name, amount] : other.extended) {
        auto place = std::ranges::lower_bound(extended, name, {}, &Extended::name);
        if (place == extended.end() || place->name != name) {
            place = extended.insert(place, {name, 0});
        }
        accumulate(place->amount, sign * amount);
        if (place->amount == 0) {
            extended.erase(place);
        }
    }
}

std::string formatAmount(Symbol resource, std::int64_t amount) {
    if (resource == names::cpu) {
        return amount % 1000 == 0 ? fmt::format("{}", amount / 1000) : fmt::format("{}m", amount);
    }
    const bool bytes =
        resource == names::memory || resource == names::ephemeralStorage || resource.str().starts_with("hugepages-");
    return bytes ? formatBytes(amount) : fmt::format("{}", amount);
}

} // namespace whatif
