#pragma once

#include "formats/input.h"
#include "formats/json.h"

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

    explicit Shelf(Input& input) : m_input(input) {}

    // What comes from here on replaces what came before, however old it is: the user named it later.
    void startSource() { m_sourceStart = m_input.objects.size(); }
    // `json` is what the object was decoded from.
    void add(LoadedObject loaded, const JsonValue& json, bool observed);
    void remove(const Name& name);
    // Null when there is no such object.
    const std::string* jsonOf(const Name& name) const;

    // Takes out what was replaced, and warns of copies that differed.
    void settle();

private:
    struct Copy {
        std::size_t index = 0;
        std::int64_t revision = 0;
    };

    Input& m_input;
    std::unordered_map<std::string, Copy> m_observed;
    std::unordered_map<std::string, Copy> m_declared;
    std::vector<std::size_t> m_replaced;
    std::vector<std::string> m_conflicts;
    std::size_t m_sourceStart = 0;
};

} // namespace whatif
