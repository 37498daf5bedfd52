#include <QTest>

#include "core/addons/fleet.h"
#include "support/registry.h"

using namespace whatif;
using namespace whatif::testing;

namespace {

std::string seenAutoModePool(std::string_view name, std::string_view claim = {}) {
    return fmt::format(
        "---\n{{apiVersion: karpenter.sh/v1, kind: NodePool, metadata: {{name: {0}, uid: {0}}}, spec: "
        "{{template: {{spec: {{nodeClassRef: {{group: eks.amazonaws.com, kind: NodeClass, name: default}}, "
        "requirements: [{{key: kubernetes.io/arch, operator: In, values: [amd64]}}], {1}}}}}}}}}\n",
        name, claim);
}

std::string diskOf(std::string_view driver) {
    return object("PersistentVolumeClaim", "data",
                  "spec: {accessModes: [ReadWriteOnce], volumeName: disk, storageClassName: '', resources: {requests: "
                  "{storage: 1Gi}}}") +
           object("PersistentVolume", "disk",
                  fmt::format("spec: {{accessModes: [ReadWriteOnce], capacity: {{storage: 1Gi}}, csi: {{driver: {}, "
                              "volumeHandle: v}}}}",
                              driver));
}

void addEditColumns() {
    QTest::addColumn<std::string>("with");
    QTest::addColumn<std::string>("cluster");
    QTest::addColumn<std::string>("steps");
    QTest::addColumn<QString>("verdict");
    QTest::addColumn<QString>("said");
}

void addEditRow(const char* name, const std::string& with, const std::string& cluster, const std::string& steps,
                const char* verdict, const char* said = "") {
    QTest::newRow(name) << with << cluster << steps << verdict << said;
}

void checkEditRow() {
    QFETCH(std::string, with);
    QFETCH(std::string, cluster);
    QFETCH(std::string, steps);
    QFETCH(QString, said);
    const Outcome outcome = playWith(with, cluster, steps);
    QTEST(verdictOf(outcome), "verdict");
    VERIFY_CONTAINS(allSaidIn(outcome) + logOf(outcome), said);
}

} // namespace

// Steps on Karpenter's own nodes and objects, and results that must not be called safe.
class KarpenterEditsTest : public QObject {
    Q_OBJECT

private slots:
    void answersEdits_data() {
        addEditColumns();
        const std::string claim =
            "---\n{apiVersion: karpenter.sh/v1, kind: NodeClaim, metadata: {name: c, uid: u}, status: {nodeName: a}}\n";
        const std::string nodeClass =
            "---\n{apiVersion: karpenter.k8s.aws/v1, kind: EC2NodeClass, metadata: {name: default}}\n";
        const std::string web = poolNode("a", "c6a.large") + deployment("web", 2, {.requests = "cpu: 900m"});
        const std::string cluster =
            nodePool("default", {.disruption = "consolidateAfter: Never"}) + nodeClass + claim + web;
        const std::string guarded = cluster + budget("web", "maxUnavailable: 1");
        const std::string relabel =
            R"(patch nodepool default --type=merge -p '{"spec":{"template":{"metadata":{"labels":{"v":"2"}}}}}')";
        const std::string on = "\nconfigure karpenter enabled=true";
        const char* const isShort = "unsafe: workload-short";
        addEditRow("a deleted node is drained", "karpenter", guarded, "delete node a", "safe", "as a step deletes it");
        addEditRow("and so is a deleted claim's", "karpenter", guarded, "delete nodeclaim c", "safe",
                   "as a step deletes it");
        addEditRow("a pod holds the deletion", "karpenter", guarded,
                   annotating("web", "karpenter.sh/do-not-disrupt=true") + "delete node a",
                   "unsafe: node-removal-stuck step-blocked", "finalizer holds a");
        addEditRow("a deleted class launches nothing", "karpenter", cluster,
                   "delete ec2nodeclass default\nscale deploy web --replicas=3", isShort, "which was deleted");
        addEditRow("off, a pool is deleted", "", cluster, "delete nodepool default", "unknown",
                   "deletes NodePool/default");
        addEditRow("off, a pool is changed", "", cluster, relabel, "unknown", "--with karpenter");
        addEditRow("off, a claim is deleted", "", cluster, "delete nodeclaim c", "unknown", "NodeClaim/c");
        addEditRow("off, a pool is only labelled", "", cluster, "label nodepool default team=a", "safe");
        addEditRow("off on purpose", "", cluster, "configure karpenter enabled=false\n" + relabel, "safe");
        addEditRow("changed, then on", "", guarded, relabel + on, "safe", "it has drifted");
        addEditRow("deleted, then on", "", cluster, "delete nodepool default" + on, isShort, "default, was deleted");
        addEditRow("a claim deleted, then on", "", guarded, "delete nodeclaim c" + on, "safe", "as a step deletes it");
        const std::string fixed = nodePool("default", {.spec = "replicas: 1"}) + web;
        addEditRow("a static pool", "karpenter", fixed, "wait 1m", "safe");
        addEditRow("resized", "karpenter", fixed, R"(patch nodepool default --type=merge -p '{"spec":{"replicas":0}}')",
                   "unknown", "asks for 0 nodes and has 1");
        const std::string varied =
            nodePool("default",
                     {.requirements =
                          "{key: karpenter.k8s.aws/instance-family, operator: In, values: [m5, c6a], minValues: 2}"}) +
            node("other", {.room = "cpu: 10m, memory: 1Gi, pods: 9"});
        addEditRow("enough to choose from", "karpenter", varied + deployment("web", 1, {.requests = "cpu: 1"}), "",
                   "safe");
        addEditRow("too few", "karpenter",
                   varied + deployment("web", 1,
                                       {.requests = "cpu: 1",
                                        .spec = "nodeSelector: {node.kubernetes.io/instance-type: m5.large}"}),
                   "", "unknown", "wants 2 values");
    }
    void answersEdits() { checkEditRow(); }

    void keepsAutoModeApart_data() {
        addEditColumns();
        const std::string full = node("other", {.room = "cpu: 10m, memory: 1Gi, pods: 9"});
        const std::string web = full + deployment("web", 0, {.requests = "cpu: 1"});
        const std::string batch = web + seenAutoModePool("batch", "taints: [{key: batch, effect: NoSchedule}]");
        const std::string general = web + seenAutoModePool("general-purpose");
        const std::string grow = "scale deploy web --replicas=1";
        const char* const isShort = "unsafe: workload-short";
        addEditRow("its built-in pools are off", "eks-auto-mode", batch, grow, isShort, "batch:NoSchedule");
        addEditRow("unless they are asked for", "eks-auto-mode.pools=general-purpose", batch, grow, "safe");
        addEditRow("a deleted one stays deleted", "eks-auto-mode", general, "delete nodepool general-purpose\n" + grow,
                   isShort);
        addEditRow("its pools are its own", "eks-auto-mode", general, grow, "safe", "launched by EKS Auto Mode");
        addEditRow("and not Karpenter's", "karpenter", general, grow, isShort);
        const std::string stateful = full + deployment("web", 0, {.requests = "cpu: 1", .spec = mounts("data")});
        addEditRow("the other EBS driver", "eks-auto-mode", stateful + diskOf("ebs.csi.aws.com"), grow, "unknown",
                   "may not attach there");
        addEditRow("its own", "eks-auto-mode", stateful + diskOf("ebs.csi.eks.amazonaws.com"), grow, "safe");
        addEditRow("its own, elsewhere", "karpenter",
                   stateful + nodePool("default") + diskOf("ebs.csi.eks.amazonaws.com"), grow, "unknown",
                   "may not attach there");
    }
    void keepsAutoModeApart() { checkEditRow(); }
};

REGISTER_TEST(KarpenterEditsTest)
#include "karpenter_edits_test.moc"
