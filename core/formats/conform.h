#pragma once

#include "formats/json.h"
#include "formats/schema.h"
#include "model/quantity.h"
#include "model/time.h"

namespace whatif {

struct FieldError {
    std::string path; // spec.containers[0].name
    std::string cause;
};

struct Conformance {
    std::optional<FieldError> error;        // the first value of a wrong type; the rest was not looked at
    std::vector<std::string> unknownFields; // spec.containers.imagee
    Seconds latestTimestamp = 0;
};

// A manifest's nulls are kept, because applying it deletes those fields.
enum class Nulls : std::uint8_t { Keep, Drop };

// Checks the types in a value, takes out its unknown fields and scrubs it.
Conformance conform(JsonValue& value, const Schema& schema, JsonDocument& document, Nulls nulls,
                    std::string_view salt = {});

// From a string or a number, exactly.
std::optional<Quantity> quantityIn(const JsonValue& value);

} // namespace whatif
