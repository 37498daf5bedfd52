#pragma once

#include "editors/input.h"

// The inputs for a single value.
namespace whatif::ui {

// What is wrong with the text, as labelKeyProblem() says it; empty when nothing is.
using TextRule = std::function<std::string(std::string_view)>;

struct TextField {
    enum class Holds : std::uint8_t {
        Text,
        Number, // text that is not one stays text, as 50% does
        List    // of strings, typed with commas
    };

    QString name;
    QString placeholder;
    bool required = false;
    TextRule rule; // of each word, in a list
    std::function<QStringList()> suggestions;
    Holds holds = Holds::Text;
    int characters = 0; // its width; 0 takes what there is
};

struct Choice {
    QJsonValue value;
    QString text;
};

// Left empty, its value is absent.
Input* textInput(TextField field);
Input* numberInput(const QString& name, qint64 least, qint64 most, const QString& whenEmpty = {});
// An absent value shows as the first choice, and one that is not listed becomes one more.
Input* choiceInput(const QString& name, std::vector<Choice> choices);
Input* switchInput(const QString& text);
// A path, typed or chosen.
Input* fileInput(const QString& name, const QString& whenEmpty);

std::string quantityProblem(std::string_view text);

} // namespace whatif::ui
