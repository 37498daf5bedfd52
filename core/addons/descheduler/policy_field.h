#pragma once

#include "formats/json.h"
#include "model/labels.h"

namespace whatif {

// What reading a policy has to say about it.
struct PolicyRemarks {
    std::vector<std::string> errors;  // the policy has no meaning
    std::vector<std::string> caveats; // it runs, without the part that is named
};

// A place in a DeschedulerPolicy, which no API server has checked. A value of the wrong type is an error.
class PolicyField {
public:
    using Words = std::initializer_list<std::string_view>;

    PolicyField(const JsonValue& value, std::string path, PolicyRemarks& remarks)
        : m_value(&value), m_path(std::move(path)), m_remarks(&remarks) {}

    const JsonValue& value() const { return *m_value; }
    bool present() const { return m_value->present(); }
    PolicyField operator[](std::string_view name) const;
    // The same value, called otherwise in remarks.
    PolicyField named(std::string path) const { return {*m_value, std::move(path), *m_remarks}; }
    std::vector<PolicyField> elements() const;
    // Names every other member of this map, apiVersion and kind aside, in a caveat.
    void expectOnly(Words members) const;

    bool flag(bool absent = false) const;
    std::optional<std::int64_t> integer() const;
    std::optional<std::int64_t> count() const;
    // No choices means any text.
    std::string text(Words choices = {}) const;
    std::vector<std::string> texts(Words choices = {}) const;
    std::vector<std::int64_t> integers() const;
    // Both select everything when absent. The second reads kubectl's syntax.
    Selector labelSelector() const;
    Selector selectorText() const;

    // Each takes the predicate of a sentence whose subject is the field.
    void refuse(std::string_view predicate) const;
    void caveat(std::string_view predicate) const;

private:
    bool is(JsonValue::Type type, std::string_view what) const;

    const JsonValue* m_value;
    std::string m_path;
    PolicyRemarks* m_remarks;
};

} // namespace whatif
