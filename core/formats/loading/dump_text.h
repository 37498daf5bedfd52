#pragma once

#include "formats/pulse.h"

#include <string>
#include <string_view>
#include <vector>

// Takes out of a saved file what is not data. Every line keeps its number.
namespace whatif {

// Joins blocks of text, leaving out the indentation of JSON, which is over half of what kubectl writes.
class Unindenter {
public:
    void append(std::string_view block, std::string& text);

private:
    bool m_inBrackets = false; // since a line with only an opening bracket, all lines were indented
    bool m_inIndentation = false;
    std::size_t m_column = 0;
    char m_first = 0; // of the line
};

struct Noise {
    struct Line {
        int number = 0;
        std::string text;
    };

    std::vector<Line> errors; // what kubectl said of a failure; only the first hundred
    Line title;               // the first line of prose above the data
    bool hadLogs = false;
    bool endsInLogs = false;
};

// Empties the lines of container logs, and those that kubectl and helm print beside their output.
Noise removeNoise(std::string& text, const Pulse& pulse = {});

} // namespace whatif
