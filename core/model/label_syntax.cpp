#include "model/label_syntax.h"

#include "model/text.h"

#include <algorithm>

namespace whatif {
namespace {

constexpr std::size_t longestLabel = 63;
constexpr std::size_t longestSubdomain = 253;

constexpr std::string_view nameRule =
    "must consist of alphanumeric characters, '-', '_' or '.', and must start and end with an alphanumeric character "
    "(e.g. 'MyName',  or 'my.name',  or '123-abc', regex used for validation is "
    "'([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9]')";

bool isLowerOrDigit(char c) {
    return (c >= 'a' && c <= 'z') || (c >= '0' && c <= '9');
}

bool isAlphanumeric(char c) {
    return isLowerOrDigit(c) || (c >= 'A' && c <= 'Z');
}

// Letters and digits at both ends, and also the given punctuation in between.
bool isWord(std::string_view text, bool (*isLetterOrDigit)(char), std::string_view punctuation) {
    return !text.empty() && isLetterOrDigit(text.front()) && isLetterOrDigit(text.back()) &&
           std::ranges::all_of(
               text, [&](char c) { return isLetterOrDigit(c) || punctuation.find(c) != std::string_view::npos; });
}

bool isDnsLabel(std::string_view text) {
    return isWord(text, isLowerOrDigit, "-");
}

bool isDnsSubdomain(std::string_view text) {
    return std::ranges::all_of(split(text, '.'), isDnsLabel);
}

std::string tooLong(std::size_t limit) {
    return fmt::format("must be no more than {} characters", limit);
}

class SelectorParser {
public:
    explicit SelectorParser(std::string_view text) : m_rest(text) {}

    Result<Selector> parse() {
        Selector selector = Selector::everything();
        if (peek().empty()) {
            return selector;
        }
        do {
            auto next = requirement();
            if (!next) {
                return failureAsIs("unable to parse requirement: {}", next.error());
            }
            selector.requirements.push_back(std::move(*next));
        } while (accept(","));
        if (!peek().empty()) {
            return failureAsIs("found '{}', expected: ',' or 'end of string'", peek());
        }
        return selector;
    }

private:
    static constexpr std::string_view blanks = " \t\r\n";
    static constexpr std::string_view delimiters = " \t\r\n=!(),<>";

    // The next word or operator; empty at the end.
    std::string_view peek() {
        m_rest.remove_prefix(std::min(m_rest.find_first_not_of(blanks), m_rest.size()));
        if (m_rest.starts_with("==") || m_rest.starts_with("!=")) {
            return m_rest.substr(0, 2);
        }
        return m_rest.substr(0, std::max<std::size_t>(m_rest.find_first_of(delimiters), 1));
    }

    bool accept(std::string_view token) {
        const bool found = peek() == token;
        m_rest.remove_prefix(found ? token.size() : 0);
        return found;
    }

    // Empty when an operator or the end comes next.
    Symbol word() {
        const std::string_view token = peek();
        if (token.find_first_of(delimiters) != std::string_view::npos) {
            return {};
        }
        m_rest.remove_prefix(token.size());
        return Symbol(token);
    }

    Result<Requirement> requirement() {
        const bool negated = accept("!");
        Requirement rule{.key = word(), .op = negated ? Operator::DoesNotExist : Operator::Exists};
        if (rule.key.empty()) {
            return failureAsIs("found '{}', expected: identifier", peek());
        }
        if (const std::string problem = labelKeyProblem(rule.key.str()); !problem.empty()) {
            return failureAsIs("invalid label key \"{}\": {}", rule.key, problem);
        }
        if (negated || peek().empty() || peek() == ",") {
            return rule;
        }
        const std::string_view sign = peek();
        if (accept("in") || accept("notin")) {
            rule.op = sign == "in" ? Operator::In : Operator::NotIn;
            return withValueList(std::move(rule));
        }
        if (accept("=") || accept("==") || accept("!=")) {
            rule.op = sign == "!=" ? Operator::NotIn : Operator::In;
        } else if (accept(">") || accept("<")) {
            rule.op = sign == ">" ? Operator::Gt : Operator::Lt;
        } else {
            return failureAsIs("found '{}', expected: in, notin, =, ==, !=, gt, lt", sign);
        }
        rule.values.push_back(word());
        return checked(std::move(rule));
    }

    Result<Requirement> withValueList(Requirement rule) {
        if (!accept("(")) {
            return failureAsIs("found '{}' expected: '('", peek());
        }
        do {
            rule.values.push_back(word());
        } while (accept(","));
        if (!accept(")")) {
            return failureAsIs("found '{}', expected: ',' or ')'", peek());
        }
        return checked(std::move(rule));
    }

    static Result<Requirement> checked(Requirement rule) {
        for (const Symbol value : rule.values) {
            if ((rule.op == Operator::Gt || rule.op == Operator::Lt) && !parseInteger(value.str())) {
                return failureAsIs("invalid value \"{}\": for 'Gt', 'Lt' operators, the value must be an integer",
                                   value);
            }
            if (const std::string problem = labelValueProblem(value.str()); !problem.empty()) {
                return failureAsIs("invalid label value \"{}\": {}", value, problem);
            }
        }
        return rule;
    }

    std::string_view m_rest;
};

} // namespace

std::string dnsSubdomainProblem(std::string_view name) {
    if (name.size() > longestSubdomain) {
        return tooLong(longestSubdomain);
    }
    return isDnsSubdomain(name)
               ? ""
               : "a lowercase RFC 1123 subdomain must consist of lower case alphanumeric characters, '-' or '.', and "
                 "must start and end with an alphanumeric character (e.g. 'example.com', regex used for validation is "
                 R"('[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*'))";
}

std::string dnsLabelProblem(std::string_view name) {
    if (name.size() > longestLabel) {
        return tooLong(longestLabel);
    }
    if (isDnsLabel(name)) {
        return {};
    }
    return isDnsSubdomain(name)
               ? "must not contain dots"
               : "a lowercase RFC 1123 label must consist of lower case alphanumeric characters or '-', and must start "
                 "and end with an alphanumeric character (e.g. 'my-name',  or '123-abc', regex used for validation is "
                 "'[a-z0-9]([-a-z0-9]*[a-z0-9])?')";
}

std::string labelKeyProblem(std::string_view key) {
    if (std::ranges::count(key, '/') > 1) {
        return fmt::format(
            "a qualified name {} with an optional DNS subdomain prefix and '/' (e.g. 'example.com/MyName')", nameRule);
    }
    if (const std::size_t slash = key.find('/'); slash != std::string_view::npos) {
        const std::string problem = slash == 0 ? "must be non-empty" : dnsSubdomainProblem(key.substr(0, slash));
        if (!problem.empty()) {
            return "prefix part " + problem;
        }
        key.remove_prefix(slash + 1);
    }
    if (key.empty()) {
        return "name part must be non-empty";
    }
    if (key.size() > longestLabel) {
        return "name part " + tooLong(longestLabel);
    }
    return isWord(key, isAlphanumeric, "-_.") ? "" : fmt::format("name part {}", nameRule);
}

std::string labelValueProblem(std::string_view value) {
    if (value.size() > longestLabel) {
        return tooLong(longestLabel);
    }
    return value.empty() || isWord(value, isAlphanumeric, "-_.")
               ? ""
               : "a valid label must be an empty string or consist of alphanumeric characters, '-', '_' or '.', and "
                 "must start and end with an alphanumeric character (e.g. 'MyValue',  or 'my_value',  or '12345', "
                 "regex used for validation is '(([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9])?')";
}

Result<Selector> parseSelector(std::string_view text) {
    return SelectorParser(text).parse();
}

} // namespace whatif
