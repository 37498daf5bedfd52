#pragma once

#include "dumps.h"
#include "model/random.h"

// Seeded YAML and JSON, much of it odd. It has a file of its own because moc cannot read these raw strings.
namespace whatif::testing {

inline const std::string& oneOf(Random& chance, const std::vector<std::string>& choices) {
    return choices[chance.below(choices.size())];
}

// A ~ in a value stands for a new line, indented further than its key.
inline std::string yamlValue(Random& chance, std::size_t indent) {
    static const std::vector<std::string> simple =
        split(R"(a;b c;1;0644;1e3;on;null;NULL;--flag=x;-1;/a:b;{};[];"q";'q';"";"a: b";a, [b];.5;$(A))", ';');
    static const std::vector<std::string> hard = split(
        R"(;a # c;a#b;a ;a~b;a~~b;a~# c;a~- b;"a\n";"a~b";'it''s';'a~b';|~a~ b;|-~a~# b~;|+~a~~;>~a~b;|2~ a;|;[a, b];)"
        R"({a: b};[a,~b];&x a;*x;!!str 1;é;.inf;a: b;a:;- a;"a" b;? a;# c;~a;~a: b;~[a];"a;a	b;&x~a: b;<<: {a: b})",
        ';');
    return qt(oneOf(chance, chance.below(6) == 0 ? hard : simple))
        .replace('~', '\n' + QString(static_cast<qsizetype>(indent) + 2, ' '))
        .toStdString();
}

// The first line comes without its indentation.
inline std::string yamlBlock(Random& chance, std::size_t indent, int depth, bool isMap) {
    static const std::vector<std::string> keys =
        split(R"(a;b;c;name;x.io/y;a b;y;1.10;f:spec;k:{"a":"b"};"q";'a: b';a;b;c;d)", ';');
    std::string text;
    for (std::size_t left = 1 + chance.below(3); left > 0; --left) {
        text += std::string(text.empty() ? 0 : indent, ' ') + (isMap ? oneOf(chance, keys) + ":" : "-");
        const bool childIsMap = chance.below(3) > 0;
        if (depth == 0 || chance.below(2) == 0) {
            text += " " + yamlValue(chance, indent) + "\n";
        } else if (!isMap) {
            text += " " + yamlBlock(chance, indent + 2, depth - 1, childIsMap);
        } else {
            const std::size_t inner = indent + chance.below(3) + (childIsMap ? 1 : 0);
            text += "\n" + std::string(inner, ' ') + yamlBlock(chance, inner, depth - 1, childIsMap);
        }
        text += chance.below(12) == 0 ? oneOf(chance, {"\n", "# c\n", "      # c\n", "   \n"}) : "";
    }
    return text;
}

inline void damage(Random& chance, std::string& text, std::string_view characters) {
    const std::size_t at = chance.below(text.size());
    text.replace(at, chance.below(2), chance.below(2), characters[chance.below(characters.size())]);
}

inline std::string listItem(Random& chance) {
    const std::string name = fmt::format("{}/n{}", oneOf(chance, {"shop", "shop", "db", ""}), chance.below(30));
    const std::string spec =
        fmt::format(R"("spec": {{"containers": [{{"name": "c", "args": ["{}"]}}], "priority": {}}})", chance.below(3),
                    chance.below(3));
    const std::vector<std::string> odd{
        item(name, spec),
        typed("Pod", name, R"("spec": {"tolerationz": []}, "status": {"startTime": "2026-01-01T00:00:00Z"})"),
        typed("Pod", name, R"("apiVersion": "example.com/v1")"),
        typed("Pod", name, R"("items": [])"),
        typed("PodDisruptionBudget", name),
        typed("Deployment", name, R"("apiVersion": "extensions/v1beta1")"),
        typed("Secret", name, R"("apiVersion": "v1")"),
        typed("Node", name),
        listOf("Node", {"a", "b"}),
        fmt::format(R"({{"type": "DELETED", "object": {}}})", typed("Pod", name)),
        R"({"apiVersion": "v1", "kind": "Pod", "metadata": {"generateName": "made-"}, )" + spec + "}",
        R"({"apiVersion": "v1", "kind": "Pod", "metadata": {"name": "Invalid"}})",
        R"({"kind": "Status", "status": "Failure", "message": "no"})",
        "null"};
    if (chance.below(200) == 0) {
        return typed("Pod", name, "\n\"spec\": {\"priority\": \"high\"}");
    }
    return chance.below(4) == 0 ? oneOf(chance, odd) : typed("Pod", name, spec);
}

} // namespace whatif::testing
