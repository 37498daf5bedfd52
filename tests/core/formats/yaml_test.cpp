#include <QTest>

#include "formats/json.h"
#include "formats/limits.h"
#include "formats/yaml.h"
#include "loading.h"
#include "support/registry.h"

using namespace whatif;
using namespace whatif::testing;

namespace {

QString complaintAbout(std::string_view yaml) {
    const auto json = yamlToJson(yaml);
    return json ? "accepted" : qt(fmt::format("{}: {}", json.error().line, json.error().cause));
}

void addRow(const char* yaml, const char* expected) {
    QTest::newRow(qPrintable(qt(yaml).simplified())) << yaml << expected;
}

} // namespace

class YamlTest : public QObject {
    Q_OBJECT

private slots:
    void readsValuesAsKubectlDoes_data() {
        QTest::addColumn<QString>("yaml");
        QTest::addColumn<QString>("json");
        const std::vector<std::pair<const char*, const char*>> rows{
            {"[on, y, No, OFF, oN]", R"([true,true,false,false,"oN"])"},
            {R"(["on", '12', !!str 1, !!int "1", !own 1])", R"(["on","12","1",1,"1"])"},
            {"[0644, 0o17, 0b11, 1_000, -0x1f, +1]", "[420,15,3,1000,-31,1]"},
            {"[08, 1e3, 1.0, 1., -.5]", "[8,1000,1,1,-0.5]"},
            {"[1:30, 2024-01-01, 12e4567, 1.2.3, _1]", R"(["1:30","2024-01-01","12e4567","1.2.3","_1"])"},
            {"{a: 1, uid: u, b: [y, N, no], n: c}", R"({"a":1,"uid":"u","b":["y","N",false],"n":"c"})"},
            {"[99999999999999999999]", "[1e+20]"},
            {"{a: ~, b: Null, c: }", R"({"a":null,"b":null,"c":null})"},
            {"{on: a, 1.10: b, 010: c, '010': d}", R"({"true":"a","1.1":"b","8":"c","010":"d"})"},
            {"{a: 1, a: 2}", R"({"a":2})"},
            {"{a: 1, <<: {a: 2, b: 2}, b: 3}", R"({"a":2,"b":3})"},
            {"{<<: [{a: 1}, {}, {b: 2, a: 2}]}", R"({"b":2,"a":1})"},
            {"{'<<': 1}", R"({"<<":1})"},
            {"[&a {b: &c 1}, *a, {<<: *a, *c : *c}]", R"([{"b":1},{"b":1},{"b":1,"1":1}])"},
            {R"("\_\N\xe9 à\t\\ ")", "\"\xc2\xa0\xc2\x85é à\\u0009\\\\ \""},
            {"|\n  a\n  b", R"("a\nb\n")"},
            {">-\n  a\n  b\n", R"("a b")"},
        };
        for (const auto& [yaml, json] : rows) {
            addRow(yaml, json);
        }
    }
    void readsValuesAsKubectlDoes() {
        QFETCH(const QString, yaml);
        const auto json = yamlToJson("v: " + yaml.toStdString());
        QVERIFY2(json, json.error().cause.c_str());
        JsonDocument document;
        const JsonValue* root = document.parse(*json);
        QVERIFY2(root != nullptr, json->c_str());
        QTEST(qt((*root)["v"].compact()), "json");
    }

    void refusesWhatKubectlRefuses_data() {
        QTest::addColumn<QString>("yaml");
        QTest::addColumn<QString>("complaint");
        addRow(",", "1: unexpected text");
        addRow("a: 1\n---\n,\n", "3: unexpected text");
        addRow("  a: 1\nb: 2\n", "2: unexpected text");
        addRow("a: 1\nb: .inf\n", "2: .inf is a number");
        addRow("a: &a [*a]", "1: an anchor contains an alias of itself");
        addRow("a: &a 1\n---\nb: *a", "3: invalid YAML: the referenced anchor is not defined");
        addRow("a: 1\nb: \"open\nc: 2\n", "2: invalid YAML: a quote");
        addRow("a: 'open\n---\nb: 2\n", "1: invalid YAML: a quote");
        addRow("--- {a: 1}", "1: invalid YAML: only a comment");
        addRow("a: {<<: 1}", "1: << takes a map");
        addRow("~: 1", "1: a key is empty");
        addRow("a: {{ .Values.a }}", "1: a key must be a string");
        addRow("a:\n  b: 1\n   c: 2\n", "3: invalid YAML: illegal map value");
    }
    void refusesWhatKubectlRefuses() {
        QFETCH(const QString, complaint);
        QFETCH(const QString, yaml);
        QCOMPARE(complaintAbout(yaml.toStdString()).left(complaint.size()), complaint);
    }

    void namesTheLikelyCause() {
        VERIFY_CONTAINS(complaintAbout("a:\n\tb: 1\n"), "indent with spaces");
        VERIFY_CONTAINS(complaintAbout("```yaml\na: 1\n```\n"), "Markdown fence");
        VERIFY_CONTAINS(complaintAbout("a:\u00A0b\nc: d\n"), "no-break space");
    }

    void keepsKeysOnTheirLines() {
        const auto json = yamlToJson("%YAML 1.1\n--- # first\na: &a\n  b:\n  c: 1\n...\n---\n---\n- x\n\n- z\n");
        QCOMPARE(qt(json.value()), "\n\n{\"a\":{\n\"b\":null,\n\"c\":1}} \n\n\n\n[\"x\",\n\n\"z\"] ");
    }

    void refusesAnAliasBomb() {
        std::string yaml = "a0: &a0 [lol]\n";
        for (int level = 1; level < 60; ++level) {
            yaml += fmt::format("a{0}: &a{0} [*a{1}, *a{1}]\n", level, level - 1);
        }
        VERIFY_CONTAINS(complaintAbout(yaml), "aliases expand to more than 32 MiB");
    }

    void refusesDeepNesting() {
        QCOMPARE(complaintAbout(std::string(limits::depth, '[') + std::string(limits::depth, ']')), "accepted");
        VERIFY_CONTAINS(complaintAbout(std::string(5000, '[') + std::string(5000, ']')), "nested more than 200 deep");
    }

    void refusesToReadFarAhead() {
        VERIFY_CONTAINS(complaintAbout("a: " + std::string(limits::yamlLookahead * 2, 'x')), "longer than 2 MiB");
    }

    void streamsALongFlowDocument() {
        std::string yaml = "---\n{\n  items: [\n";
        while (yaml.size() < limits::yamlLookahead + 100000) {
            yaml += fmt::format("    {{name: \"{}\"}},\n", std::string(1000, 'x'));
        }
        QCOMPARE(complaintAbout(yaml + "  ],\n}\n"), "accepted");
    }
};

REGISTER_TEST(YamlTest)
#include "yaml_test.moc"
