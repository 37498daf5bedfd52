#include "editors/node_menu.h"
#include "support/registry.h"
#include "ui/form_driver.h"

using namespace whatif;
using namespace whatif::ui;

namespace {

void openMenuFor(FormDriver& app, const std::vector<std::string>& names) {
    std::vector<NodeId> nodes;
    std::ranges::transform(names, std::back_inserter(nodes),
                           [&](const std::string& name) { return app.after().findNode(Symbol(name)); });
    makeNodeMenu(app.document, nodes, &app.window)->popup({});
}

class NodeFormsTest : public QObject {
    Q_OBJECT

private slots:
    void taintsAreValidatedAddedChangedAndRemoved() {
        FormDriver app;
        app.editRule(app.object("node/a1"), "Taints");
        app.type("Key", "bad key");
        VERIFY_CONTAINS(app.says(), "✕ Key:");
        app.clickButton("Add step");
        QVERIFY(app.document.steps().empty());
        app.type("Key", "team");
        app.type("Value", "db");
        app.choose("Effect", "NoExecute");
        VERIFY_CONTAINS(app.says(), "whatever the budgets say");
        VERIFY_CONTAINS(app.preview(), "team=db:NoExecute");
        app.submit();
        QCOMPARE(app.lastStep(), "taint node a1 team=db:NoExecute");
        QCOMPARE(app.placesOf("web"), "- -");

        app.editRule(app.object("node/a1"), "Taints");
        QCOMPARE(app.textOf("Value"), "db");
        app.choose("Effect", "PreferNoSchedule");
        app.submit();
        QCOMPARE(app.lastStep(), "taint node a1 team=db:PreferNoSchedule team:NoExecute-");
        QCOMPARE(app.placesOf("web"), "a1 a1");

        app.change(app.object("node/g1"), {"Remove taint", "gpu=true:NoSchedule"});
        QCOMPARE(app.placesOf("train"), "g1");
    }

    void aLabelCompletesFromTheClusterAndLetsAPodIn() {
        FormDriver app;
        app.change(app.object("node/a1"), {"Labels…"});
        app.click(app.control("Remove this row", 1));
        app.click(app.control("Add a label"));
        QTest::keyClicks(app.control("Key", -1), "gp");
        QCOMPARE(FormDriver::offers(), QStringList{"gpu"});
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Down);
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Return);
        QCOMPARE(app.textOf("Key", -1), "gpu");
        QTest::keyClick(app.control("Value", -1), Qt::Key_Down);
        QCOMPARE(FormDriver::offers(), QStringList{"true"});
        app.type("Value", "true", -1);
        app.submit();
        QCOMPARE(app.lastStep(), "label node a1 gpu=true pool-");
        QCOMPARE(app.placesOf("train"), "a1");
    }

    void aKeyGivenTwiceIsRefused() {
        FormDriver app;
        app.change(app.object("node/a1"), {"Labels…"});
        app.click(app.control("Add a label"));
        app.type("Key", "pool", -1);
        VERIFY_CONTAINS(app.says(), "pool is listed twice");
        QCOMPARE(app.preview(), "");
    }

    void theDrainFormPassesItsFlags() {
        FormDriver app;
        app.change(app.object("node/a1"), {"Drain with flags…"});
        app.press(app.control("Delete instead of evicting, so that budgets do not apply"), Qt::Key_Space);
        app.type("Timeout", "5");
        VERIFY_CONTAINS(app.says(), "✕ Timeout");
        app.type("Timeout", "5m");
        app.submit();
        QCOMPARE(app.lastStep(), "drain a1 --disable-eviction --ignore-daemonsets --timeout=5m");
        QCOMPARE(app.placesOf("web"), "- -");
    }

    void severalNodesGoByZoneByLabelOrByName() {
        FormDriver app;
        openMenuFor(app, {"a1", "b1"});
        app.chooseFromOpenMenu({"Cordon"});
        QCOMPARE(app.lastStep(), "cordon -l pool=old");
        QVERIFY(app.node("b1").unschedulable && !app.node("a2").unschedulable);

        openMenuFor(app, {"a2", "g1"});
        app.chooseFromOpenMenu({"Taints…"});
        QCOMPARE(app.textOf("Key"), "");
        app.type("Key", "gpu");
        app.submit();
        QCOMPARE(app.lastStep(), "taint node a2 g1 gpu:NoSchedule --overwrite");

        app.pickFromEditMenu({"Change a zone", "a", "Fail"});
        QCOMPARE(app.lastStep(), "fail zone a");
        QVERIFY(app.node("a2").kubeletDown && !app.node("b1").kubeletDown);
        app.pickFromEditMenu({"Change a zone", "a", "Recover"});
        QVERIFY(!app.node("a2").kubeletDown);
        app.pickFromEditMenu({"Change a zone", "b", "Delete"});
        QCOMPARE(app.lastStep(), "delete node -l topology.kubernetes.io/zone=b");
        QCOMPARE(app.placesOf("db"), "-");
    }

    void nodesAreClonedAndAdded() {
        FormDriver app;
        app.change(app.object("node/b1"), {"Clone…"});
        app.type("Zone", "c");
        app.type("Count", "2");
        app.submit();
        QCOMPARE(app.node("b1-new-2").zone().str(), "c");

        app.pickFromEditMenu({"Add a node…"});
        app.type("Name", "a1");
        VERIFY_CONTAINS(app.says(), "a node has this name");
        app.type("Name", "fast");
        app.type("Amount", "16");
        app.type("Key", "disk");
        app.type("Value", "nvme");
        app.submit();
        QCOMPARE(app.node("fast").allocatable.cpu, 16'000);
        QCOMPARE(app.after()[selected<Pod>(app.object("pod/shop/debug"))].nodeName.str(), "fast");
    }

    void aFormOutlivesItsNode() {
        FormDriver app;
        app.editRule(app.object("node/a2"), "Taints");
        app.type("Key", "team");
        app.document.addStep({"delete", "node", "a2"});
        app.settle();
        VERIFY_CONTAINS(app.says(), "Node a2 no longer exists");
        app.document.undoStack().undo();
        app.settle();
        app.submit();
        QVERIFY(app.node("a2").hasTaint(Symbol("team"), Effect::NoSchedule));
    }
};

} // namespace

REGISTER_TEST(NodeFormsTest)
#include "node_forms_test.moc"
