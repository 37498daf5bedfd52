#include <QTest>

#include "dumps.h"
#include "formats/limits.h"
#include "formats/text_file.h"
#include "model/text.h"
#include "support/registry.h"

#include <QStringEncoder>

#include <random>

using namespace whatif;
using namespace whatif::testing;

namespace {

const std::string yamlNode = "apiVersion: v1\nkind: Node\nmetadata:\n  name: a\n";
const std::string jsonNode = R"({"apiVersion": "v1", "kind": "Node", "metadata": {"name": "a"}})";
const std::string trickyString{'"', ']', '}', '\\', '"', '\\', '\\', '"'};

// name@line of each node.
QString nodesIn(const Input& input) {
    return qt(joinEach(input.objects, " ", [](const LoadedObject& loaded) {
        return fmt::format("{}@{}", std::get<Node>(loaded.object).meta.name, loaded.line);
    }));
}

} // namespace

class InputTest : public QObject {
    Q_OBJECT

private slots:
    void readsEveryOuterShape_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("nodes");
        const auto row = [](const char* name, const std::string& text, const char* nodes) {
            QTest::newRow(name) << qt(text) << nodes;
        };
        row("one YAML object", yamlNode, "a@1");
        row("carriage returns", "#\rapiVersion: v1\rkind: Node\rmetadata: {name: a}\r", "a@2");
        row("documents, some empty", "---\n# none\n---\n" + yamlNode + "---\nnull\n---\n" + yamlNode, "a@4 a@11");
        row("YAML List", "apiVersion: v1\nitems:\n- " + jsonNode + "\n- " + jsonNode + "\nkind: List\n", "a@3 a@4");
        row("JSON List", "{\"items\": [\n" + jsonNode + ",\n" + jsonNode + "], \"kind\": \"List\"}", "a@2 a@3");
        row("typed list", R"({"kind": "NodeList", "apiVersion": "v1", "items": [{"metadata": {"name": "b"}}]})", "b@1");
        row("list in a list", "kind: List\nitems:\n- kind: NodeList\n  items:\n  - metadata: {name: b}\n", "b@5");
        row("bare array", "[\n" + jsonNode + "]", "a@2");
        row("concatenated JSON", jsonNode + jsonNode + "\n" + jsonNode, "a@1 a@1 a@2");
        row("JSON between separators", jsonNode + "\n---\n" + jsonNode, "a@1 a@3");
        row("KYAML", "{\n  apiVersion: \"v1\",\n  kind: \"Node\",\n  metadata: {name: \"a\",},\n}\n", "a@1");
        row("YAML that starts like JSON", R"({"apiVersion": v1, "kind": Node, "metadata": {"name": a}})", "a@1");
        row("brackets in strings",
            R"({"kind": "NodeList", "items": [{"metadata": {"annotations": {"a": )" + trickyString +
                R"(}, "name": "b"}}]})",
            "b@1");
    }
    void readsEveryOuterShape() {
        QFETCH(const QString, text);
        const Input input = load(text.toStdString());
        QTEST(nodesIn(input), "nodes");
        QVERIFY(input.warnings.empty() && input.rejected.empty());
    }

    void readsWhatWindowsWrites() {
        const QString yaml = qt("# nodes\n" + yamlNode + "  annotations: {note: né}\n").replace("\n", "\r\n");
        for (const auto encoding : {QStringEncoder::Utf8, QStringEncoder::Utf16LE, QStringEncoder::Utf16BE}) {
            const QByteArray bytes = QStringEncoder(encoding, QStringEncoder::Flag::WriteBom)(yaml);
            const Input input = load(bytes.toStdString());
            QCOMPARE(nodesIn(input), "a@2");
            VERIFY_CONTAINS(qt(*std::get<Node>(input.objects[0].object).meta.json), "\"note\":\"né\"");
        }
        const QByteArray unmarked = QStringEncoder(QStringEncoder::Utf16LE)(qt(yamlNode));
        VERIFY_CONTAINS(errorOf(loadText(unmarked.toStdString(), "in")), "UTF-16 without a byte order mark");
    }

    void replacesInvalidUtf8() {
        VERIFY_CONTAINS(qt(*loadOne<Node>(yamlNode + "  annotations: {a: x\xFFz}").meta.json), "x\uFFFDz");
    }

    void remembersAnEmptyTypedList() {
        const Input input = load(R"({"kind": "PodDisruptionBudgetList", "apiVersion": "policy/v1", "items": null})");
        QCOMPARE(input.listedKinds, std::set<std::string>{"PodDisruptionBudget"});
    }

    void completesTheJson() {
        const auto input = loadText("kind: ServiceList\nitems: [{metadata: {name: a}}]", "in", {.ns = Symbol("shop")});
        QCOMPARE(qt(*std::get<Service>(valueOf(input).objects.at(0).object).meta.json),
                 R"({"metadata":{"name":"a","namespace":"shop"},"kind":"Service","apiVersion":"v1"})");
        QVERIFY(loadOne<Node>(yamlNode + "  namespace: shop\n").meta.ns.empty());
        QCOMPARE(loadOne<Node>("{apiVersion: v1, kind: Node, metadata: {generateName: a-}}").meta.name.str(),
                 "a-00000");
    }

    void countsWhatItDoesNotRead() {
        const Input input = load(R"(
- {apiVersion: v1, kind: Secret, data: {password: aHVudGVyMg==}}
- {apiVersion: v1, kind: ConfigMap}
- {apiVersion: v1, kind: ConfigMap}
- {apiVersion: apps.kruise.io/v1beta1, kind: StatefulSet}
- {apiVersion: example.com/v1, kind: AllowList}
- {apiVersion: v1, kind: Pod, metadata: {uid: a}, spec: {tolerationz: [], containers: [{imagee: a}, {imagee: b}]}}
)");
        using Counts = std::map<std::string, int>;
        QCOMPARE(input.objects.size(), 1U);
        QCOMPARE(input.skippedKinds,
                 (Counts{{"AllowList", 1}, {"ConfigMap", 2}, {"Secret", 1}, {"StatefulSet.apps.kruise.io", 1}}));
        QCOMPARE(input.unknownFields, (Counts{{"Pod spec.containers.imagee", 2}, {"Pod spec.tolerationz", 1}}));
    }

    void findsTheLatestPastMoment() {
        const Input input = load(R"(
apiVersion: v1
kind: Pod
metadata: {creationTimestamp: 2026-01-01T00:00:00Z, deletionTimestamp: 2026-01-09T00:00:00Z}
status: {phase: Running, conditions: [{type: Ready, lastTransitionTime: 2026-01-02T00:00:00Z}]}
)");
        QCOMPARE(formatTimestamp(input.latestTimestamp), "2026-01-02T00:00:00Z");
    }

    void failsWithFileLineAndField_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* name, const std::string& text, const char* message) {
            QTest::newRow(name) << qt(text) << message;
        };
        const std::string pod = "apiVersion: v1\nkind: Pod\nmetadata: {name: web, namespace: shop, uid: a}\nspec:\n";
        row("boolean", pod + "  tolerations:\n  - key: a\n  - key: b\n    value: on\n",
            "in:8: Pod shop/web: spec.tolerations[1].value: expected a string, found a boolean (YAML reads true, yes, "
            "y and on as one): quote it");
        row("quantity", pod + "  overhead:\n    nvidia.com: 1\n    nvidia.com/gpu: 2GB\n",
            R"(in:7: Pod shop/web: spec.overhead.nvidia.com/gpu: "2GB" is not a quantity)");
        row("quoted number", pod + "  priority: '5'\n",
            R"(in:5: Pod shop/web: spec.priority: expected a 32-bit integer, found the string "5": remove the quotes)");
        row("large number", pod + "  priority: 3000000000\n", "in:5: Pod shop/web: spec.priority: expected a 32-bit");
        row("missing dash", pod + "  containers:\n    name: a\n",
            "in:5: Pod shop/web: spec.containers: expected a list, found a map");
        row("JSON type",
            "{\"kind\": \"NodeList\", \"items\": [\n{\"metadata\": {\"uid\": \"a\", \"name\": \"a\"},\n"
            "\"spec\": {\n\"unschedulable\": 1}}]}",
            "in:4: Node a: spec.unschedulable: expected true or false, found the number 1");
        row("JSON syntax", "{\"items\": [\n" + jsonNode + ",\n{\"a\": \"b\"\n\"c\": 1},\n{}]}", "in:4: invalid JSON");
        row("JSON syntax after the items", "{\"items\": [\n" + jsonNode + "\n],\n\"a\": {\"b\" \"c\"},\n\"d\": 1}",
            "in:4: invalid JSON");
        row("no comma", "{\"items\": [\n" + jsonNode + "\n" + jsonNode + "]}", "in:3: invalid JSON: expected ','");
        row("JSON cut short", "{\"items\": [\n" + jsonNode + ",\n", "in:2: the JSON ends too early");
        row("YAML cut short", "apiVersion: v1\nitems:\n- " + jsonNode, "in:3: the list ends without its kind");
        row("appended lists", "items: []\nkind: List\nitems: []\nkind: List", "in:3: \"items\" appears twice");
        row("untyped item", "kind: List\nitems:\n- metadata: {name: a, uid: b}", "in:3: a: the object has no kind");
        row("deep JSON", "{\"a\": " + std::string(300, '[') + std::string(300, ']') + "}", "in:1: values are nested");
        row("comment above JSON", "// nodes\n" + jsonNode, "in:1: a comment starts with #");
        row("empty", "", "in: no Kubernetes objects found");
        row("empty List", "apiVersion: v1\nitems: []\nkind: List", "in: no Kubernetes objects found");
        row("a table", "NAME   STATUS\nnode-a   Ready\n", "in: no Kubernetes objects found");
    }
    void failsWithFileLineAndField() {
        QFETCH(const QString, text);
        QFETCH(const QString, message);
        QCOMPARE(errorOf(loadText(text.toStdString(), "in")).left(message.size()), message);
    }

    void refusesOversizedObjects() {
        const std::string start = R"({"apiVersion": "v1", "kind": "Node", "metadata": {"uid": "a", "finalizers": [)";
        VERIFY_CONTAINS(errorOf(loadText(start + "\"" + std::string(limits::objectBytes, 'x') + "\"]}}", "in")),
                        "larger than 16 MiB");
        const std::vector<std::string> names(limits::entries + 1, "a");
        VERIFY_CONTAINS(errorOf(loadText(start + "\"" + join(names, "\",\"") + "\"]}}", "in")),
                        "more than 10000 entries");
    }

    void rejectsAManifestAndLoadsTheRest() {
        const Input input = load(R"(apiVersion: v1
kind: Pod
metadata: {name: web}
spec:
  containers: [{name: app, image: app}]
  tolerations:
  - key: a
    operator: In
---
{apiVersion: v1, kind: Node, metadata: {name: b, labels: {version: 1.0}}}
---
{apiVersion: v1, kind: Deployment, metadata: {name: c}}
---
{kind: Node, metadata: {name: d}}
---
{apiVersion: v1, metadata: {name: e}}
---
{apiVersion: v1, kind: Node, metadata: {name: Observed_As_Is, uid: a}}
)");
        QCOMPARE(nodesIn(input), "Observed_As_Is@18");
        QCOMPARE(qt(joinEach(input.rejected, "\n",
                             [](const RejectedObject& each) {
                                 return fmt::format("{} {} {}", each.where, each.object, each.message);
                             })),
                 "in.yaml:8 Pod/default/web The Pod \"web\" is invalid: spec.tolerations[0].operator: Unsupported "
                 "value: \"In\": supported values: \"Equal\", \"Exists\"\n"
                 "in.yaml:10 Node/b The Node \"b\" is invalid: metadata.labels.version: expected a string, found a "
                 "number: quote it\n"
                 "in.yaml:12 Deployment/default/c no matches for kind \"Deployment\" in version \"v1\": use apps/v1\n"
                 "in.yaml:14 Node/d apiVersion not set: use v1\n"
                 "in.yaml:16 e kind not set");
    }

    void rejectsAMistypedKind() {
        const Input input = load("apiVersion: apps/v1\nkind: Deploymnt\nmetadata: {name: web}\n---\n"
                                 "{apiVersion: metrics.k8s.io/v1beta1, kind: NodeMetrics}");
        QCOMPARE(input.rejected.size(), 1U);
        QCOMPARE(input.rejected[0].where, "in.yaml:2");
        VERIFY_CONTAINS(qt(input.rejected[0].message), "use Deployment");
        QCOMPARE(input.skippedKinds.at("NodeMetrics"), 1);
        QCOMPARE(load("{apiVersion: v1, kind: node, metadata: {name: a, uid: a}}").rejected.size(), 1U);
    }

    void aKindInTheWrongCaseIsRejectedAndNotPassedOver() {
        const Input input = load("{apiVersion: karpenter.sh/v1, kind: Nodepool, metadata: {name: a}}\n---\n"
                                 "{apiVersion: metrics.k8s.io/v1beta1, kind: NodeMetrics, metadata: {name: a}}\n");
        QCOMPARE(input.rejected.size(), 1U);
        VERIFY_CONTAINS(qt(input.rejected.front().message), "use NodePool");
        QVERIFY(input.skippedKinds.contains("NodeMetrics"));
    }

    void warnsOfWhatMayBeMissing() {
        VERIFY_CONTAINS(qt(load(yamlNode + yamlNode).warnings.at(0)), "in.yaml:6: \"kind\" appears twice");
        VERIFY_CONTAINS(qt(load(yamlNode + "---\na: b").warnings.at(0)), "in.yaml:6: passed over 1 value");
    }

    void walksFoldersInOrder() {
        Files files{{"z.json", "\n\n" + jsonNode},  {"b/deep/a.yml", "\n" + yamlNode},
                    {"a.YAML", yamlNode},           {"notes.txt", yamlNode},
                    {"values.yaml", "replicas: 3"}, {"tsconfig.json", "{\"a\": 1 /* comment */ ]"}};
        const Folder folder(files);
        const std::string path = QDir::cleanPath(qt(folder.path())).toStdString();
        const Input input = valueOf(loadFiles({path}));
        QCOMPARE(nodesIn(input), "a@1 a@2 a@3");
        QCOMPARE(input.objects[1].file.str(), path + "/b/deep/a.yml");
        VERIFY_CONTAINS(qt(input.warnings.at(0)), "passed over 2 files");

        files["pods.json"] = jsonNode.substr(0, 30);
        VERIFY_CONTAINS(errorOf(loadFiles({Folder(files).path()})), "pods.json:1: ");
        VERIFY_CONTAINS(errorOf(loadFiles({path + "/absent"})), "absent: cannot open it");
        VERIFY_CONTAINS(errorOf(readTextFile(path)), "it is a folder");
    }

    // Whatever the damage, the answer is some objects or a message that names the file.
    void survivesDamagedFiles() {
        const std::string yaml = valueOf(readTextFile(dataFile("written_and_stored.yaml")));
        const std::string json =
            fmt::format(R"({{"items": [{}], "kind": "List"}})", *loadOne<Workload>(yaml).meta.json);
        const std::string_view marks = "{}[]\",:-&*!|>\\\n 0~<";
        std::mt19937 random(7);
        for (int round = 0; round < 400; ++round) {
            std::string text = round % 2 == 0 ? yaml : json;
            text.replace(random() % text.size(), random() % 8, 1, marks[random() % marks.size()]);
            text.resize(round % 5 == 0 ? random() % text.size() : text.size());
            const auto input = loadText(text, "in");
            QVERIFY2(input || input.error().starts_with("in:"), text.c_str());
        }
    }
};

REGISTER_TEST(InputTest)
#include "input_test.moc"
