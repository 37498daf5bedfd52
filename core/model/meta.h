#pragma once

#include "model/labels.h"
#include "model/time.h"

#include <memory>

namespace whatif {

// A 32-bit index into one of a cluster's tables. An index is never reused, so it means the same in every fork.
template <class T>
struct Id {
    static constexpr std::uint32_t none = 0xFFFFFFFF;
    std::uint32_t index = none;

    bool valid() const { return index != none; }
    auto operator<=>(const Id&) const = default;
};

using NodeId = Id<struct Node>;
using PodId = Id<struct Pod>;
using WorkloadId = Id<struct Workload>;
using BudgetId = Id<struct Budget>;

// An object's scrubbed JSON as compact text. Null for what the simulation made up itself.
using JsonText = std::shared_ptr<const std::string>;

// The owner reference marked as controller.
struct OwnerRef {
    Symbol group; // "apps" for apps/v1
    Symbol kind;
    Symbol name;

    bool empty() const { return kind.empty(); }
    bool operator==(const OwnerRef&) const = default;
};

struct Meta {
    Symbol name;
    Symbol ns; // empty for cluster-scoped kinds
    Labels labels;
    OwnerRef controller;
    Seconds created = 0;
    bool deleting = false;
    bool observed = false; // it has a UID, so it was read from a cluster rather than written as a manifest
    JsonText json;

    std::string qualifiedName() const { return ns.empty() ? name.str() : fmt::format("{}/{}", ns, name); }
};

// A count or a percentage, as in maxUnavailable.
struct IntOrPercent {
    std::int32_t value = 0;
    bool percent = false;

    std::int32_t roundedUp(std::int32_t total) const { return scaled(total, 99); }
    std::int32_t roundedDown(std::int32_t total) const { return scaled(total, 0); }
    std::string str() const { return fmt::format("{}{}", value, percent ? "%" : ""); }
    bool operator==(const IntOrPercent&) const = default;

private:
    std::int32_t scaled(std::int64_t total, std::int64_t bias) const {
        return percent ? static_cast<std::int32_t>((total * value + bias) / 100) : value;
    }
};

} // namespace whatif
