#pragma once

#include "formats/conform.h"

#include <initializer_list>

namespace whatif {

// A place in an object that is being validated. It words its faults as the API server does, and adds them to a list.
class Field {
public:
    using Words = std::initializer_list<std::string_view>;
    // Why the text is refused; empty when it is not.
    using Rule = std::string (*)(std::string_view text);

    Field(const JsonValue& value, std::string path, std::vector<FieldError>& errors)
        : m_value(&value), m_path(std::move(path)), m_errors(&errors) {}

    const JsonValue& value() const { return *m_value; }
    std::string_view text() const { return m_value->text; }
    bool present() const { return m_value->present(); }
    // It has no elements or members.
    bool empty() const { return m_value->empty(); }

    Field operator[](std::string_view name) const;
    // One member of a map, as path[key].
    Field entry(std::string_view key) const;
    // The elements of a list as path[0], or the members of a map as path[key].
    std::vector<Field> entries() const;
    // The same place, quoting another value.
    Field showing(const JsonValue& other) const { return {other, m_path, *m_errors}; }

    void required(std::string_view detail = {}) const;
    void invalid(std::string_view detail) const;
    void invalidAs(std::string_view shown, std::string_view detail) const;
    void forbidden(std::string_view detail) const;
    void duplicate() const;
    void unsupported(Words supported) const;
    void report(std::string cause) const;

    // Each of these passes an absent value.
    void checkOneOf(Words supported) const;
    void checkText(Rule rule) const;
    void checkNotNegative() const;
    void checkRange(std::int64_t lowest, std::int64_t highest, std::string_view detail) const;

    // Each of these refuses an absent or empty one.
    void requireOneOf(Words supported) const;
    void requireText(Rule rule = nullptr) const;

    // The keys of a map.
    void checkKeys(Rule rule) const;
    // That no two elements of a list have the same text in the member.
    void checkUnique(std::string_view member) const;
    // That a member of this record is as it was in the stored one, defaults aside.
    void checkUnchanged(std::string_view member, const JsonValue& stored, std::string_view schema) const;

private:
    std::string shown() const;

    const JsonValue* m_value;
    std::string m_path;
    std::vector<FieldError>* m_errors;
};

} // namespace whatif
