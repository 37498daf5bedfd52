#include "formats/strategic_merge.h"

#include <nlohmann/json.hpp>

#include <deque>
#include <optional>
#include <set>

namespace whatif {
namespace {

using Json = nlohmann::json;

constexpr std::string_view orderDirective = "$setElementOrder/";
constexpr std::string_view deleteDirective = "$deleteFromPrimitiveList/";

// Unwinds the recursion; it never leaves this file.
struct BadPatch {
    std::string reason;
};

const Json& memberOf(const Json& object, std::string_view name) {
    static const Json absent;
    const auto found = object.find(std::string(name));
    return found == object.end() ? absent : *found;
}

// What tells the elements of a merged list apart: the merge key, or the element itself in a list of strings.
std::string identityOf(const Json& element, const FieldSchema& list) {
    return (list.mergeKey.empty() ? element : memberOf(element, list.mergeKey)).dump();
}

struct Element {
    Json value;
    std::optional<std::size_t> storedAt; // nothing for one that the patch adds
};

// The elements that the patch names come in its order. One that it does not name stays ahead of those that it was
// ahead of, and new ones go before it.
Json interleave(std::vector<Element> named, std::vector<Element> others) {
    Json list = Json::array();
    auto other = others.begin();
    for (Element& element : named) {
        for (; other != others.end() && element.storedAt && other->storedAt < element.storedAt; ++other) {
            list.push_back(std::move(other->value));
        }
        list.push_back(std::move(element.value));
    }
    for (; other != others.end(); ++other) {
        list.push_back(std::move(other->value));
    }
    return list;
}

// A stored list from which elements are taken by identity. Two may share one, as a TCP and a UDP port do, and are
// then taken in turn.
class StoredList {
public:
    StoredList(Json list, const FieldSchema& field) : m_list(list.is_array() ? std::move(list) : Json::array()) {
        for (std::size_t index = 0; index < m_list.size(); ++index) {
            m_places[identityOf(m_list[index], field)].push_back(index);
        }
    }

    void remove(const std::string& identity) { m_places.erase(identity); }

    Element take(const std::string& identity) {
        std::deque<std::size_t>& places = m_places[identity];
        if (places.empty()) {
            return {};
        }
        const std::size_t index = places.front();
        places.pop_front();
        return {std::move(m_list[index]), index};
    }

    std::vector<Element> takeRest() {
        std::set<std::size_t> left;
        for (const auto& [identity, places] : m_places) {
            left.insert(places.begin(), places.end());
        }
        std::vector<Element> rest;
        rest.reserve(left.size());
        for (const std::size_t index : left) {
            rest.push_back({std::move(m_list[index]), index});
        }
        return rest;
    }

private:
    Json m_list;
    std::map<std::string, std::deque<std::size_t>> m_places;
};

void retainKeys(Json& target, const Json& names) {
    Json kept = Json::object();
    for (const Json& name : names) {
        if (const auto found = name.is_string() ? target.find(name.get<std::string>()) : target.end();
            found != target.end()) {
            kept[found.key()] = std::move(*found);
        }
    }
    target = std::move(kept);
}

// Gives false when nothing is left to merge.
bool obeyMapDirectives(Json& target, const Json& patch) {
    const Json& action = memberOf(patch, "$patch");
    if (!action.is_null() && action != "replace" && action != "delete") {
        throw BadPatch{fmt::format("unknown patch type: {}", action.dump())};
    }
    if (!target.is_object() || !action.is_null()) {
        target = Json::object();
    }
    if (const Json& names = memberOf(patch, "$retainKeys"); !names.is_null()) {
        for (const auto& [key, value] : patch.items()) {
            const bool listed = names.is_array() && std::find(names.begin(), names.end(), key) != names.end();
            if (!listed && !value.is_null() && !key.starts_with('$')) {
                throw BadPatch{fmt::format("invalid patch format of retainKeys: it does not list {}", key)};
            }
        }
        retainKeys(target, names);
    }
    return action != "delete";
}

void obeyListDirective(Json& target, std::string_view directive, const Json& elements, const Schema& schema) {
    const std::string name(directive.substr(directive.find('/') + 1));
    const FieldSchema* field = schema.field(name);
    if (field == nullptr || !elements.is_array() || !memberOf(target, name).is_array()) {
        return;
    }
    StoredList stored(std::move(target[name]), *field);
    std::vector<Element> named;
    for (const Json& element : elements) {
        if (directive.starts_with(deleteDirective)) {
            stored.remove(identityOf(element, *field));
        } else if (Element found = stored.take(identityOf(element, *field)); found.storedAt) {
            named.push_back(std::move(found));
        }
    }
    target[name] = interleave(std::move(named), stored.takeRest());
}

class Merger {
public:
    explicit Merger(MergeMode mode) : m_mode(mode) {}

    void mergeMap(Json& target, const Json& patch, const Schema& schema, bool isUnion) const {
        if (!obeyMapDirectives(target, patch)) {
            return;
        }
        if (isUnion && m_mode == MergeMode::Apply && !patch.empty()) {
            Json names = Json::array();
            for (const auto& member : patch.items()) {
                names.push_back(member.key());
            }
            retainKeys(target, names);
        }
        for (const auto& [key, value] : patch.items()) {
            if (value.is_null()) {
                target.erase(key);
            } else if (!key.starts_with('$')) {
                mergeMember(target[key], value, schema.field(key), schema.child(key));
            }
        }
        for (const auto& [key, value] : patch.items()) {
            if (key.starts_with(orderDirective) || key.starts_with(deleteDirective)) {
                obeyListDirective(target, key, value, schema);
            }
        }
    }

private:
    void mergeMember(Json& target, const Json& patch, const FieldSchema* field, const Schema& schema) const {
        if (field != nullptr && field->atomic) {
            target = nullptr;
        }
        if (patch.is_object()) {
            mergeMap(target, patch, schema, field != nullptr && field->retainsKeys);
        } else if (patch.is_array() && field != nullptr && field->merges) {
            mergeList(target, patch, *field);
        } else {
            target = patch;
        }
    }

    void mergeList(Json& target, const Json& patch, const FieldSchema& field) const {
        const auto replaces = [](const Json& element) { return memberOf(element, "$patch") == "replace"; };
        StoredList stored(std::any_of(patch.begin(), patch.end(), replaces) ? Json() : std::move(target), field);
        std::vector<Element> named;
        for (const Json& element : patch) {
            if (replaces(element)) {
                continue;
            }
            if (!field.mergeKey.empty() && memberOf(element, field.mergeKey).is_null()) {
                throw BadPatch{
                    fmt::format("an item of {} does not contain declared merge key: {}", field.name, field.mergeKey)};
            }
            if (memberOf(element, "$patch") == "delete") {
                stored.remove(identityOf(element, field));
            } else {
                named.push_back(stored.take(identityOf(element, field)));
                mergeElement(named.back().value, element, field);
            }
        }
        target = interleave(std::move(named), stored.takeRest());
    }

    void mergeElement(Json& target, const Json& patch, const FieldSchema& list) const {
        if (patch.is_object()) {
            mergeMap(target, patch, *list.schema->element, list.retainsKeys);
        } else {
            target = patch;
        }
    }

    MergeMode m_mode;
};

} // namespace

Result<void> strategicMerge(Json& target, const Json& patch, const Schema& schema, MergeMode mode) {
    try {
        Merger(mode).mergeMap(target, patch, schema, false);
    } catch (const BadPatch& error) {
        return tl::unexpected(error.reason);
    }
    return {};
}

} // namespace whatif
