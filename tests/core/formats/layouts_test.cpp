#include <QTest>

#include "dumps.h"
#include "support/registry.h"

using namespace whatif;
using namespace whatif::testing;

namespace {

const std::string budgetsFolder = "b/cluster-resources/pod-disruption-budgets";

Files supportBundle() {
    return {{"b/cluster-info/cluster_version.json", R"({"info": {"major": "1", "gitVersion": "v1.29.3-eks"}})"},
            {"b/cluster-resources/namespaces.json", listOf("Namespace", {"db", "idle", "shop"})},
            {"b/cluster-resources/nodes.json", listOf("Node", {"a"})},
            {"b/cluster-resources/pods/db.json", listOf("Pod", {"db/pg"})},
            {"b/cluster-resources/pods/idle.json", listOf("Pod")},
            {"b/cluster-resources/pods/shop.json", listOf("Pod", {"shop/web"})},
            {"b/cluster-resources/pods/logs/shop/web/app.json", "{\"metadata\": not json"},
            {"b/cluster-resources/custom-resources/things.json", "{\"metadata\": not json"},
            {"b/version.yaml", "apiVersion: troubleshoot.sh/v1beta2\nkind: SupportBundle"},
            {budgetsFolder + "/db.json", listOf("PodDisruptionBudget")},
            {budgetsFolder + "/shop.json", listOf("PodDisruptionBudget")}};
}

std::string logsOf(std::string_view pod, std::string_view text) {
    return fmt::format("==== START logs for container c of pod {0} ====\n{1}==== END logs for container c of pod {0} "
                       "====\n",
                       pod, text);
}

std::string printedList(bool yaml, std::string_view kind, const std::vector<std::string>& names = {}) {
    if (!yaml) {
        return listOf(kind, names);
    }
    const std::string items = joinEach(names, "", [](const std::string& name) { return "\n- " + item(name); });
    return fmt::format("---\nitems:{}\nkind: {}List\n", names.empty() ? " []" : items, kind);
}

// What cluster-info dump prints for one namespace.
std::string section(const std::string& ns, bool hasPod, bool yaml) {
    std::string text;
    for (const char* kind : {"Event", "ReplicationController", "Service", "DaemonSet", "Deployment", "ReplicaSet"}) {
        text += printedList(yaml, kind);
    }
    text += hasPod ? printedList(yaml, "Pod", {ns + "/" + ns}) : printedList(yaml, "Pod");
    const std::string log = typed("Node", "from-a-log") + "\n---\nerror: oops\n" + std::string(1, '\0') + "\xFF no end";
    return hasPod ? text + logsOf(ns + "/" + ns, log) : text;
}

} // namespace

class LayoutsTest : public QObject {
    Q_OBJECT

private slots:
    void readsASupportBundle() {
        const Input input = loadFolder(supportBundle());
        QCOMPARE(namesIn(input), "Namespace/db Namespace/idle Namespace/shop Node/a Pod/pg Pod/web");
        QCOMPARE(input.origin.minorVersion, 29);
        QVERIFY(input.origin.allNamespaces && input.listedKinds.contains("PodDisruptionBudget"));
        QCOMPARE(gapsIn(input) + deniedIn(input) + warningsIn(input), "");
    }

    void readsAnOldSupportBundle() {
        const Input input = loadFolder({{"cluster-resources/namespaces.json", item("shop")},
                                        {"cluster-resources/nodes.json", bareArray({"a"})},
                                        {"cluster-resources/pods/shop.json", bareArray({"shop/web"})},
                                        {"cluster-resources/pods-errors.json", ""},
                                        {"cluster-resources/pvcs/shop.json", "null"},
                                        {"cluster-resources/pvs", bareArray({"disk"})},
                                        {"cluster-resources/statefulsets-errors.json/shop.json", bareArray({"shop/r"})},
                                        {"cluster-resources/storage-classes.json", "[]"}});
        QCOMPARE(namesIn(input), "Namespace/shop Node/a Pod/web PersistentVolume/disk ReplicaSet/r");
        QVERIFY(input.listedKinds.contains("PersistentVolumeClaim") && input.listedKinds.contains("StorageClass"));
        QVERIFY(!input.origin.allNamespaces);
        VERIFY_CONTAINS(gapsIn(input), "covers only the namespace shop");
    }

    void takesUsageFromASupportBundle() {
        Files files = supportBundle();
        files["b/node-metrics/a.json"] = R"({"pods": [{"podRef": {"name": "web", "namespace": "shop"}, "containers": [
            {"name": "app", "cpu": {"usageNanoCores": 250000000}, "memory": {"workingSetBytes": 1024}}]}]})";
        const auto metrics = std::get<PodMetrics>(loadFolder(files).objects.back().object);
        QVERIFY(metrics.meta.observed);
        QCOMPARE(metrics.containers.at(0).usage.amountOf(Symbol("cpu")).milli(), 250);
        QCOMPARE(metrics.containers.at(0).usage.amountOf(Symbol("memory")).units(), 1024);
    }

    void neverTakesPartOfTheBudgetsForAll_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("content");
        QTest::addColumn<QString>("denied");
        QTest::newRow("no file") << "-other.json" << "" << "not collected in the namespace shop [db]";
        QTest::newRow("forbidden") << "-errors.json" << R"({"shop": "poddisruptionbudgets.policy is forbidden: no"})"
                                   << "forbidden [db]";
        QTest::newRow("failed") << "-errors.json" << R"(["timed out"])" << "timed out [db]";
        QTest::newRow("empty file") << "/shop.json" << "" << "shop.json could not be read [db]";
        QTest::newRow("cut") << "/shop.json" << qt(listOf("PodDisruptionBudget").substr(0, 44))
                             << "shop.json could not be read [db]";
        QTest::newRow("one page") << "/shop.json"
                                  << R"({"kind": "PodDisruptionBudgetList", "metadata": {"continue": "a"}})"
                                  << "one page of a longer list [db]";
    }
    void neverTakesPartOfTheBudgetsForAll() {
        QFETCH(const QString, name);
        QFETCH(const QString, content);
        QFETCH(const QString, denied);
        Files files = supportBundle();
        files.erase(budgetsFolder + "/shop.json");
        files[budgetsFolder + name.toStdString()] = content.toStdString();
        const Input input = loadFolder(files);
        QVERIFY(!input.listedKinds.contains("PodDisruptionBudget"));
        QVERIFY(deniedIn(input).startsWith("PodDisruptionBudget: "));
        VERIFY_CONTAINS(deniedIn(input), denied);
    }

    void saysWhichPodsAreMissing() {
        Files files = supportBundle();
        files["b/cluster-resources/pods/db.json"].resize(50);
        const Input cut = loadFolder(files);
        VERIFY_CONTAINS(gapsIn(cut), "Pods are missing from the support bundle");
        VERIFY_CONTAINS(namesIn(cut), "Pod/web");
        QVERIFY(!cut.origin.allNamespaces);

        files.erase("b/cluster-resources/pods/db.json");
        VERIFY_CONTAINS(gapsIn(loadFolder(files)), "no list of the pods in the namespace db");
    }

    void knowsTheNamespaceOfAFileOnItsOwn() {
        const Folder folder(supportBundle());
        const Input input = valueOf(
            loadFiles({folder.path("b/cluster-resources/pods/shop.json"), folder.path(budgetsFolder + "/db.json")}));
        QCOMPARE(deniedIn(input), "PodDisruptionBudget: not collected in the namespace shop [db]");
    }

    void knowsTheNamespacesOfAHomeMadeDump() {
        const Input input = loadFolder({{"pods.json", listOf("Pod", {"db/pg", "shop/web"})},
                                        {"shop/budgets.json", listOf("PodDisruptionBudget")}});
        QCOMPARE(deniedIn(input), "PodDisruptionBudget: not collected in the namespace db [shop]");
    }

    void leavesOutManifestsThatADumpCarries() {
        Files files = supportBundle();
        files["b/app/pod.yaml"] = "{apiVersion: v1, kind: Node, metadata: {name: carried}}";
        files["b/mine.yaml"] = "{apiVersion: v1, kind: Node, metadata: {name: mine}}";
        const Input input = loadFolder(files);
        QVERIFY(namesIn(input).contains("mine") && !namesIn(input).contains("carried"));
        VERIFY_CONTAINS(warningsIn(input), "b/app/pod.yaml");
    }

    void takesNoRepositoryForADump() {
        const std::string node = "{apiVersion: v1, kind: Node, metadata: {name: a}}";
        const Input input = loadFolder({{"cluster-resources/base/all.yaml", node},
                                        {"namespaces/shop/apps/web.yaml", node},
                                        {"resources/cluster/all.json", node}});
        QCOMPARE(namesIn(input) + gapsIn(input), "Node/a Node/a Node/a");
    }

    void readsAClusterInfoStream_data() {
        QTest::addColumn<bool>("yaml");
        QTest::newRow("JSON") << false;
        QTest::newRow("YAML") << true;
    }
    void readsAClusterInfoStream() {
        QFETCH(const bool, yaml);
        const auto of = [&](const char* ns, bool hasPod) { return section(ns, hasPod, yaml); };
        const std::string nodes = printedList(yaml, "Node", {"a"});
        const Input two = valueOf(loadBytes(nodes + of("kube-system", true) + of("default", true) +
                                            "Cluster info dumped to standard output\n"));
        QCOMPARE(namesIn(two), "Node/a Pod/kube-system Pod/default");
        VERIFY_CONTAINS(gapsIn(two), "covers only 2 namespaces");
        QCOMPARE(warningsIn(two), "");

        const std::string all = nodes + of("default", true) + of("kube-node-lease", false) + of("kube-public", false) +
                                of("kube-system", true);
        const Input whole = valueOf(loadBytes(all));
        QVERIFY(whole.origin.allNamespaces && whole.origin.gaps.empty());
        QVERIFY(!whole.listedKinds.contains("PodDisruptionBudget"));
        const auto lineOfLastPod =
            std::count(all.begin(), all.begin() + all.rfind("\"uid\": \"kube-system/"), '\n') + 1;
        QCOMPARE(whole.objects.back().line, lineOfLastPod);

        VERIFY_CONTAINS(gapsIn(valueOf(loadBytes(all.substr(0, all.size() - 9)))), "was cut short");
        VERIFY_CONTAINS(gapsIn(valueOf(loadBytes(all + printedList(yaml, "Event")))), "was cut short");
    }

    void readsAClusterInfoFolder() {
        Files files{{"nodes.json", listOf("Node", {"a"})}, {"default/web/logs.txt", listOf("Node", {"from-a-log"})}};
        const auto add = [&](const std::string& ns, const std::vector<std::string>& pods) {
            files[ns + "/replication-controllers.json"] = listOf("ReplicationController");
            files[ns + "/pods.json"] = listOf("Pod", pods);
        };
        add("default", {"default/web"});
        add("kube-system", {});
        QCOMPARE(namesIn(loadFolder(files)), "Pod/web Node/a");
        VERIFY_CONTAINS(gapsIn(loadFolder(files)), "covers only the namespaces default and kube-system");
        add("kube-public", {});
        QVERIFY(loadFolder(files).origin.allNamespaces);
        files["shop/events.json"] = listOf("Event");
        files["shop/replication-controllers.json"] = listOf("ReplicationController");
        VERIFY_CONTAINS(gapsIn(loadFolder(files)), "no list of the pods in the namespace shop");
    }

    void readsAMustGather() {
        const std::string root = "must-gather.local.1/image-sha256-0/";
        const Input input = loadFolder(
            {{root + "cluster-scoped-resources/core/nodes/a.example.yaml", typed("Node", "a")},
             {root + "cluster-scoped-resources/config.openshift.io/nodes.yaml", "metadata: [broken"},
             {root + "namespaces/dns/dns.yaml", typed("Namespace", "dns")},
             {root + "namespaces/dns/core/pods.yaml", listOf("Pod", {"dns/twice"})},
             {root + "namespaces/dns/core/secrets.yaml", "metadata: [broken"},
             {root + "namespaces/dns/pods/twice/twice.yaml", typed("Pod", "dns/twice")},
             {root + "namespaces/dns/pods/twice/c/c/logs/current.log", "a log"},
             {root + "namespaces/dns/policy/poddisruptionbudgets.yaml", "apiVersion: v1\nitems: []\nkind: List\n"},
             {root + "namespaces/etcd/core/pods.yaml", ""},
             {root + "namespaces/etcd/pods/once/once.yaml", typed("Pod", "etcd/once")}});
        QCOMPARE(namesIn(input) + warningsIn(input), "Node/a Namespace/dns Pod/twice Pod/once");
        VERIFY_CONTAINS(gapsIn(input), "normally not those of applications");
        VERIFY_CONTAINS(deniedIn(input), "PodDisruptionBudget: not collected in the namespace etcd [dns]");
    }

    void readsSonobuoyResults() {
        Files files{{"resources/cluster/core_v1_namespaces.json", bareArray({"idle", "shop"})},
                    {"resources/cluster/metrics.k8s.io_v1beta1_nodes.json", bareArray({"a-measurement"})},
                    {"resources/non-ns/Nodes.json", bareArray({"a"})},
                    {"resources/ns/shop/core_v1_pods.json", bareArray({"shop/web"})},
                    {"plugins/e2e/definition.json", "{\"metadata\": broken"},
                    {"serverversion.json", R"({"major": "1", "minor": "21", "gitVersion": "v1.21.1"})"}};
        const Input input = loadFolder(files);
        QCOMPARE(namesIn(input) + warningsIn(input), "Namespace/idle Namespace/shop Node/a Pod/web");
        QCOMPARE(input.origin.minorVersion, 21);
        VERIFY_CONTAINS(gapsIn(input), "no list of the pods in the namespace idle");
        QVERIFY(!input.listedKinds.contains("PodDisruptionBudget"));

        files["meta/query-time.json"] = R"([{"queryobj": "poddisruptionbudgets", "namespace": "shop"},
                                            {"queryobj": "limitranges", "namespace": "shop", "error": {}}])";
        files["meta/config.json"] = R"({"Filters": {"LabelSelector": "app=web"}})";
        const Input logged = loadFolder(files);
        QVERIFY(logged.listedKinds.contains("PodDisruptionBudget"));
        QCOMPARE(deniedIn(logged), "LimitRange: Sonobuoy's query failed []");
        VERIFY_CONTAINS(gapsIn(logged), "only the objects that match app=web");
    }

    void readsASimulatorExport() {
        const Input input =
            load(fmt::format(R"({{"pods": {}, "nodes": {}, "pvs": null, "pvcs": [], "priorityClasses": {},
            "schedulerConfig": {{"profiles": [{{"schedulerName": "packer"}}]}}}})",
                             bareArray({"shop/web"}), bareArray({"a"}), bareArray({"high"})));
        QCOMPARE(namesIn(input), "Pod/web Node/a PriorityClass/high KubeSchedulerConfiguration");
        QCOMPARE(std::get<SchedulerConfiguration>(input.objects[3].object).profiles.at(0).name.str(), "packer");
        QVERIFY(input.listedKinds.contains("PersistentVolume") && !input.listedKinds.contains("PodDisruptionBudget"));
        QCOMPARE(namesIn(load("pods: []\nnodes:\n- metadata: {name: a}\n")), "Node/a");
        VERIFY_CONTAINS(errorOf(loadText("image: a\nnodes:\n- metadata: {name: a}\n", "values.yaml")), "no Kubernetes");
    }

    void replaysTheSimulatorsRecorder() {
        const auto line = [](const char* event, const std::string& object) {
            return fmt::format(R"({{"time": "2026-01-01T00:00:00Z", "event": "{}", "resource": {}}})", event, object) +
                   "\n";
        };
        const Input input = load(line("Add", typed("Pod", "shop/web")) + line("Add", typed("Pod", "shop/gone")) +
                                 line("Update", typed("Pod", "shop/web", R"("spec": {"nodeName": "a"})")) +
                                 line("Delete", typed("Pod", "shop/gone")));
        QCOMPARE(namesIn(input) + warningsIn(input), "Pod/web");
        QCOMPARE(std::get<Pod>(input.objects[0].object).nodeName.str(), "a");
    }

    void replaysAKwokRecording() {
        const auto patch = [](const char* method, const char* name, const std::string& content) {
            return fmt::format("---\napiVersion: action.kwok.x-k8s.io/v1alpha1\nkind: ResourcePatch\nresource: "
                               "{{version: v1, resource: nodes}}\ntarget: {{name: {}}}\nmethod: {}\ntemplate: {}\n",
                               name, method, content);
        };
        const std::string cordon = patch("patch", "a", "{spec: {unschedulable: true}}");
        const Input input = load(typed("Node", "a") + "\n---\n" + typed("Node", "b") + "\n" + cordon +
                                 patch("delete", "b", "null") + patch("create", "c", typed("Node", "c")));
        QCOMPARE(namesIn(input) + warningsIn(input) + gapsIn(input), "Node/a Node/c");
        QVERIFY(std::get<Node>(input.objects[0].object).unschedulable);
        VERIFY_CONTAINS(gapsIn(load(typed("Node", "b") + "\n" + cordon)), "record with --snapshot");
    }

    void tellsHowToExportAnEtcdSnapshot() {
        VERIFY_CONTAINS(errorOf(loadBytes(std::string(16, '\0') + "\xED\xDA\x0C\xED" + std::string(4000, '\0'))),
                        "kwokctl snapshot export");
    }

    void leavesOutHooksThatAnInstallDoesNotRun() {
        std::string chart = "Pulled: example.com/chart:1\n---\n# Source: chart/templates/empty.yaml\n";
        for (const char* hook : {"test", "test-success", "pre-delete", "pre-install,pre-upgrade"}) {
            chart += fmt::format("---\napiVersion: v1\nkind: Pod\nmetadata: {{name: {0:.11}, annotations: "
                                 "{{helm.sh/hook: '{0}'}}}}\nspec: {{containers: [{{name: a, image: a}}]}}\n",
                                 hook);
        }
        const Input input = valueOf(loadBytes(chart));
        QCOMPARE(namesIn(input), "Pod/pre-install");
        VERIFY_CONTAINS(warningsIn(input), "3 Helm hooks");
        // kubectl apply knows nothing of hooks.
        QCOMPARE(load(chart).objects.size(), 4U);
    }

    void takesTheKindFromThePathLast() {
        const Input input = loadFolder({{"nodes.json", bareArray({"a"})},
                                        {"pods/typed.json", listOf("Service", {"shop/listed"})},
                                        {"pods/untyped.json", bareArray({"shop/web"})},
                                        {"services.yaml", "port: 80"}});
        QCOMPARE(namesIn(input), "Node/a Service/listed Pod/web");
        QVERIFY(input.rejected.empty());
    }

    void keepsEventsAboutPods() {
        const Input input = load(R"(
kind: EventList
items:
- {type: Warning, reason: FailedScheduling, message: no room, lastTimestamp: 2026-01-02T00:00:00Z,
   involvedObject: {kind: Pod, namespace: shop, name: web, uid: 000000ff-0}}
- {type: Normal, reason: Pulled, involvedObject: {kind: Pod, name: web}}
- {type: Warning, reason: Rebooted, involvedObject: {kind: Node, name: a}}
- {apiVersion: events.k8s.io/v1, type: Warning, reason: FailedMount, note: no disk, eventTime: 2026-01-01T00:00:00.5Z,
   series: {lastObservedTime: 2026-01-03T00:00:00.5Z}, regarding: {kind: Pod, namespace: db, name: pg}}
- {type: Normal, reason: NotTriggerScaleUp, message: too big, involvedObject: {kind: Pod, namespace: db, name: pg}}
)");
        QCOMPARE(qt(joinEach(input.events, "\n",
                             [](const PodEvent& event) {
                                 return fmt::format("{}/{} {} {} {} {:.10}", event.ns, event.pod, event.uidRank,
                                                    event.reason, event.message, formatTimestamp(event.time));
                             })),
                 "shop/web 255 FailedScheduling no room 2026-01-02\n"
                 "db/pg 0 FailedMount no disk 2026-01-03\n"
                 "db/pg 0 NotTriggerScaleUp too big 1970-01-01");
    }
};

REGISTER_TEST(LayoutsTest)
#include "layouts_test.moc"
