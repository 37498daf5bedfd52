#pragma once

#include "formats/loading/provenance.h"

#include <memory_resource>
#include <unordered_map>

namespace whatif {

// Puts objects into an Input, and sees to those that come more than once. Of two observed copies the newer stays.
// Manifests all stay, since they are applied in turn.
class Shelf {
public:
    struct Name {
        std::string_view kind;
        std::string_view ns;
        std::string_view name;
    };

    struct Item {
        LoadedObject loaded;
        std::string_view kind;
        Symbol ns;
        std::string key; // from keyOf(); empty for one without a name
        std::int64_t revision = 0;
        bool observed = false;
        bool hasUid = false;
    };

    Shelf(Input& input, Provenance& provenance) : m_input(input), m_provenance(provenance) {}

    static std::string keyOf(const Name& name);

    // What comes from here on replaces what came before, however old it is: the user named it later.
    void startSource() { m_sourceStart = m_input.objects.size(); }
    void makeRoom(std::size_t objects);
    void add(Item&& item);
    void remove(const Name& name);
    // Null when there is no such object.
    const std::string* jsonOf(const Name& name) const;

    // Takes out what was replaced, and warns of copies that differed.
    void settle();

private:
    struct Copy {
        std::size_t index = 0;
        std::int64_t revision = 0;
        std::size_t first = 0; // the index of the first copy
    };

    Input& m_input;
    Provenance& m_provenance;
    // One allocation for each key would leave the heap riddled with holes between the objects that stay.
    std::pmr::monotonic_buffer_resource m_arena;
    std::pmr::unordered_map<std::string_view, Copy> m_observed{&m_arena};
    std::pmr::unordered_map<std::string_view, Copy> m_declared{&m_arena};
    std::vector<std::size_t> m_replaced;
    std::vector<std::string> m_conflicts;
    std::size_t m_sourceStart = 0;
};

} // namespace whatif
