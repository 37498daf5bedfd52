#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

// What Kubernetes knows about the fields of the kinds that are read: enough to check types, notice unknown fields,
// scrub, merge lists by key and see through defaults.
namespace whatif {

struct FieldSchema;

struct Schema {
    enum class Form : std::uint8_t {
        Any,
        String,
        Secret, // a string that is replaced by its digest
        Int32,
        Int64,
        Number,
        Boolean,
        IntOrString,
        Quantity,
        Time,
        Deadline, // a time that may not have come yet
        Omitted,  // known, and dropped on reading
        List,
        Map,
        Record
    };

    Form form = Form::Any;
    std::string_view name;
    const Schema* element = nullptr; // of a list or a map
    std::vector<FieldSchema> fields;
    bool open = false; // a record with more fields than those listed

    const FieldSchema* field(std::string_view fieldName) const;
    // The schema of a member or an element; Any when nothing is known of it.
    const Schema& child(std::string_view key) const;
};

struct FieldSchema {
    std::string_view name;
    const Schema* schema = nullptr;
    std::string_view defaultValue;
    bool zeroMatters = false; // 0, false or {} means something other than leaving the field out
    bool merges = false;      // a strategic patch merges this list instead of replacing it
    std::string_view mergeKey;
    bool atomic = false;      // a strategic patch replaces this map instead of merging it
    bool retainsKeys = false; // a union: apply clears the members that the manifest leaves out
};

// Any for an unknown name.
const Schema& schemaNamed(std::string_view name);

struct RecordDefinition {
    std::string_view name;
    std::string_view fields;
};

std::span<const RecordDefinition> recordDefinitions();

} // namespace whatif
