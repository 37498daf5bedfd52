#pragma once

#include "formats/json.h"
#include "lessons/prose.h"
#include "model/language.h"
#include "model/result.h"

namespace whatif::lessons {

// The JSON of a lesson's first document, which keeps the lines of its YAML, and the first mistake found in it.
struct FieldSource {
    std::string path;
    std::string json;
    std::string mistake;
};

// A place in a lesson. Reading never fails: a mistake is noted with its line, and an empty value stands in.
class LessonField {
public:
    LessonField(const JsonValue& value, std::string path, FieldSource& source)
        : m_value(&value), m_path(std::move(path)), m_source(&source) {}

    const JsonValue& value() const { return *m_value; }
    bool present() const { return m_value->present(); }
    int line() const;
    const std::string& file() const { return m_source->path; }
    LessonField operator[](std::string_view name) const;

    // After the field's own name: "must be a list".
    void complain(std::string_view mistake) const;
    // One that already names its file and line.
    void pass(const std::string& located) const;
    const LessonField& required() const;
    void allowOnly(const std::vector<std::string>& keys) const;

    // A number counts as text, since YAML makes one of `text: 3`.
    std::string text() const;
    std::string oneOf(const std::vector<std::string>& words) const;
    Prose prose() const;
    std::vector<LessonField> items(std::size_t fewest = 0) const;

    template <class T>
    T orComplain(Result<T> result) const {
        if (!result) {
            complain(say("is wrong: {}", result.error()));
        }
        return std::move(result).value_or(T());
    }

private:
    const JsonValue* m_value;
    std::string m_path;
    FieldSource* m_source;
};

} // namespace whatif::lessons
