#include <QTest>

#include "dumps.h"
#include "formats/loading/source_loader.h"
#include "support/registry.h"

using namespace whatif;
using namespace whatif::testing;

namespace {

const std::string oneNode = listOf("Node", {"a"});

// Empty when the bytes load.
QString refusal(const std::string& bytes, const limits::Load& most) {
    const LoadOptions options;
    SourceLoader loader(options, most);
    return errorOf(loader.addPath(Folder(Files{{"in", bytes}}).path("in")));
}

std::string repeated(std::string_view text, std::size_t times) {
    std::string all;
    for (std::size_t each = 0; each < times; ++each) {
        all += text;
    }
    return all;
}

std::string deployment(int number, int replicas) {
    return fmt::format(
        "---\napiVersion: apps/v1\nkind: Deployment\nmetadata: {{name: d{}}}\nspec:\n  replicas: {}\n"
        "  selector: {{matchLabels: {{a: b}}}}\n"
        "  template: {{metadata: {{labels: {{a: b}}}}, spec: {{containers: [{{name: a, image: a}}]}}}}\n",
        number, replicas);
}

} // namespace

class LoadLimitsTest : public QObject {
    Q_OBJECT

private slots:
    void refusesALargeFileUnread() {
        const Folder folder(Files{{"in", oneNode + std::string(ByteStream::blockBytes, ' ')}});
        QVERIFY(QFile::resize(qt(folder.path("in")), static_cast<qint64>(limits::Load().fileBytes + 1)));
        VERIFY_CONTAINS(errorOf(loadFiles({folder.path("in")})), "larger than 16 GiB");
        const std::string unsized = packed({{"data", oneNode + std::string(2 * limits::mebibyte, ' ')}}, "gz");
        VERIFY_CONTAINS(refusal(unsized, {.fileBytes = limits::mebibyte}), "larger than 1 MiB");
    }

    void holdsJsonWithoutItsIndentation() {
        const std::string indented = "[\n" + repeated(std::string(99, ' ') + "\n", 20'000) + " " + oneNode + "]";
        QCOMPARE(refusal(indented, {.heldBytes = limits::mebibyte}), "");
        VERIFY_CONTAINS(refusal(" " + indented, {.heldBytes = limits::mebibyte}), "more than 1 MiB of memory");
        const std::string half = oneNode + std::string(limits::mebibyte / 2, '\n');
        VERIFY_CONTAINS(refusal(packed({{"a.json", half}, {"b.json", half}}, "tar"), {.heldBytes = limits::mebibyte}),
                        "more than 1 MiB of memory");
    }

    void refusesABombButSkipsALog() {
        const std::string padding(8 * limits::mebibyte, ' ');
        const limits::Load most{.freeExpansion = limits::mebibyte};
        for (const char* extension : {"gz", "tar.gz", "zip"}) {
            VERIFY_CONTAINS(refusal(packed({{"a.json", oneNode + padding}}, extension), most), "more than 500 times");
        }
        const std::string logged = packed({{"a.json", oneNode}, {"a.log", padding}}, "tar.gz");
        QCOMPARE(refusal(logged, most), "");
        VERIFY_CONTAINS(refusal(logged, {.unpackedBytes = limits::mebibyte}), "unpacks to more than 1 MiB");
    }

    void refusesTooManyFiles() {
        const Files files{{"a.json", oneNode}, {"b.log", ""}, {"c.log", ""}};
        QCOMPARE(refusal(packed(files, "zip"), {.files = 3}), "");
        VERIFY_CONTAINS(refusal(packed(files, "zip"), {.files = 2}), "more than 2 files");
        const LoadOptions options;
        VERIFY_CONTAINS(errorOf(SourceLoader(options, {.files = 2}).addPath(Folder(files).path())),
                        "more than 2 files");
    }

    void refusesDeepArchives() {
        std::string bytes = packed({{"a.json", oneNode}}, "zip");
        for (int layers = 1; layers < limits::Load().layers; ++layers) {
            bytes = packed({{"a.zip", bytes}}, "zip");
        }
        QCOMPARE(refusal(bytes, {}), "");
        VERIFY_CONTAINS(refusal(packed({{"data", bytes}}, "gz"), {}), "nested more than 6 deep");
    }

    void refusesDeepLists() {
        VERIFY_CONTAINS(errorOf(loadText(repeated("{\"items\": [", 12) + repeated("]}", 12), "in")),
                        "lists are nested more than 8 deep");
    }

    void refusesTooManyObjects() {
        const std::string three = listOf("Pod", {"shop/a", "shop/b", "shop/c"});
        QCOMPARE(refusal(three, {.objects = 3}), "");
        VERIFY_CONTAINS(refusal(three, {.objects = 2}), "in:5: the input holds more than 2 objects");
        // A broken file of a dump is only left out, but not so one past a limit.
        VERIFY_CONTAINS(refusal(packed({{"cluster-resources/pods/shop.json", three}}, "tar"), {.objects = 2}),
                        "more than 2 objects");
        VERIFY_CONTAINS(errorOf(loadText("[" + repeated("{\"\":0},", limits::items) + "{}]", "in")),
                        "more than 3000000 items");
    }

    void refusesTooManyReplicas() {
        QCOMPARE(errorOf(loadText(deployment(1, 2'000'000'000), "in")),
                 "in:6: Deployment default/d1: 2000000000 replicas is past the limit of 1000000 that can be simulated");
        const std::string three = deployment(1, 1'000'000) + deployment(2, 1'000'000) + deployment(3, 1'000'000);
        QCOMPARE(load(three).objects.size(), 3U);
        VERIFY_CONTAINS(errorOf(loadText(three + deployment(4, 1), "in")), "past the limit of 3000000 in all");
        QCOMPARE(namesIn(load(typed("Deployment", "shop/observed", R"("spec": {"replicas": 2000000000})"))),
                 "Deployment/observed");
    }

    void stopsSoonAfterCancel_data() {
        QTest::addColumn<QString>("activity");
        for (const char* activity : {"Reading", "Sifting", "Converting", "Scanning", "Decoding"}) {
            QTest::newRow(activity) << activity;
        }
    }
    void stopsSoonAfterCancel() {
        QFETCH(const QString, activity);
        const std::string padded = "- {apiVersion: v1, kind: ConfigMap, data: " + std::string(200, 'x') + "}\n";
        const auto cancel = std::make_shared<std::atomic<bool>>(false);
        int reportsAfter = 0;
        const auto listener = [&](std::string_view now, std::int64_t done, std::int64_t total) {
            QVERIFY(done <= total);
            reportsAfter += *cancel ? 1 : 0;
            *cancel = *cancel || (done > 0 && qt(now).startsWith(activity));
        };
        QCOMPARE(errorOf(loadBytes(repeated(padded, 6000), {.progress = {cancel, listener}})),
                 "the load was cancelled");
        QCOMPARE(reportsAfter, 0);
    }
};

REGISTER_TEST(LoadLimitsTest)
#include "load_limits_test.moc"
