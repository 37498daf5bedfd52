#include <QTest>

#include "formats/edit.h"
#include "formats/single_value.h"
#include "formats/text_file.h"
#include "loading.h"
#include "support/registry.h"

using namespace whatif;
using namespace whatif::testing;

class ValidateTest : public QObject {
    Q_OBJECT

private:
    void addRows(std::string_view section) const {
        QTest::addColumn<QString>("object");
        QTest::addColumn<QString>("patch");
        QTest::addColumn<bool>("strategic");
        QTest::addColumn<QString>("refusal");
        for (const JsonValue& each : (*m_answers)[section]) {
            const std::string base = (*m_answers)["bases"][each["kind"].text].compact();
            const std::string change = each["change"].compact();
            const std::string patch = each["patch"].compact();
            QTest::newRow(fmt::format("{} {} {}", each["kind"].text, change, patch).c_str())
                << qt(valueOf(applyPatch(base, change, PatchType::Merge))) << qt(patch)
                << (each["type"].text == "strategic") << qt(each["refusal"].text);
        }
    }

    static void verifyAnswer(const Result<Object>& answer) {
        QFETCH(const QString, refusal);
        QVERIFY2(answer.has_value() == refusal.isEmpty(), qPrintable(errorOf(answer)));
        VERIFY_CONTAINS(errorOf(answer), refusal);
    }

    JsonDocument m_document;
    const JsonValue* m_answers = nullptr;

private slots:
    void initTestCase() {
        m_answers = valueOf(parseSingleValue(valueOf(readTextFile(dataFile("api_server_answers.yaml"))), m_document));
    }

    void judgesCreationsAsTheApiServerDoes_data() const { addRows("creations"); }
    void judgesCreationsAsTheApiServerDoes() {
        QFETCH(const QString, object);
        verifyAnswer(decodeObject(object.toStdString()));
    }

    void judgesUpdatesAsTheApiServerDoes_data() const { addRows("updates"); }
    void judgesUpdatesAsTheApiServerDoes() {
        QFETCH(const QString, object);
        QFETCH(const QString, patch);
        QFETCH(const bool, strategic);
        const std::string stored = object.toStdString();
        const PatchType type = strategic ? PatchType::Strategic : PatchType::Merge;
        verifyAnswer(decodeUpdate(stored, valueOf(applyPatch(stored, patch.toStdString(), type))));
    }

    void listsSeveralReasonsInBrackets() {
        QCOMPARE(errorOf(decodeObject("{kind: Pod, metadata: {name: web}, spec: {containers: [{}]}}")),
                 "The Pod \"web\" is invalid: [spec.containers[0].name: Required value, spec.containers[0].image: "
                 "Required value]");
    }

    void letsAnUpdateKeepAnOldFault() {
        const std::string_view stored = "{kind: Node, metadata: {name: a, uid: b, labels: {old: a b}}}";
        const auto labelled = [&](std::string_view patch) {
            return errorOf(decodeUpdate(stored, valueOf(applyPatch(stored, patch, PatchType::Merge))));
        };
        QCOMPARE(labelled("metadata: {labels: {new: c}}"), "");
        VERIFY_CONTAINS(labelled("metadata: {labels: {new: c d}}"), "metadata.labels: Invalid value: \"c d\"");
        VERIFY_CONTAINS(labelled("metadata: {name: b}"), "metadata.name: Invalid value: \"b\": field is immutable");
        VERIFY_CONTAINS(labelled("kind: Namespace"), "cannot change from Node to Namespace");
    }

    void refusesWhatIsNoKnownObject() {
        QCOMPARE(errorOf(decodeObject("[]")), "Object 'Kind' is missing");
        QCOMPARE(errorOf(decodeObject("{apiVersion: a.io/v1, kind: Pod}")),
                 R"(no matches for kind "Pod" in version "a.io/v1")");
        VERIFY_CONTAINS(errorOf(decodeObject("{")), "unable to parse the object");
    }

    void refusesSchedulerSettings_data() {
        QTest::addColumn<QString>("refusal");
        QTest::newRow("{percentageOfNodesToScore: 101}") << "101: not in valid range [0-100]";
        QTest::newRow("{schedulerName: a}, {schedulerName: a}") << "profiles[1].schedulerName: Duplicate value";
        QTest::newRow("{schedulerName: a}, {}") << "profiles[1].schedulerName: Required value";
        QTest::newRow("{plugins: {scoring: {}}}") << "profiles[0].plugins.scoring: Unsupported value";
        const auto arguments = [](std::string_view plugin, std::string_view args) -> QTestData& {
            return QTest::newRow(fmt::format("{{pluginConfig: [{{name: {}, args: {}}}]}}", plugin, args).c_str());
        };
        arguments("NodeResourcesFit", "{scoringStrategy: {type: Packed}}") << "Unsupported value: \"Packed\"";
        arguments("NodeResourcesFit", "{scoringStrategy: {type: RequestedToCapacityRatio}}") << "at least one point";
        arguments("NodeResourcesFit", "{scoringStrategy: {type: RequestedToCapacityRatio, requestedToCapacityRatio: "
                                      "{shape: [{utilization: 50}, {utilization: 50}]}}}")
            << "sorted in increasing order";
        arguments("NodeResourcesBalancedAllocation", "{resources: [{name: cpu, weight: 2}]}") << "must be 1";
        arguments("InterPodAffinity", "{hardPodAffinityWeight: -1}") << "not in valid range [0, 100]";
        arguments("PodTopologySpread", "{defaultConstraints: [{}]}") << "when .defaultConstraints are not empty";
        arguments("DefaultPreemption", "{minCandidateNodesPercentage: 0, minCandidateNodesAbsolute: 0}")
            << "cannot be zero at the same time";
    }
    void refusesSchedulerSettings() {
        verifyAnswer(
            decodeObject(fmt::format("kind: KubeSchedulerConfiguration\nprofiles: [{}]", QTest::currentDataTag())));
    }

    void refusesKubeletSettings_data() {
        QTest::addColumn<QString>("refusal");
        QTest::newRow("evictionHard: {memory.free: 1Gi}") << "Unsupported value: \"memory.free\"";
        QTest::newRow("evictionHard: {memory.available: 120%}") << "a percentage from 0% to 100%";
        QTest::newRow("evictionSoft: {memory.available: 1Gi}") << "grace period must be specified";
        QTest::newRow("evictionPressureTransitionPeriod: soon") << "must be a duration";
        QTest::newRow("memoryThrottlingFactor: 2") << "less than or equal to 1.0";
    }
    void refusesKubeletSettings() {
        verifyAnswer(decodeObject(fmt::format("kind: KubeletConfiguration\n{}", QTest::currentDataTag())));
    }
};

REGISTER_TEST(ValidateTest)
#include "validate_test.moc"
