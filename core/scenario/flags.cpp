#include "scenario/flags.h"

#include "model/text.h"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include <algorithm>

namespace whatif {

Result<void> parseFlags(std::vector<std::string> words, const std::vector<FlagSpec>& specs, Step& step) {
    CLI::App parser;
    parser.set_help_flag();
    parser.allow_extras();
    parser.allow_windows_style_options(false);
    std::vector<std::string> known;
    for (const FlagSpec& spec : specs) {
        known.push_back(fmt::format("--{}", spec.name));
        const std::string spellings =
            spec.letter != 0 ? fmt::format("-{},{}", spec.letter, known.back()) : known.back();
        (spec.takesValue ? parser.add_option(spellings)->expected(1)->allow_extra_args(false)
                         : parser.add_flag(spellings))
            ->take_all();
    }
    // CLI11 takes its words in reverse, and knows neither -n=shop nor --flag= as an empty value.
    std::vector<std::string> reversed;
    for (std::string& word : words) {
        const std::size_t equals = word.find('=');
        if (word.starts_with('-') && equals != std::string::npos && (equals == 2 || equals + 1 == word.size())) {
            reversed.insert(reversed.end(), {word.substr(0, equals), word.substr(equals + 1)});
        } else {
            reversed.push_back(std::move(word));
        }
    }
    std::ranges::reverse(reversed);
    try {
        parser.parse(reversed);
    } catch (const CLI::Error& error) {
        return failure("{}: {}", step.verb, error.what());
    }
    for (const std::string& word : parser.remaining()) {
        if (word.size() > 1 && word.starts_with('-') && word != "--") {
            const std::string flag = word.substr(0, word.find('='));
            return failure("{} has no flag {}.{}", step.verb, flag, didYouMean(flag, known));
        }
        if (word != "--") {
            step.operands.push_back(word);
        }
    }
    for (std::size_t index = 0; index < specs.size(); ++index) {
        if (const CLI::Option* option = parser.get_option(known[index]); option->count() > 0) {
            step.flags[std::string(specs[index].name)] = option->results();
        }
    }
    return {};
}

std::vector<std::string> valuesOf(const Step& step, std::string_view flag) {
    return step.has(flag) ? split(join(step.flags.find(flag)->second, ","), ',') : std::vector<std::string>();
}

} // namespace whatif
