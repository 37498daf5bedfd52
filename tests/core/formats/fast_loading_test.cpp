#include <QTest>

#include "dumps.h"
#include "formats/loading/source_loader.h"
#include "formats/yaml_blocks.h"
#include "model/random.h"
#include "random_texts.h"
#include "support/registry.h"

using namespace whatif;
using namespace whatif::testing;

namespace {

// KUBEWHATIF_TRIALS makes a longer search.
std::uint64_t trials(int usual) {
    return static_cast<std::uint64_t>(std::max(usual, qEnvironmentVariableIntValue("KUBEWHATIF_TRIALS")));
}

QString converted(const std::string& yaml, YamlReading reading) {
    const auto json = yamlToJson(yaml, {}, reading);
    return qt(json ? *json : fmt::format("line {}: {}", json.error().line, json.error().cause));
}

// All that a load gives, and which pods share a shape.
QString loadedWith(const std::string& text, const limits::Load& limits) {
    const LoadOptions options;
    SourceLoader loader(options, limits);
    const auto input = loader.addText(text, "in").and_then([&] { return loader.finish(); });
    if (!input) {
        return qt(input.error());
    }
    std::string all = fmt::format("{} {}\n", input->latestTimestamp,
                                  join({input->listedKinds.begin(), input->listedKinds.end()}, " "));
    std::map<ShapePtr, std::size_t> shapes;
    for (const LoadedObject& loaded : input->objects) {
        const auto* pod = std::get_if<Pod>(&loaded.object);
        all +=
            fmt::format("{}:{} {} {} {}\n", loaded.file, loaded.line, loaded.firstUnknownField, jsonOf(loaded.object),
                        pod != nullptr ? shapes.emplace(pod->shape, shapes.size()).first->second : 0);
    }
    for (const RejectedObject& rejected : input->rejected) {
        all += fmt::format("{} {} {}\n", rejected.object, rejected.where, rejected.message);
    }
    for (const auto* counts : {&input->skippedKinds, &input->unknownFields}) {
        for (const auto& [name, count] : *counts) {
            all += fmt::format("{} {}\n", name, count);
        }
    }
    return qt(all) + warningsIn(*input) + gapsIn(*input) + deniedIn(*input);
}

} // namespace

class FastLoadingTest : public QObject {
    Q_OBJECT

private slots:
    void blockYamlReadsAsTheLibraryDoes() {
        std::uint64_t valid = 0;
        for (std::uint64_t seed = 0; seed < trials(6000); ++seed) {
            Random chance(seed);
            std::string yaml = yamlBlock(chance, 0, 3, chance.below(5) > 0);
            yaml += chance.below(5) == 0 ? "---\n" + yamlBlock(chance, 0, 1, true) : "";
            if (chance.below(3) == 0) {
                damage(chance, yaml, "  \n\n\t\r:-#\"'?&|[%.");
            }
            yaml = chance.below(8) == 0 ? qt(yaml).replace("\n", "\r\n").toStdString() : yaml;
            const QString plain = converted(yaml, YamlReading::LibraryOnly);
            const QString quick = converted(yaml, YamlReading::Quick);
            QVERIFY2(quick == plain, qPrintable(qt(yaml) + "\nquick: " + quick + "\nplain: " + plain));
            valid += plain.startsWith("line ") ? 0 : 1;
        }
        QVERIFY(valid > trials(6000) / 3 && valid < trials(6000));
    }

    void theLibraryIsGivenOnlyTheHardEntries() {
        YamlJsonWriter writer;
        QStringList handed;
        const auto note = [&](std::string_view lines, int line) { handed << qt(fmt::format("{}:{}", line, lines)); };
        convertBlocks("items:\n- a: |\n    text\n  b: 'c'\n  d:\n  - {}\n  - [e]\nkind: List\n", 1, writer, note, {});
        QCOMPARE(handed, QStringList({"2:  a: |\n    text\n", "7:  - [e]\n"}));
    }

    void itemsDecodedOnAllCoresLoadAsOnOne() {
        constexpr std::size_t never = std::numeric_limits<std::size_t>::max();
        std::uint64_t loaded = 0;
        for (std::uint64_t seed = 0; seed < trials(3000) / 10; ++seed) {
            Random chance(seed);
            std::vector<std::string> items(1 + chance.below(120));
            std::ranges::generate(items, [&] { return listItem(chance); });
            std::string text = fmt::format("{{\"items\": [\n{}], \"kind\": \"{}\"}}", join(items, ",\n"),
                                           oneOf(chance, {"List", "PodList", "PodList"}));
            if (chance.below(5) == 0) {
                damage(chance, text, "\"{}[],:x");
            }
            const std::size_t objects = chance.below(10) == 0 ? 40 : never;
            const QString plain = loadedWith(text, {.objects = objects, .itemsInWave = never});
            QCOMPARE(loadedWith(text, {.objects = objects, .itemsInWave = 1 + chance.below(100)}), plain);
            loaded += plain.startsWith("in:") ? 0 : 1;
        }
        QVERIFY2(loaded > trials(3000) / 30 && loaded < trials(3000) / 10, qPrintable(QString::number(loaded)));
    }

    void aDocumentKeepsNothingOfTheLastValue() {
        JsonDocument document;
        for (const char* json :
             {R"({"a":{"b":[1,"c",true]},"d":2.5})", R"({"a":[{"b":null}],"d":"\\\n"})", "[[],{}]", "7"}) {
            QCOMPARE(qt(document.parse(json)->compact()), json);
        }
        document.parse(R"({"a":{"b":1},"c":"text","d":3})");
        const JsonValue& value = *document.parse(R"({"a":[5],"c":null,"d":"x"})");
        QVERIFY(!value["a"]["b"].present() && value["c"].text.empty() && value["d"].integer == 0);
    }

    void aPoolLetsGoOfShapesThatNoPodHas() {
        ShapePool pool;
        const ShapePtr kept = pool.share({}, {}, {.gracePeriod = 0});
        const std::weak_ptr<const PodShape> dropped = pool.share({}, {}, {.gracePeriod = 1});
        for (Seconds grace = 2; grace < 3000; ++grace) {
            pool.share({}, {}, {.gracePeriod = grace});
        }
        QVERIFY(dropped.expired());
        QVERIFY(pool.share({}, {}, {.gracePeriod = 0}) == kept);
    }
};

REGISTER_TEST(FastLoadingTest)
#include "fast_loading_test.moc"
