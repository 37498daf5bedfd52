#include "formats/loading/shelf.h"

#include "formats/canonical.h"
#include "formats/loading/large_pages.h"
#include "model/language.h"
#include "model/text.h"

#include <algorithm>

namespace whatif {
namespace {

// Tools order the fields differently, and a resourceVersion also moves with what is dropped on reading.
bool sameContent(const std::string& first, const std::string& second, std::string_view kind) {
    if (first == second) {
        return true;
    }
    JsonDocument document;
    const auto canonical = [&](const std::string& json) {
        JsonValue* value = document.parse(json);
        if (value == nullptr) {
            return json;
        }
        value->member("metadata").erase("resourceVersion");
        return canonicalText(*value, schemaNamed(kind));
    };
    return canonical(first) == canonical(second);
}

} // namespace

std::string Shelf::keyOf(const Name& name) {
    std::string key;
    key.reserve(name.kind.size() + name.ns.size() + name.name.size() + 2);
    key.append(name.kind).append("/").append(name.ns).append(name.ns.empty() ? "" : "/").append(name.name);
    return key;
}

void Shelf::makeRoom(std::size_t objects) {
    std::vector<LoadedObject>& held = m_input.objects;
    if (held.size() + objects > held.capacity()) {
        held.reserve(std::max(held.size() + objects, 2 * held.size()));
        preferLargePages(held);
        m_observed.reserve(held.capacity());
    }
}

void Shelf::add(Item&& item) {
    const std::size_t index = m_input.objects.size();
    m_input.objects.push_back(std::move(item.loaded));
    if (item.key.empty()) {
        return;
    }
    const bool observed = item.observed;
    Copy copy{index, item.revision, index};
    auto* key = static_cast<char*>(m_arena.allocate(item.key.size(), 1));
    const auto [entry, isNew] =
        (observed ? m_observed : m_declared).try_emplace({key, item.key.copy(key, item.key.size())}, copy);
    Copy& kept = entry->second;
    copy.first = kept.first;
    m_provenance.note({index, kept.first, item.kind, item.ns, item.revision, observed, item.hasUid});
    if (isNew) {
        return;
    }
    if (!observed || kept.index < m_sourceStart || copy.revision == 0 || copy.revision >= kept.revision) {
        std::swap(kept, copy);
    }
    if (observed) {
        m_replaced.push_back(copy.index);
    }
    const LoadedObject& winner = m_input.objects[kept.index];
    const LoadedObject& loser = m_input.objects[copy.index];
    if (!sameContent(whatif::jsonOf(winner.object), whatif::jsonOf(loser.object), item.kind)) {
        m_conflicts.push_back(
            say("{} from {}:{} over {}:{}", entry->first, winner.file, winner.line, loser.file, loser.line));
    }
}

void Shelf::remove(const Name& name) {
    for (auto* copies : {&m_observed, &m_declared}) {
        if (const auto removed = copies->extract(keyOf(name))) {
            m_replaced.push_back(removed.mapped().index);
        }
    }
}

const std::string* Shelf::jsonOf(const Name& name) const {
    for (const auto* copies : {&m_observed, &m_declared}) {
        if (const auto found = copies->find(keyOf(name)); found != copies->end()) {
            return &whatif::jsonOf(m_input.objects[found->second.index].object);
        }
    }
    return nullptr;
}

void Shelf::settle() {
    if (m_replaced.empty() && m_conflicts.empty()) {
        return;
    }
    std::ranges::sort(m_replaced);
    const LoadedObject* first = m_input.objects.data();
    std::erase_if(m_input.objects, [&](const LoadedObject& each) {
        return std::ranges::binary_search(m_replaced, static_cast<std::size_t>(&each - first));
    });
    if (!m_conflicts.empty()) {
        m_input.warnings.push_back(
            printable(say("{} came again with other content. Took {}", counted(std::ssize(m_conflicts), "object"),
                          listSome(m_conflicts, 2))));
    }
}

} // namespace whatif
