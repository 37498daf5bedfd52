#include <QTest>

#include "addons/addon.h"
#include "core/support/clusters.h"
#include "dumps.h"
#include "formats/snapshot.h"
#include "support/registry.h"

using namespace whatif;
using namespace whatif::testing;

namespace {

using Items = std::vector<std::string>;

Items operator+(Items first, const Items& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

// As a server gives it.
std::string served(std::string_view kind, std::string_view ns, std::string_view name, std::string_view body,
                   const std::string& meta = {}, int revision = 5) {
    const std::string document =
        object(kind, name, body,
               fmt::format("namespace: '{}', uid: u-{}, resourceVersion: '{}', {}", ns, name, revision, meta));
    return document.substr(document.find('{'));
}

Items servedNode(std::string_view name, int revision = 5) {
    return {served("Node", "", name, "status: {allocatable: {cpu: 4, pods: 110}, nodeInfo: {kubeletVersion: v1.34.0}}",
                   {}, revision)};
}

Items servedPod(std::string_view ns, std::string_view app, std::string_view set, std::string_view name,
                std::string_view nodeName, std::string_view phase = "Running") {
    return {served("Pod", ns, name,
                   fmt::format("spec: {{nodeName: {}, containers: [{{name: c, image: i}}]}}, "
                               "status: {{phase: {}, conditions: [{{type: Ready, status: 'True'}}]}}",
                               nodeName, phase),
                   fmt::format("labels: {{app: {}}}, {}", app, ownedBy("ReplicaSet", set)))};
}

Items servedOwner(std::string_view kind, std::string_view ns, std::string_view app, std::string_view name, int replicas,
                  std::string_view status, const std::string& meta = {}, std::string_view image = "i") {
    return {served(kind, ns, name,
                   fmt::format("spec: {{replicas: {0}, selector: {{matchLabels: {{app: {1}}}}}, template: {{metadata: "
                               "{{labels: {{app: {1}}}}}, spec: {{containers: [{{name: c, image: {3}}}]}}}}}}, "
                               "status: {{{2}}}",
                               replicas, app, status, image),
                   meta)};
}

Items servedApp(std::string_view ns, const std::string& app, std::string_view nodes) {
    Items items = servedOwner("ReplicaSet", ns, app, app, static_cast<int>(nodes.size()),
                              fmt::format("replicas: {0}, readyReplicas: {0}", nodes.size()));
    for (const char node : nodes) {
        items = items + servedPod(ns, app, app, app + node, std::string(1, node));
    }
    return items;
}

Items servedBudget(std::string_view ns, std::string_view app, int healthy) {
    return {served("PodDisruptionBudget", ns, app,
                   fmt::format("spec: {{minAvailable: 0, selector: {{matchLabels: {{app: {0}}}}}}}, "
                               "status: {{currentHealthy: {1}, expectedPods: {1}}}",
                               app, healthy))};
}

std::string asList(const Items& items, std::string_view kind = "List") {
    return fmt::format("---\n{{apiVersion: {}, kind: {}, items: [{}]}}\n", kind == "List" ? "v1" : "policy/v1", kind,
                       join(items, ","));
}

std::string asDocuments(const Items& items) {
    return "---\n" + join(items, "---\n");
}

const Items plainCluster =
    servedNode("a") + servedNode("b") + servedApp("kube-system", "dns", "b") + servedApp("shop", "web", "ab");
const Items dnsBudget = servedBudget("kube-system", "dns", 1);
const Items webBudget = servedBudget("shop", "web", 2);
const std::string chartBudget = budget("other", "maxUnavailable: 1");

// Each text is a file with a --from of its own.
Input loadEach(const Items& texts) {
    Files files;
    for (const std::string& text : texts) {
        files.emplace(fmt::format("{}.yaml", files.size()), text);
    }
    const Folder folder(files);
    Items paths;
    for (const auto& [name, text] : files) {
        paths.push_back(folder.path(name));
    }
    return valueOf(loadFiles(paths));
}

Outcome drainA(Input input) {
    return simulate(std::make_shared<const Baseline>(buildBaseline(std::move(input))),
                    valueOf(parseSteps("drain a --ignore-daemonsets")), {});
}

} // namespace

class PartialInputTest : public QObject {
    Q_OBJECT

    // `unknown` is part of the headline, and empty for a drain that is safe.
    static void row(const char* name, const Items& files, const char* unknown = "") {
        QTest::newRow(name) << files << QString(unknown);
    }

    static void addBudgetRows() {
        const std::string base = asList(plainCluster);
        row("a chart's budget", {base, chartBudget}, "no PodDisruptionBudget but manifests");
        row("a chart's budget, appended", {base + chartBudget}, "but manifests");
        row("a chart's budget, and the cluster's", {asList(plainCluster + dnsBudget), chartBudget});
        row("a chart's budget, and an empty list", {base, noBudgets(), chartBudget});
        row("one hand-written file", {asDocuments(plainCluster) + chartBudget});
        row("one hand-written list", {asList(plainCluster + Items{chartBudget.substr(4)})});
        row("one namespace has them all", {asList(plainCluster + dnsBudget)});
        row("another namespace's, appended with >>", {base + asList(dnsBudget)}, "looked for in shop");
        row("two namespaces', appended with >>", {base + asList(dnsBudget + servedBudget("db", "none", 0))});
        row("another namespace's", {base, asList(dnsBudget)}, "looked for in shop");
        row("another namespace's, typed", {base, asList(dnsBudget, "PodDisruptionBudgetList")}, "looked for in shop");
        row("the drained namespace's", {base, asList(servedBudget("shop", "none", 0))});
        row("two namespaces'", {base, asList(dnsBudget + servedBudget("db", "none", 0))});
        row("by name", {base, asDocuments(servedBudget("shop", "none", 0))}, "looked for in shop");
        row("by name, appended", {base + asDocuments(dnsBudget)}, "looked for in shop");
        row("by name, for the drained pods", {base, asDocuments(webBudget)});
        row("by name, over a whole dump", {asList(plainCluster + dnsBudget), asDocuments(dnsBudget)});
    }

    static void addPodRows() {
        const Items whole = plainCluster + webBudget;
        const auto set = [](int replicas, std::string_view status) {
            return servedOwner("ReplicaSet", "db", "pg", "pg", replicas, status) +
                   servedPod("db", "pg", "pg", "pg-0", "b");
        };
        const Items cut = whole + set(2, "replicas: 2, readyReplicas: 2");
        row("a pod filtered out", {asList(cut)}, "ReplicaSet/db/pg (1 of 2)");
        row("and an evicted one in its place", {asList(cut + servedPod("db", "pg", "pg", "pg-1", "b", "Failed"))},
            "(1 of 2)");
        row("and a manifest of its owner", {asList(cut), workload("ReplicaSet", "pg", "", {.meta = "namespace: db"})},
            "(1 of 2)");
        row("scaling down", {asList(whole + set(1, "replicas: 2, readyReplicas: 2"))});
        row("scaling up", {asList(whole + set(2, "replicas: 2, readyReplicas: 1"))});
        const std::string parent = ownedBy("Deployment", "pg");
        const Items rolling =
            whole + servedOwner("Deployment", "db", "pg", "pg", 2, "replicas: 3, readyReplicas: 3", {}, "j") +
            servedOwner("ReplicaSet", "db", "pg", "old", 2, "replicas: 2, readyReplicas: 2", parent) +
            servedOwner("ReplicaSet", "db", "pg", "new", 1, "replicas: 1, readyReplicas: 1", parent, "j") +
            servedPod("db", "pg", "old", "old-0", "b");
        row("mid-rollout", {asList(rolling + servedPod("db", "pg", "new", "new-0", "b"))});
        row("mid-rollout, filtered", {asList(rolling)}, "Deployment/db/pg (1 of 2)");
        row("a budget's pods", {asList(whole + servedBudget("db", "pg", 1))}, "PDB db/pg (0 of 1)");
        row("a chart for kube-system",
            {asList(servedNode("a") + servedNode("b") + servedApp("shop", "web", "ab") + webBudget),
             deployment("csi", 1, {.meta = "namespace: kube-system"})},
            "no pod of kube-system");
    }

    static void addScopeRows() {
        const Items nodes = servedNode("a") + servedNode("b");
        const std::string system = asList(nodes + servedApp("kube-system", "dns", "b") + dnsBudget);
        const std::string shop = asList(servedApp("shop", "web", "ab") + webBudget);
        row("kube-system alone", {system}, "covers only the namespace kube-system");
        row("a namespace at a time", {system, shop}, "covers only the namespaces kube-system and shop");
        row("a namespace at a time, appended", {system + shop}, "covers only the namespaces");
        row("a namespace, and all of them", {system, asList(plainCluster + webBudget + dnsBudget)});

        const auto daemonOn = [](std::string_view nodeName) -> Items {
            return {served("Pod", "kube-system", fmt::format("agent-{}", nodeName),
                           fmt::format("spec: {{nodeName: {}, containers: [{{name: c, image: i}}]}}, "
                                       "status: {{phase: Running}}",
                                       nodeName),
                           ownedBy("DaemonSet", "agent"))};
        };
        const Items onB = nodes + servedApp("shop", "web", "b") + servedBudget("shop", "web", 1) + daemonOn("b");
        row("the pods of one node", {asList(onB)}, "only the pods of b");
        row("a node with only its daemons", {asList(onB + daemonOn("a"))});
    }

    static void addMomentRows() {
        const Items now = plainCluster + webBudget;
        row("a deleted node", {asList(now + servedNode("gone")), asList(now)}, "holds Node/gone");
        row("a deleted node, in the dump named later",
            {asList(now + servedBudget("db", "new", 0) + servedNode("b", 9)), asList(now + servedNode("gone"))},
            "holds Node/gone");
        row("a deleted pod", {asList(now + servedApp("db", "pg", "b")), asList(now)}, "holds Pod/db/pgb");
        row("two lists of nodes", {asList(now + servedNode("gone")), asList(servedNode("a", 9) + servedNode("b", 9))},
            "holds Node/gone");
        row("a new node", {asList(now), asList(now + servedNode("new", 9))});
        row("the same dump twice", {asList(now), asList(now)});
        row("one node fetched again", {asList(now), asList(servedNode("b", 9))});
        row("one namespace fetched again",
            {asList(now), asList(servedNode("a", 9) + servedNode("b", 9) + servedApp("shop", "web", "ab"))});
    }

private slots:
    void aDrainIsSafeOnlyOnWholeInput_data() {
        QTest::addColumn<Items>("files");
        QTest::addColumn<QString>("unknown");
        addBudgetRows();
        addPodRows();
        addScopeRows();
        addMomentRows();
    }
    void aDrainIsSafeOnlyOnWholeInput() {
        QFETCH(Items, files);
        QFETCH(QString, unknown);
        const Input input = loadEach(files);
        const Outcome outcome = drainA(input);
        VERIFY_CONTAINS(qt(outcome.headline), unknown);
        QVERIFY2(outcome.verdict == (unknown.isEmpty() ? Verdict::Safe : Verdict::Unknown), outcome.headline.c_str());
        QCOMPARE(drainA(loadEach({valueOf(writeSnapshot(input))})).verdict, outcome.verdict);
        const Input anonymized = loadEach({valueOf(writeSnapshot(input, {.anonymize = true}))});
        QCOMPARE(drainA(anonymized).verdict, outcome.verdict);
    }

    void laterFilesFillWhatASnapshotLacked() {
        for (const std::string& partial : {chartBudget, asList(dnsBudget)}) {
            const std::string snapshot = valueOf(writeSnapshot(loadEach({asList(plainCluster), partial})));
            QCOMPARE(drainA(loadEach({snapshot, asList(dnsBudget + webBudget)})).verdict, Verdict::Safe);
        }
    }

    void aFolderIsOneSourceOnlyIfWrittenByHand() {
        const auto verdictOn = [](const std::string& cluster) {
            return drainA(loadFolder({{"cluster.yaml", cluster}, {"chart.yaml", chartBudget}})).verdict;
        };
        QCOMPARE(verdictOn(asList(plainCluster)), Verdict::Unknown);
        QCOMPARE(verdictOn(node("a") + node("b") + observedPod("web", "b")), Verdict::Safe);
        Files backup;
        for (const std::string& item : plainCluster + dnsBudget) {
            backup.emplace(fmt::format("{}.yaml", backup.size()), item);
        }
        QCOMPARE(drainA(loadFolder(backup)).verdict, Verdict::Safe);
    }

    void anEmptyInstanceTableIsNotTakenForTheBundledOne() {
        const Folder folder(Files{{"ours.csv", ""}});
        const std::string setting = "instance-types=" + folder.path("ours.csv");
        VERIFY_CONTAINS(qt(play(node("a"), "configure cost " + setting).headline), "ours.csv is empty");
        AddonChoices choices;
        const auto chosen = chooseByFlag(choices, "cost." + setting, true);
        QVERIFY(!chosen);
        VERIFY_CONTAINS(qt(chosen.error()), "ours.csv is empty");
    }

    void nothingMovesOnANodeWithoutAUid() {
        const auto baseline =
            baselineOf(node("empty") + node("a", {.status = "conditions: [{type: DiskPressure, status: 'True'}]"}) +
                       node("b", {.spec = "taints: [{key: k, effect: NoExecute}]"}) +
                       observedPod("starting", "a", {.status = "phase: Pending"}) +
                       observedPod("leaving", "a", {.meta = "deletionTimestamp: '2026-01-01T00:00:10Z'"}) +
                       observedPod("intolerant", "b"));
        const Cluster& cluster = baseline->cluster;
        QCOMPARE(cluster[podNamed(cluster, "starting")].phase, Phase::Pending);
        QVERIFY(cluster[podNamed(cluster, "leaving")].occupies());
        QVERIFY(cluster[podNamed(cluster, "intolerant")].healthy());
        QCOMPARE(cluster.findNode(Symbol("a")).index, 1U);
        QCOMPARE(cluster[cluster.findNode(Symbol("a"))].taints.size(), 1U);
    }
};

REGISTER_TEST(PartialInputTest)
#include "partial_input_test.moc"
