#include <QTest>

#include "formats/edit.h"
#include "formats/single_value.h"
#include "loading.h"
#include "support/registry.h"

using namespace whatif;
using namespace whatif::testing;

namespace {

constexpr std::string_view storedPod = R"(
kind: Pod
metadata: {name: web, finalizers: [a, b]}
spec:
  nodeSelector: {a: b}
  tolerations: [{key: a}]
  schedulingGates: [{name: a}, {name: b}, {name: c}]
  volumes: [{name: v, emptyDir: {}}]
  containers: [{name: app, image: old, ports: [{containerPort: 53}, {containerPort: 53, protocol: UDP}]}]
)";

// A member of metadata or spec, as JSON without its quotation marks; or why there is none.
QString memberOf(const Result<std::string>& json, std::string_view name) {
    if (!json) {
        return errorOf(json);
    }
    JsonDocument document;
    const JsonValue& root = *valueOf(parseSingleValue(*json, document));
    return qt(root[root["metadata"][name].present() ? "metadata" : "spec"][name].compact()).remove('"');
}

void addPatchRow(const char* patch, const char* member, const char* outcome) {
    QTest::newRow(patch) << member << outcome;
}

void verifyRow(PatchType type) {
    QFETCH(const QString, member);
    QTEST(memberOf(applyPatch(storedPod, QTest::currentDataTag(), type), member.toStdString()), "outcome");
}

void addColumns() {
    QTest::addColumn<QString>("member");
    QTest::addColumn<QString>("outcome");
}

} // namespace

class PatchTest : public QObject {
    Q_OBJECT

private slots:
    void mergesStrategically_data() {
        addColumns();
        addPatchRow(R"({"spec": {"nodeSelector": {"c": "d"}}})", "nodeSelector", "{a:b,c:d}");
        addPatchRow("spec: {nodeSelector: {a: null}}", "nodeSelector", "{}");
        addPatchRow("spec: {nodeSelector: {$patch: replace, c: d}}", "nodeSelector", "{c:d}");
        addPatchRow("spec: {nodeSelector: {$patch: delete}}", "nodeSelector", "{}");
        addPatchRow("spec: {overhead: {cpu: 1, memory: null}}", "overhead", "{cpu:1}");
        addPatchRow("spec: {tolerations: [{key: b}]}", "tolerations", "[{key:b}]");
        addPatchRow("spec: {containers: [{name: app, image: new, ports: null}]}", "containers",
                    "[{image:new,name:app}]");
        addPatchRow("spec: {schedulingGates: [{name: d}]}", "schedulingGates", "[{name:d},{name:a},{name:b},{name:c}]");
        addPatchRow("spec: {schedulingGates: [{name: b}, {name: d}]}", "schedulingGates",
                    "[{name:a},{name:b},{name:d},{name:c}]");
        addPatchRow("spec: {schedulingGates: [{name: b, $patch: delete}]}", "schedulingGates", "[{name:a},{name:c}]");
        addPatchRow("spec: {schedulingGates: [{name: d}, {$patch: replace}]}", "schedulingGates", "[{name:d}]");
        addPatchRow("spec: {$setElementOrder/schedulingGates: [{name: c}, {name: a}, {name: b}]}", "schedulingGates",
                    "[{name:c},{name:a},{name:b}]");
        addPatchRow("spec: {volumes: [{name: v, $retainKeys: [name, nfs], nfs: {}}]}", "volumes", "[{name:v,nfs:{}}]");
        addPatchRow("metadata: {finalizers: [b, c]}", "finalizers", "[a,b,c]");
        addPatchRow("metadata: {$deleteFromPrimitiveList/finalizers: [a]}", "finalizers", "[b]");
        addPatchRow("spec: {containers: [{image: new}]}", "",
                    "an item of containers does not contain declared merge key: name");
        addPatchRow("spec: {$patch: explode}", "", "unknown patch type: \"explode\"");
        addPatchRow("spec: {$retainKeys: [a], b: 1}", "", "invalid patch format of retainKeys: it does not list b");
        addPatchRow("[]", "", "unable to parse the patch: expected a map");
    }
    void mergesStrategically() { verifyRow(PatchType::Strategic); }

    void replacesListsInAMergePatch() {
        QCOMPARE(memberOf(applyPatch(storedPod, "spec: {containers: [{name: b}]}", PatchType::Merge), "containers"),
                 "[{name:b}]");
    }

    void followsAJsonPatch_data() {
        addColumns();
        addPatchRow("[{op: add, path: /spec/tolerations/-, value: {key: b}}]", "tolerations", "[{key:a},{key:b}]");
        addPatchRow("[{op: add, path: /spec/nodeSelector/x~1y, value: z}]", "nodeSelector", "{a:b,x/y:z}");
        addPatchRow("[{op: replace, path: /spec/hostNetwork, value: true}]", "hostNetwork", "true");
        addPatchRow("[{op: remove, path: /metadata/finalizers/0}]", "finalizers", "[b]");
        addPatchRow("[{op: move, from: /metadata/finalizers/1, path: /metadata/finalizers/0}]", "finalizers", "[b,a]");
        addPatchRow("[{op: copy, from: /spec/nodeSelector, path: /metadata/labels}]", "labels", "{a:b}");
        addPatchRow("[{op: remove, path: /spec/affinity}]", "",
                    "The request is invalid: remove /spec/affinity: the object has nothing at that path");
        addPatchRow(
            "[{op: add, path: /kind/a, value: 1}]", "",
            "The request is invalid: add /kind/a: the path leads into a value that is neither a map nor a list");
        addPatchRow("[{op: test, path: /kind, value: Node}]", "",
                    "The request is invalid: test /kind: the test failed");
        addPatchRow("{}", "", "a JSON patch is a list of at most 10000 operations");
    }
    void followsAJsonPatch() { verifyRow(PatchType::Json); }

    void refusesMalformedOperations() {
        for (const char* patch : {"[1]", "[{}]", "[{op: jump, path: /a}]", "[{op: add, path: a}]",
                                  "[{op: copy, path: /a}]", "[{op: add, path: /spec/volumes/x, value: 1}]"}) {
            VERIFY_CONTAINS(errorOf(applyPatch(storedPod, patch, PatchType::Json)), "The request is invalid");
        }
    }

    void refusesAPatchThatMultipliesTheObject() {
        std::string patch = fmt::format("- {{op: add, path: /spec/a, value: {}}}\n", std::string(100000, 'x'));
        for (int copy = 0; copy < 60; ++copy) {
            patch += fmt::format("- {{op: copy, from: /spec, path: /spec/copy{}}}\n", copy);
        }
        VERIFY_CONTAINS(errorOf(applyPatch(storedPod, patch, PatchType::Json)), "copies too much");
    }

    void testsAPlainValueAgainstItsDigest() {
        const auto pod = loadOne<Pod>("{kind: Pod, metadata: {uid: a}, spec: {containers: [{args: [one]}]}}");
        const auto test = [&](std::string_view value) {
            const std::string patch = fmt::format("[{{op: test, path: /spec/containers/0/args, value: [{}]}}]", value);
            return applyPatch(*pod.json, patch, PatchType::Json).has_value();
        };
        QVERIFY(test("one"));
        QVERIFY(!test("two"));
    }

    void namesTheFieldsThatAPatchMistyped() {
        QCOMPARE(unknownFieldsOf(valueOf(applyPatch(storedPod, "spec: {tolerationz: []}", PatchType::Merge))),
                 std::vector<std::string>{"spec.tolerationz"});
    }

    void applyKeepsWhatTheManifestLeavesOut() {
        const auto applied = applyManifest(
            "{kind: Deployment, metadata: {uid: a}, status: {replicas: 5},"
            " spec: {replicas: 5, paused: true, strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 1}}}}",
            "{kind: Deployment, metadata: {uid: null, labels: {a: b}}, status: {replicas: 0},"
            " spec: {paused: null, strategy: {type: Recreate}}}");
        QCOMPARE(qt(valueOf(applied)).remove('"'), "{kind:Deployment,metadata:{labels:{a:b},uid:a},"
                                                   "spec:{replicas:5,strategy:{type:Recreate}},status:{replicas:5}}");
    }

    void applyOfTheSameManifestChangesNothing() {
        QCOMPARE(qt(valueOf(applyManifest(storedPod, storedPod))),
                 qt(valueOf(applyPatch(storedPod, "{}", PatchType::Merge))));
    }

    void applySwapsABudgetsBoundAndSelector() {
        const auto applied =
            applyManifest("{kind: PodDisruptionBudget, spec: {minAvailable: 2, selector: {matchLabels: {a: b}}}}",
                          "{kind: PodDisruptionBudget, spec: {maxUnavailable: 1, selector: {matchLabels: {c: d}}}}");
        QCOMPARE(memberOf(applied, "minAvailable"), "null");
        QCOMPARE(memberOf(applied, "maxUnavailable"), "1");
        QCOMPARE(memberOf(applied, "selector"), "{matchLabels:{c:d}}");
    }
};

REGISTER_TEST(PatchTest)
#include "patch_test.moc"
