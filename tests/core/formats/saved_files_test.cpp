#include <QTest>

#include "dumps.h"
#include "support/registry.h"

#include <QStringEncoder>

using namespace whatif;
using namespace whatif::testing;

namespace {

const Files twoFiles{{"dump/nodes.json", listOf("Node", {"a"})}, {"dump/pods.json", listOf("Pod", {"shop/web"})}};
const std::string yamlNodes = "apiVersion: v1\nitems:\n- kind: Node\n  metadata: {name: a, uid: a}\nkind: List\n";

std::string gzipped(const std::string& bytes) {
    return packed({{"data", bytes}}, "gz");
}

std::string nodeAt(const char* revision, const char* zone) {
    return fmt::format("{{kind: Node, metadata: {{name: a, uid: a, resourceVersion: '{}', labels: {{zone: {}}}}}}}",
                       revision, zone);
}

QString zoneOfOnlyNode(const Input& input) {
    return input.objects.size() == 1 ? qt(std::get<Node>(input.objects[0].object).meta.labels.str()) : "several";
}

} // namespace

class SavedFilesTest : public QObject {
    Q_OBJECT

private slots:
    void readsArchivesByContent_data() {
        QTest::addColumn<QByteArray>("bytes");
        const auto row = [](const char* name, const std::string& bytes) {
            QTest::newRow(name) << QByteArray::fromStdString(bytes);
        };
        Files littered = twoFiles;
        littered["__MACOSX/dump/._pods.json"] = littered["dump/._nodes.json"] = std::string("\0\5\26\7", 4);
        littered["dump/pods.json.bak"] = listOf("Pod", {"shop/old"});
        littered["dump/notes.txt"] = "kind: of interesting";
        for (const char* extension : {"tar", "tar.gz", "tar.xz", "tar.bz2", "zip"}) {
            row(extension, packed(littered, extension));
        }
        const std::string nodes = twoFiles.at("dump/nodes.json");
        const std::string pods = twoFiles.at("dump/pods.json");
        row("gzip", gzipped(nodes + pods));
        row("two gzips joined", gzipped(nodes) + gzipped(pods));
        row("padded gzip", gzipped(nodes + pods) + std::string(100, '\0'));
        row("archive in an archive", packed({{"upload/bundle.tgz", packed(twoFiles, "tar.gz")}}, "zip"));
        row("gzip in an archive", packed({{"nodes.json.gz", gzipped(nodes)}, {"pods.json", pods}}, "tar"));
        row("a dump named as text", packed({{"dump.txt", nodes + pods}, {"readme", "see the dump"}}, "zip"));
        row("paths of Windows", packed({{"d\\nodes.json", bareArray({"a"})}, {"d\\pods.json", pods}}, "zip"));
        row("paths that climb", packed({{"../../nodes.json", nodes}, {"/pods.json", pods}}, "tar"));
    }
    void readsArchivesByContent() {
        QFETCH(const QByteArray, bytes);
        const Input input = valueOf(loadBytes(bytes.toStdString()));
        QCOMPARE(namesIn(input) + warningsIn(input) + gapsIn(input), "Node/a Pod/web");
    }

    void neverLoadsPartOfADamagedArchive_data() {
        QTest::addColumn<QString>("extension");
        for (const char* extension : {"tar", "tar.gz", "tar.xz", "zip"}) {
            QTest::newRow(extension) << extension;
        }
    }
    void neverLoadsPartOfADamagedArchive() {
        QFETCH(const QString, extension);
        const std::string whole = packed(twoFiles, extension.toStdString());
        // A plain tar has no checksum of its files, and ends in two blocks of zeros.
        const bool plain = extension == "tar";
        for (std::size_t length = plain ? 512 : 8; length < whole.size() - (plain ? 1024 : 0) + (plain ? 1 : 0);
             length += plain ? 128 : 7) {
            VERIFY_CONTAINS(errorOf(loadBytes(whole.substr(0, length))), "cut short or corrupt");
        }
        for (std::size_t place = 0; !plain && place < whole.size(); place += 3) {
            std::string flipped = whole;
            flipped[place] ^= 4;
            const auto input = loadBytes(flipped);
            // A zip has no checksum of its names.
            const bool renamed = extension == "zip" && std::ranges::any_of(twoFiles, [&](const auto& file) {
                                     return place - whole.find(file.first) < file.first.size();
                                 });
            QVERIFY2(!input || renamed || namesIn(*input) == "Node/a Pod/web", qPrintable(QString::number(place)));
        }
    }

    void readsAroundWhatKubectlPrints_data() {
        QTest::addColumn<QString>("line");
        for (const char* line : {"Warning: policy/v1beta1 PodDisruptionBudget is deprecated in v1.21+: use policy/v1",
                                 "W0102 15:04:05.123456   71 gcp.go:120] WARNING: the gcp auth plugin is deprecated",
                                 "I0102 15:04:05.123456   71 request.go:697] Waited for 1s due to throttling",
                                 "WARNING: Kubernetes configuration file is group-readable. Location: config",
                                 "coalesce.go:286: warning: cannot overwrite table with non table",
                                 "No resources found in default namespace.", "$ kubectl get nodes -o yaml"}) {
            QTest::newRow(line) << line;
        }
    }
    void readsAroundWhatKubectlPrints() {
        QFETCH(const QString, line);
        const std::string remark = line.toStdString() + "\r\n";
        std::string inside = yamlNodes;
        inside.insert(inside.find("- kind"), remark);
        for (const std::string& text :
             {join({remark, yamlNodes, remark}, ""), inside, join({remark, listOf("Node", {"a"}), remark}, "")}) {
            const Input input = load(text);
            QCOMPARE(namesIn(input) + warningsIn(input) + gapsIn(input), "Node/a");
            QCOMPARE(input.objects[0].line, 4);
        }
    }

    void warnsOfOtherTextAboveTheData() {
        const Input input = load("Using the profile staging\n" + listOf("Node", {"a"}));
        QCOMPARE(namesIn(input), "Node/a");
        VERIFY_CONTAINS(warningsIn(input), "in.yaml:1: passed over text above the data: Using the profile");
    }

    void takesASavedErrorForSomethingMissing() {
        const std::string forbidden = "Error from server (Forbidden): poddisruptionbudgets.policy is forbidden: User "
                                      "\"u\" cannot list resource \"poddisruptionbudgets\" in API group \"policy\" at "
                                      "the cluster scope\n";
        QCOMPARE(deniedIn(load(yamlNodes + forbidden)), "PodDisruptionBudget: forbidden []");
        QCOMPARE(deniedIn(loadFolder({{"nodes.yaml", yamlNodes}, {"pdb.yaml", forbidden}})),
                 "PodDisruptionBudget: forbidden []");
        VERIFY_CONTAINS(errorOf(loadText(forbidden, "in")), "only an error: Error from server (Forbidden)");
        VERIFY_CONTAINS(gapsIn(load(yamlNodes + "Unable to connect to the server: EOF\n")), "in.yaml:6");
        VERIFY_CONTAINS(gapsIn(load(yamlNodes + "---\n{kind: Status, status: Failure, message: too old}")), "too old");
        QCOMPARE(gapsIn(loadFolder({{"nodes.yaml", yamlNodes}, {"values.yaml", "a: 1\nerror: page.html\n"}})), "");
    }

    void readsJoinedFilesFromWindows() {
        const std::string marked = "\xEF\xBB\xBF" + listOf("Node", {"a"});
        QCOMPARE(namesIn(load(marked + marked)), "Node/a");
        const QString text = qt("Warning: old\n" + listOf("Node", {"a"})).replace("\n", "\r\n");
        const QByteArray wide = QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(text);
        QCOMPARE(namesIn(valueOf(loadBytes(packed({{"nodes.txt", wide.toStdString()}}, "zip")))), "Node/a");
    }

    void readsOutputThatWasAppended() {
        const std::string one = "apiVersion: v1\nkind: Node\nmetadata:\n  name: b\n  uid: b\n";
        const Input input = load(one + yamlNodes + "apiVersion: policy/v1\nitems: []\nkind: PodDisruptionBudgetList\n");
        QCOMPARE(namesIn(input) + warningsIn(input), "Node/b Node/a");
        QVERIFY(input.listedKinds.contains("PodDisruptionBudget"));
    }

    void takesAnEmptyFileOfPodsForAFailure() {
        const Input input = loadFolder({{"nodes.yaml", yamlNodes}, {"pods.yaml", ""}, {"pdb.yaml", ""}});
        VERIFY_CONTAINS(gapsIn(input), "Pods are missing from the input");
        VERIFY_CONTAINS(deniedIn(input), "PodDisruptionBudget: ");
    }

    void passesOverAPackedChartInAFolder() {
        const Files chart{{"c/Chart.yaml", "apiVersion: v2"}, {"c/templates/a.yaml", "metadata: {{ .Values.a }}"}};
        const Input input = loadFolder({{"nodes.yaml", yamlNodes}, {"charts/c-1.0.tgz", packed(chart, "tar.gz")}});
        VERIFY_CONTAINS(warningsIn(input), "c-1.0.tgz");
    }

    void keepsTheIndentationOfYamlAfterJson() {
        const Input input = valueOf(loadBytes(listOf("Node", {"b"}) + "---\n" + yamlNodes));
        QCOMPARE(namesIn(input), "Node/b Node/a");
    }

    void dropsEqualCopiesSilently() {
        const Input input = load(nodeAt("1", "x") + "\n---\n" +
                                 "{metadata: {labels: {zone: x}, uid: a, name: a, resourceVersion: '2'}, kind: Node}");
        QCOMPARE(namesIn(input) + warningsIn(input), "Node/a");
    }

    void takesTheNewerOfDifferingCopies() {
        const Folder folder({{"new.yaml", nodeAt("10", "new")}, {"old.yaml", nodeAt("9", "old")}});
        const Input input = valueOf(loadFiles({folder.path()}));
        QCOMPARE(zoneOfOnlyNode(input), "zone=new");
        VERIFY_CONTAINS(warningsIn(input), "1 object came again with other content. Took Node/a from");
        QCOMPARE(zoneOfOnlyNode(valueOf(loadFiles({folder.path("new.yaml"), folder.path("old.yaml")}))), "zone=old");
    }

    void needsEveryPageOfAList() {
        const auto page = [](const char* name, const char* more) {
            return fmt::format(R"({{"kind": "PodList", "metadata": {{"resourceVersion": "7"{}}}, "items": {}}})", more,
                               bareArray({name}));
        };
        const std::string first = page("shop/a", R"(, "continue": "x", "remainingItemCount": 2)");
        const std::string second = page("shop/b", R"(, "continue": "y", "remainingItemCount": 1)");
        const std::string last = page("shop/c", "");
        QCOMPARE(gapsIn(load(first + second + last)), "");
        VERIFY_CONTAINS(gapsIn(load(first + last)), "one page of a longer list");
        VERIFY_CONTAINS(gapsIn(load(first + second)), "one page of a longer list");
        QVERIFY(!load(first).listedKinds.contains("Pod"));
    }

    void rejectsManifestsInRemovedVersions() {
        const Input input = load(R"(
- {apiVersion: extensions/v1beta1, kind: Deployment, metadata: {name: a}}
- {apiVersion: policy/v1beta1, kind: PodDisruptionBudget, metadata: {name: b}}
- {apiVersion: scheduling.k8s.io/v1beta1, kind: PriorityClass, metadata: {name: c}}
- {apiVersion: policy/v1beta1, kind: PodDisruptionBudget, metadata: {name: observed, uid: a}, spec: {selector: {}}}
- {apiVersion: extensions/v1beta1, kind: Deployment, metadata: {name: observed, uid: b}}
- {apiVersion: autoscaling/v1, kind: HorizontalPodAutoscaler, metadata: {name: served},
   spec: {maxReplicas: 2, scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: a}}}
)");
        QCOMPARE(namesIn(input), "PodDisruptionBudget/observed Deployment/observed HorizontalPodAutoscaler/served");
        QVERIFY(!std::get<Budget>(input.objects[0].object).selector.present);
        QCOMPARE(input.rejected.size(), 3U);
        VERIFY_CONTAINS(qt(input.rejected[0].message), "in version \"extensions/v1beta1\": use apps/v1");
    }
};

REGISTER_TEST(SavedFilesTest)
#include "saved_files_test.moc"
