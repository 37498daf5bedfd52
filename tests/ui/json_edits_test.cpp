#include "editors/json_edits.h"
#include "formats/edit.h"
#include "support/registry.h"

#include <QTest>

#include <random>

using namespace whatif;
using namespace whatif::ui;

namespace {

// A pod in which every kind of list that a patch treats differently holds a random few elements, in a random order.
QJsonObject randomPod(std::mt19937& chance) {
    const auto some = [&](const std::function<QJsonValue(const QString&)>& make) {
        QStringList names{"a", "b", "c", "d"};
        std::shuffle(names.begin(), names.end(), chance);
        QJsonArray list;
        for (const QString& name : names.first(static_cast<qsizetype>(chance() % 4))) {
            list << make(name);
        }
        return unlessEmpty(list);
    };
    const auto maybe = [&] { return chance() % 3 == 0 ? absent : QJsonValue(QString::number(chance() % 2)); };
    const auto variable = [&](const QString& name) { return QJsonObject{{"name", name}, {"value", maybe()}}; };
    const QJsonObject spec{
        {"initContainers", some([&](const QString& name) {
             return QJsonObject{{"name", name}, {"image", maybe()}, {"env", some(variable)}};
         })},
        {"tolerations", some([&](const QString& name) { return QJsonObject{{"key", name}, {"value", maybe()}}; })},
        {"topologySpreadConstraints", some([&](const QString& name) {
             return QJsonObject{{"topologyKey", QString::number(chance() % 3)}, {"whenUnsatisfiable", name}};
         })},
        {"nodeSelector", QJsonObject{{"a", maybe()}, {"b", maybe()}}}};
    return {{"apiVersion", "v1"},
            {"kind", "Pod"},
            {"metadata", QJsonObject{{"finalizers", some([](const QString& name) { return name; })}}},
            {"spec", spec}};
}

class JsonEditsTest : public QObject {
    Q_OBJECT

private slots:
    void aPatchTurnsAnyPodIntoAnyOther() {
        std::mt19937 chance(1);
        for (int round = 0; round < 500; ++round) {
            const QJsonObject before = randomPod(chance);
            const QJsonObject after = randomPod(chance);
            QVERIFY(minimalPatch(before, before, "Pod").empty());
            const std::string patch = compactText(minimalPatch(before, after, "Pod"));
            const auto patched = applyPatch(compactText(before), patch, PatchType::Strategic);
            QVERIFY2(patched && parseObject(*patched) == after,
                     (compactText(before) + "\n" + patch + "\n" + patched.value_or("")).c_str());
        }
    }
};

} // namespace

REGISTER_TEST(JsonEditsTest)
#include "json_edits_test.moc"
