#include "formats/json_text.h"

#include "formats/limits.h"
#include "model/language.h"

#include <QJsonDocument>
#include <fmt/core.h>

#include <algorithm>
#include <optional>
#include <utility>

namespace whatif {
namespace {

// The length of the string that the text starts with, quotes included; all of the text when it is not closed.
std::size_t stringLength(std::string_view json) {
    for (std::size_t quote = json.find('"', 1); quote != std::string_view::npos; quote = json.find('"', quote + 1)) {
        const std::size_t backslashes = quote - 1 - json.find_last_not_of('\\', quote - 1);
        if (backslashes % 2 == 0) {
            return quote + 1;
        }
    }
    return json.size();
}

struct Extent {
    std::size_t length = 0;
    std::size_t depth = 0;
};

Extent measureContainer(std::string_view json) {
    Extent extent;
    std::size_t depth = 0;
    do {
        const char c = json[extent.length];
        extent.length += c == '"' ? stringLength(json.substr(extent.length)) : 1;
        if (c == '{' || c == '[') {
            extent.depth = std::max(extent.depth, ++depth);
        } else if (c == '}' || c == ']') {
            --depth;
        }
    } while (depth > 0 && extent.length < json.size());
    return extent;
}

bool isContainer(std::string_view json) {
    return json.starts_with('{') || json.starts_with('[');
}

class Cursor {
public:
    explicit Cursor(std::string_view json) : m_rest(skipBlanks(json)), m_passed(m_rest.data()) {}

    const char* position() const { return m_rest.data(); }
    // The end of what was last taken, before the blanks that follow it.
    const char* passed() const { return m_passed; }
    bool atEnd() const { return m_rest.empty(); }
    bool sees(char c) const { return m_rest.starts_with(c); }

    bool accept(char c) { return sees(c) && !take(1).empty(); }

    std::string_view value() {
        if (isContainer(m_rest)) {
            return take(measureContainer(m_rest).length);
        }
        return take(sees('"') ? stringLength(m_rest) : m_rest.find_first_of(",]} \t\r\n"));
    }

    // A member's name as written, leaving the cursor at its value.
    std::optional<std::string_view> key() {
        const std::string_view quoted = sees('"') ? value() : std::string_view();
        return quoted.size() >= 2 && accept(':') ? std::optional(quoted.substr(1, quoted.size() - 2)) : std::nullopt;
    }

    SyntaxError expected(std::string_view what) const {
        return atEnd() ? SyntaxError{m_passed, say("the JSON ends too early: the file may have been cut short")}
                       : SyntaxError{position(), say("invalid JSON: expected {}", what)};
    }

private:
    std::string_view take(std::size_t length) {
        const std::string_view taken = m_rest.substr(0, length);
        m_passed = taken.empty() ? m_passed : taken.data() + taken.size();
        m_rest = skipBlanks(m_rest.substr(taken.size()));
        return taken;
    }

    std::string_view m_rest;
    const char* m_passed;
};

// A fault inside the last value, such as a lost quote, is the likelier cause of what is wrong after it.
SyntaxError faultAfter(std::string_view last, const Cursor& cursor, std::string_view expected) {
    const auto length = static_cast<qsizetype>(std::min(last.size(), limits::objectBytes));
    const bool broken =
        isContainer(last) && QJsonDocument::fromJson(QByteArray::fromRawData(last.data(), length)).isNull();
    return broken ? diagnoseJson(last) : cursor.expected(expected);
}

std::optional<SyntaxError> outlineItems(Cursor& cursor, JsonOutline& outline, const Pulse& pulse) {
    const char* start = cursor.position();
    cursor.accept('[');
    if (!cursor.accept(']')) {
        do {
            if (outline.items.size() == limits::items) {
                return SyntaxError{start, say("the list holds more than {} items", limits::items)};
            }
            if (pulse && !pulse(cursor.position())) {
                return SyntaxError{start, "stopped"};
            }
            outline.items.push_back(cursor.value());
            if (outline.items.back().empty()) {
                return cursor.expected(say("a value"));
            }
        } while (cursor.accept(','));
        if (!cursor.accept(']')) {
            return faultAfter(outline.items.back(), cursor, say("',' or ']'"));
        }
    }
    outline.itemArray = {start, cursor.passed()};
    return std::nullopt;
}

std::optional<SyntaxError> outlineMembers(Cursor& cursor, JsonOutline& outline, const Pulse& pulse) {
    constexpr std::size_t mostMembers = 100;
    if (cursor.accept('}')) {
        return std::nullopt;
    }
    bool hasKind = false;
    std::string_view last;
    do {
        const char* start = cursor.position();
        const auto key = cursor.key();
        if (!key) {
            return cursor.expected(say("a quoted name and ':'"));
        }
        if (key == "kind" && std::exchange(hasKind, true)) {
            outline.repeatedKind = start;
        }
        if (key == "items" && !outline.itemArray.empty()) {
            return SyntaxError{start, say("\"items\" appears twice: put a line with --- between the two lists")};
        }
        if (key != "items" || !cursor.sees('[')) {
            last = cursor.value();
            if (outline.members.size() < mostMembers) {
                outline.members.push_back({*key, last});
            }
        } else if (auto error = outlineItems(cursor, outline, pulse)) {
            return error;
        }
    } while (cursor.accept(','));
    return cursor.accept('}') ? std::nullopt : std::optional(faultAfter(last, cursor, say("',' or '}'")));
}

// How much of the path names the member: ".name" or "[name]". Zero when it names another.
std::size_t stepLength(std::string_view path, std::string_view name) {
    if (!path.substr(1).starts_with(name)) {
        return 0;
    }
    const std::string_view after = path.substr(1 + name.size());
    if (path.starts_with('[')) {
        return after.starts_with(']') ? name.size() + 2 : 0;
    }
    return after.empty() || after.starts_with('.') || after.starts_with('[') ? name.size() + 1 : 0;
}

struct Step {
    std::size_t length = 0;
    const char* written = nullptr;
    std::string_view value;
};

// The child that the path starts with. Label keys hold dots, so the longest name wins, and the last of equals.
Step firstStep(std::string_view json, std::string_view path) {
    Step best;
    Cursor cursor(json);
    const bool object = cursor.accept('{');
    for (std::size_t index = 0; (object && index == 0) || cursor.accept(index == 0 ? '[' : ','); ++index) {
        const char* written = cursor.position();
        const std::size_t length = stepLength(path, object ? cursor.key().value_or("") : std::to_string(index));
        const std::string_view value = cursor.value();
        if (length > 0 && length >= best.length) {
            best = {length, written, value};
        }
    }
    return best;
}

} // namespace

std::string_view skipBlanks(std::string_view json) {
    const auto isBlank = [](char c) { return c == ' ' || c == '\n' || c == '\r' || c == '\t'; };
    return json.substr(static_cast<std::size_t>(std::ranges::find_if_not(json, isBlank) - json.begin()));
}

std::string JsonOutline::envelope() const {
    if (itemArray.empty()) {
        return std::string(whole);
    }
    return fmt::format("{}[]{}", std::string_view(whole.begin(), itemArray.begin()),
                       std::string_view(itemArray.end(), whole.end()));
}

SyntaxError JsonOutline::diagnoseEnvelope() const {
    const std::string text = envelope();
    SyntaxError error = diagnoseJson(text);
    error.at = whole.data() + (error.at - text.data());
    if (!itemArray.empty() && error.at > itemArray.data()) {
        error.at += itemArray.size() - 2;
    }
    return error;
}

tl::expected<JsonOutline, SyntaxError> outlineJson(std::string_view json, const Pulse& pulse) {
    Cursor cursor(json);
    const char* start = cursor.position();
    JsonOutline outline;
    std::optional<SyntaxError> error;
    if (cursor.accept('{')) {
        error = outlineMembers(cursor, outline, pulse);
    } else if (cursor.sees('[')) {
        error = outlineItems(cursor, outline, pulse);
    } else if (cursor.value().empty()) {
        error = cursor.expected(say("a value"));
    }
    if (error) {
        return tl::unexpected(std::move(*error));
    }
    outline.whole = {start, cursor.passed()};
    return outline;
}

SyntaxError diagnoseJson(std::string_view json) {
    const std::string_view head = json.substr(0, limits::objectBytes);
    if (!isContainer(head)) {
        return {json.data(), say("invalid JSON: expected an object")};
    }
    if (measureContainer(head).depth > limits::depth) {
        return {json.data(), say("values are nested more than {} deep", limits::depth)};
    }
    // simdjson does not say where it stopped, and Qt does.
    QJsonParseError error;
    QJsonDocument::fromJson(QByteArray::fromRawData(head.data(), std::ssize(head)), &error);
    const bool failed = error.error != QJsonParseError::NoError;
    if (failed && error.offset < std::ssize(head) - 1) {
        return {json.data() + std::max(error.offset - 1, 0),
                say("invalid JSON: {}", error.errorString().toStdString())};
    }
    if (json.size() > head.size()) {
        return {json.data(), say("one object is larger than {} MiB", limits::objectBytes / limits::mebibyte)};
    }
    if (failed) {
        return {&json.back(),
                say("invalid JSON: {}: the file may have been cut short", error.errorString().toStdString())};
    }
    return {json.data(), say("invalid JSON: a number or a string in the object that starts here is malformed")};
}

const char* locateField(std::string_view json, std::string_view path) {
    const std::string steps = fmt::format(".{}", path);
    const char* written = json.data();
    for (std::string_view rest = steps; !rest.empty();) {
        const Step step = firstStep(json, rest);
        if (step.length == 0) {
            break;
        }
        written = step.written;
        json = step.value;
        rest.remove_prefix(step.length);
    }
    return written;
}

} // namespace whatif
