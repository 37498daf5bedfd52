#include "editors/forms.h"
#include "support/registry.h"
#include "ui/form_driver.h"

#include <QToolButton>

using namespace whatif;
using namespace whatif::ui;

namespace {

class PodFormsTest : public QObject {
    Q_OBJECT

private slots:
    void everyFormOpensUnchangedAndCanBeWorkedByKeyboard() {
        FormDriver app;
        const Selection db = app.object("deployment/shop/db");
        for (const Form form : formsFor(app.after(), db)) {
            app.editRule(db, formTitle(form));
            QVERIFY(app.form() != nullptr);
            QCOMPARE(app.preview().isEmpty(), form != Form::Budget);
            // Tab reaches every control before the buttons, and each has a name.
            app.control("The step, as a command")->setFocus();
            QTest::keyClick(app.form()->focusWidget(), Qt::Key_Tab);
            while (qobject_cast<QPushButton*>(app.form()->focusWidget()) != nullptr) {
                QTest::keyClick(app.form()->focusWidget(), Qt::Key_Tab);
            }
            int reached = 0;
            int controls = 0;
            for (QWidget* each = app.form()->focusWidget(); qobject_cast<QPlainTextEdit*>(each) == nullptr; ++reached) {
                QVERIFY2(!each->accessibleName().isEmpty() || !each->property("text").toString().isEmpty(),
                         each->metaObject()->className());
                QVERIFY(qobject_cast<QPushButton*>(each) == nullptr && reached < 100);
                QTest::keyClick(each, Qt::Key_Tab);
                each = app.form()->focusWidget();
            }
            for (const QWidget* each : app.form()->findChildren<QWidget*>()) {
                const bool control = each->inherits("QLineEdit") || each->inherits("QComboBox") ||
                                     each->inherits("QToolButton") || each->inherits("QCheckBox");
                controls += control && each->isVisible() ? 1 : 0;
            }
            QVERIFY2(reached == controls, qPrintable(formTitle(form)));
            app.press(app.form(), Qt::Key_Escape);
            QVERIFY(app.form() == nullptr);
        }
        QVERIFY(app.document.steps().empty());
    }

    void aTolerationGoesToTheWorkloadAndKeepsTheOthers() {
        FormDriver app;
        app.editRule(app.podsOf("train").front(), "Tolerations");
        QCOMPARE(app.textOf("Seconds"), "60");
        app.click(app.control("Add a toleration"));
        app.type("Key", "gpu", 1);
        app.type("Value", "true");
        VERIFY_CONTAINS(app.says(), "Matches 1 of 4 nodes: g1");
        VERIFY_CONTAINS(app.says(), "This edits Deployment shop/train, and rolls its 1 pod");
        app.submit();
        QCOMPARE(app.lastPatch(), inTemplate("{'tolerations':[{'effect':'NoExecute','key':'maintenance','operator':"
                                             "'Exists','tolerationSeconds':60},{'key':'gpu','value':'true'}]}"));
        QCOMPARE(app.placesOf("train"), "g1");
    }

    void aNodeSelectorShowsItsMatches() {
        FormDriver app;
        app.editRule(app.object("deployment/shop/web"), "Node selector");
        VERIFY_CONTAINS(app.says(), "Matches 1 of 4 nodes: a1");
        app.type("Key", "disk");
        VERIFY_CONTAINS(app.says(), "Matches no node");
        app.type("Value", "ssd");
        app.submit();
        QCOMPARE(app.lastPatch(), inTemplate("{'nodeSelector':{'disk':'ssd','kubernetes.io/hostname':null}}"));
        QCOMPARE(app.placesOf("web"), "b1 b1");
    }

    void nodeAffinityTakesSeveralTerms() {
        FormDriver app;
        app.editRule(app.object("deployment/shop/api"), "Node affinity");
        app.type("Key", "pool");
        app.choose("Comparison", "is not set");
        VERIFY_CONTAINS(app.says(), "Matches 2 of 4 nodes: a2 and g1");
        app.click(app.control("Add a term"));
        app.choose("Strength", "Preferred", 1);
        app.type("Weight", "101");
        VERIFY_CONTAINS(app.says(), "✕ Weight");
        app.type("Weight", "5");
        app.type("Key", "metadata.name", 1);
        app.type("Values", "b1");
        app.submit();
        QCOMPARE(app.placesOf("api"), "a2 a2");
        const NodeAffinity& affinity = app.workload("api").podTemplate.shape->spec.nodeAffinity;
        QCOMPARE(affinity.preferred.at(0).weight, 5);
        QCOMPARE(affinity.preferred.at(0).term.fields.size(), 1U);
    }

    void aTermChangesItsStrengthAndLosesNothing() {
        FormDriver app;
        const PodSpec before = app.workload("db").podTemplate.shape->spec;
        app.editRule(app.object("deployment/shop/db"), "Node affinity");
        app.choose("Strength", "Preferred");
        app.submit();
        app.editRule(app.object("deployment/shop/db"), "Pod anti-affinity");
        QCOMPARE(app.textOf("Weight"), "7");
        app.choose("Strength", "Required");
        app.submit();

        PodSpec expected = before;
        expected.nodeAffinity = {.preferred = {{100, before.nodeAffinity.required.terms.at(0)}}};
        expected.podAntiAffinity = {.required = before.podAntiAffinity.preferred};
        expected.podAntiAffinity.required.at(0).weight = 0;
        QVERIFY(app.workload("db").podTemplate.shape->spec == expected);
        QVERIFY(!app.placesOf("db").contains("a1"));
    }

    void podAffinityDrawsAndAntiAffinityParts() {
        FormDriver app;
        app.editRule(app.object("deployment/shop/api"), "Pod affinity");
        app.type("Key", "app");
        app.type("Values", "db");
        VERIFY_CONTAINS(app.says(), "Matches 1 pod: db");
        VERIFY_CONTAINS(app.says(), "2 domains: a and b");
        app.submit();
        QCOMPARE(app.placesOf("api"), "b1 b1");

        app.editRule(app.object("deployment/shop/web"), "Pod anti-affinity");
        app.click(app.control("Add a term"));
        VERIFY_CONTAINS(app.says(), "Matches 2 pods: web");
        app.submit();
        QCOMPARE(app.placesOf("web"), "- a1 a1");
    }

    void spreadHasAllItsFields() {
        FormDriver app;
        app.editRule(app.object("deployment/shop/api"), "Topology spread");
        app.click(app.control("Add a constraint"));
        app.clickButton("More settings");
        app.type("Labels that must be the same", "pod-template-hash");
        app.type("Fewest domains", "3");
        app.choose("Node affinity policy", "Count the other");
        app.choose("Node taints policy", "Count only");
        app.submit();
        QCOMPARE(app.lastPatch(),
                 inTemplate("{'topologySpreadConstraints':[{'labelSelector':{'matchLabels':{'app':'api'}},"
                            "'matchLabelKeys':['pod-template-hash'],'maxSkew':1,'minDomains':3,'nodeAffinityPolicy':"
                            "'Ignore','nodeTaintsPolicy':'Honor','topologyKey':'topology.kubernetes.io/zone',"
                            "'whenUnsatisfiable':'DoNotSchedule'}]}"));
        app.typeStep("scale deployment/api -n shop --replicas=3");
        QCOMPARE(app.placesOf("api").count('-'), 1);

        app.editRule(app.object("deployment/shop/api"), "Topology spread");
        app.choose("When it cannot be met", "schedule anyway");
        app.submit();
        QCOMPARE(app.lastPatch(), inTemplate("{'topologySpreadConstraints':[{'minDomains':null,'topologyKey':"
                                             "'topology.kubernetes.io/zone','whenUnsatisfiable':'ScheduleAnyway'}]}"));
        QCOMPARE(app.placesOf("api").count('-'), 0);
    }

    void twoSpreadsByOneKeyStayTwo() {
        FormDriver app;
        std::vector<SpreadConstraint> expected = app.workload("db").podTemplate.shape->spec.spread;
        app.editRule(app.object("deployment/shop/db"), "Topology spread");
        app.type("Greatest skew", "4", 1);
        app.submit();
        expected.at(1).maxSkew = 4;
        QVERIFY(app.workload("db").podTemplate.shape->spec.spread == expected);
    }

    void requestsPatchOneNumberAndNoSecret() {
        FormDriver app;
        app.editRule(app.object("deployment/shop/web"), "Requests and limits");
        QCOMPARE(app.textOf("Request"), "200m");
        app.type("Limit", "100m");
        VERIFY_CONTAINS(app.says(), "above its limit");
        app.type("Limit", "");
        app.type("Request", "3 cores");
        VERIFY_CONTAINS(app.says(), "✕ Request");
        app.type("Request", "3");
        VERIFY_CONTAINS(app.says(), "Each pod requests 3 cpu, 128Mi memory, and is Burstable");
        app.submit();
        QCOMPARE(app.lastPatch(), inTemplate("{'containers':[{'name':'app','resources':{'requests':{'cpu':'3'}}}]}"));
        QCOMPARE(app.placesOf("web"), "- a1 a1");
    }

    void replicasAndPriority() {
        FormDriver app;
        app.change(app.podsOf("web").front(), {"Replicas…"});
        app.type("Replicas", "3");
        app.press(app.control("Replicas"), Qt::Key_Return);
        QCOMPARE(app.placesOf("web"), "a1 a1 a1");

        app.editRule(app.object("deployment/shop/web"), "Priority");
        app.choose("Priority class", "high");
        app.submit();
        QCOMPARE(app.after()[app.podsOf("web").front()].shape->priority(), 1000);

        app.editRule(app.object("deployment/shop/api"), "Priority");
        app.choose("Priority class", "A new class");
        app.type("Name", "urgent");
        app.type("Priority", "5000");
        app.submit();
        QCOMPARE(app.after()[app.podsOf("api").front()].shape->priority(), 5000);
    }

    void podLabelsMustKeepToTheSelector() {
        FormDriver app;
        app.editRule(app.object("deployment/shop/web"), "Pod labels");
        app.type("Value", "other");
        VERIFY_CONTAINS(app.says(), "does not match template");
        app.type("Value", "web");
        app.click(app.control("Add a label"));
        app.type("Key", "tier", 1);
        app.type("Value", "front", 1);
        app.submit();
        QCOMPARE(app.after()[app.podsOf("web").front()].labels().valueOf(Symbol("tier")).str(), "front");
    }

    void aBarePodIsRecreatedOnlyWhenItMustBe() {
        FormDriver app;
        app.editRule(app.object("pod/shop/debug"), "Tolerations");
        app.type("Key", "gpu");
        app.choose("Comparison", "is set");
        app.submit();
        QVERIFY(!app.lastStep().contains("--recreate"));

        app.editRule(app.object("pod/shop/debug"), "Node selector");
        app.type("Key", "gpu");
        app.type("Value", "true");
        VERIFY_CONTAINS(app.says(), "creates it anew");
        app.submit();
        VERIFY_CONTAINS(app.lastStep(), "--recreate");
        QCOMPARE(app.after()[selected<Pod>(app.object("pod/shop/debug"))].nodeName.str(), "g1");
    }

    void aCronJobChangesOnlyNewPods() {
        FormDriver app;
        app.editRule(app.object("cronjob/shop/report"), "Requests and limits");
        app.type("Request", "1Gi", 1);
        VERIFY_CONTAINS(app.says(), "only new ones change");
        app.submit();
        QCOMPARE(app.workload("report", "cronjob").podTemplate.shape->requests.memory, 1 << 30);
    }

    void budgetsAreEditedCreatedAndDeleted() {
        FormDriver app;
        const auto status = [&](const std::string& name) {
            return app.after()[selected<Budget>(app.object("pdb/shop/" + name))].status;
        };
        app.editRule(app.object("pdb/shop/web"), "Disruption budget");
        VERIFY_CONTAINS(app.says(), "no pod may be evicted now");
        app.choose("Bound", "at most");
        app.type("Pods", "1");
        app.submit();
        QCOMPARE(app.lastPatch(), doubleQuoted("{'spec':{'maxUnavailable':1,'minAvailable':null}}"));
        QCOMPARE(status("web").disruptionsAllowed, 1);

        app.change(app.object("deployment/shop/api"), {"New disruption budget…"});
        app.type("Values", "api, web");
        VERIFY_CONTAINS(app.says(), "a pod with two budgets");
        app.type("Values", "api");
        app.submit();
        QCOMPARE(app.lastStep(), "create pdb api -n shop --selector=app=api --max-unavailable=1");

        app.editRule(app.object("pdb/shop/api"), "Disruption budget");
        app.type("Values", "api, db");
        app.submit();
        QCOMPARE(status("api").expectedPods, 3);

        app.pickFromEditMenu({"New disruption budget…"});
        app.type("Name", "train");
        app.type("Namespace", "shop");
        app.type("Key", "app");
        app.type("Values", "train");
        app.choose("Eviction of pods that are not Ready", "may always");
        app.submit();
        QVERIFY(app.after()[selected<Budget>(app.object("pdb/shop/train"))].alwaysAllowUnhealthy);

        app.change(app.object("pdb/shop/web"), {"Delete"});
        QVERIFY(app.after().budgetsOf(app.after()[app.podsOf("web").front()]).empty());
    }

    void packingPutsNewPodsOnTheFullestNode() {
        FormDriver app;
        app.pickFromEditMenu({"Scheduler scoring…"});
        app.choose("Scoring strategy", "MostAllocated");
        app.type("Weight of NodeResourcesFit", "100");
        app.submit();
        QCOMPARE(app.lastStep(), "configure scheduler scoringStrategy=MostAllocated weight.NodeResourcesFit=100");
        app.typeStep("scale deployment/api -n shop --replicas=0");
        app.typeStep("scale deployment/api -n shop --replicas=3");
        const QStringList places = app.placesOf("api").split(' ');
        QCOMPARE(places, QStringList(3, places.front()));
    }

    void anOpenFormSurvivesANewerCluster() {
        QFile source(FormDriver::smallCluster);
        QVERIFY(source.open(QIODevice::ReadOnly));
        const QString yaml = source.readAll();
        const Files files;
        FormDriver app(files.write("cluster.yaml", yaml));
        app.editRule(app.podsOf("train").front(), "Tolerations");
        app.click(app.control("Add a toleration"));
        app.type("Key", "gpu", 1);
        app.choose("Comparison", "is set", 1);

        // In reverse, so that every id means something else.
        QStringList objects = QString(yaml).replace("key: maintenance", "key: repair").split("\n---\n");
        std::ranges::reverse(objects);
        files.write("cluster.yaml", objects.join("\n---\n"));
        app.document.reload();
        app.settle();
        QCOMPARE(app.textOf("Key", 1), "gpu");
        VERIFY_CONTAINS(app.says(), "has changed since you began");
        app.submit();
        QCOMPARE(app.placesOf("train"), "g1");
    }
};

} // namespace

REGISTER_TEST(PodFormsTest)
#include "pod_forms_test.moc"
