#include "lessons/lesson_fields.h"

#include "formats/json_text.h"
#include "model/language.h"
#include "model/text.h"

#include <algorithm>

namespace whatif::lessons {
namespace {

using Type = JsonValue::Type;

std::string suggestion(std::string_view typed, const std::vector<std::string>& known) {
    const std::string nearest = didYouMean(typed, known);
    return nearest.empty() ? say(" It can be one of: {}.", join(known, ", ")) : nearest;
}

} // namespace

int LessonField::line() const {
    const std::string& json = m_source->json;
    return 1 + static_cast<int>(std::count(json.data(), locateField(skipBlanks(json), m_path), '\n'));
}

LessonField LessonField::operator[](std::string_view name) const {
    return {(*m_value)[name], m_path.empty() ? std::string(name) : fmt::format("{}.{}", m_path, name), *m_source};
}

void LessonField::complain(std::string_view mistake) const {
    if (m_source->mistake.empty()) {
        pass(fmt::format("{}:{}: {} {}", file(), line(), m_path, mistake));
    }
}

void LessonField::pass(const std::string& located) const {
    if (m_source->mistake.empty()) {
        m_source->mistake = located;
    }
}

const LessonField& LessonField::required() const {
    if (!present() || (m_value->type == Type::String && skipBlanks(m_value->text).empty())) {
        complain(say("is missing"));
    }
    return *this;
}

void LessonField::allowOnly(const std::vector<std::string>& keys) const {
    if (present() && m_value->type != Type::Map) {
        complain(say("must be a map, with keys from: {}", join(keys, ", ")));
        return;
    }
    for (const JsonValue& member : *m_value) {
        if (std::ranges::count(keys, member.key) == 0) {
            (*this)[member.key].complain(say("is not a key that belongs here.{}", suggestion(member.key, keys)));
        }
    }
}

std::string LessonField::text() const {
    if (m_value->type == Type::Integer || m_value->type == Type::Real) {
        return m_value->compact();
    }
    if (m_value->type == Type::Boolean) {
        complain(say("must be text. YAML reads a bare yes, no, on or off as true or false: put it in quotes"));
    } else if (present() && m_value->type != Type::String) {
        complain(say("must be text"));
    }
    return std::string(m_value->text);
}

std::string LessonField::oneOf(const std::vector<std::string>& words) const {
    std::string word = text();
    if (std::ranges::count(words, word) == 0) {
        complain(say("cannot be \"{}\".{}", word, suggestion(word, words)));
    }
    return word;
}

Prose LessonField::prose() const {
    if (m_value->type != Type::Map) {
        return present() ? Prose::of(text()) : Prose();
    }
    Prose prose;
    for (const JsonValue& member : *m_value) {
        const LessonField version = (*this)[member.key];
        if (!isLanguageTag(member.key)) {
            version.complain(
                say(R"(is not a language, such as en or zh. Put a text that holds ": " or "," in quotes)"));
        }
        // A translation that is still to be written leaves its place to another.
        if (std::string words = version.text(); !words.empty()) {
            prose.versions.push_back({std::string(member.key), std::move(words)});
        }
    }
    if (prose.empty()) {
        complain(say("has no text in any language"));
    }
    return prose;
}

std::vector<LessonField> LessonField::items(std::size_t fewest) const {
    std::vector<LessonField> fields;
    if (present() && m_value->type != Type::List) {
        complain(say("must be a list"));
        return fields;
    }
    for (const JsonValue& item : *m_value) {
        fields.emplace_back(item, fmt::format("{}[{}]", m_path, fields.size()), *m_source).required();
    }
    if (fields.size() < fewest) {
        complain(say("must list at least {}", fewest));
    }
    return fields;
}

} // namespace whatif::lessons
