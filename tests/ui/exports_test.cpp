#include "support/registry.h"
#include "ui/window_driver.h"

#include <QClipboard>
#include <QPlainTextEdit>

using namespace whatif;
using namespace whatif::ui;

namespace {

const std::string hostile = "<img src=x> \x1b[31m $(id) | ```";
const QString spelt = R"(<img src=x> \x1b[31m $(id) | ```)";

// The text is in an annotation of the input, in one that a step adds, and in a refusal.
OpenRequest hostileRequest(const Files& files) {
    const QString node = "{apiVersion: v1, kind: Node, metadata: {name: a, uid: u1,"
                         " annotations: {note: \"<img src=x> \\e[31m $(id)\"}}}";
    return {.paths = {files.write("<img src=x>.yaml", node)},
            .entries = entriesOf({makeStep({"annotate", "node", "a", "other=" + hostile}).value(),
                                  makeStep({"cordon", hostile}).value()}),
            .select = "node/a"};
}

class ExportsTest : public QObject {
    Q_OBJECT

private slots:
    void hostileTextShowsAsText() {
        const Files files;
        const WindowDriver app(hostileRequest(files));
        QVERIFY(app.rowsOf("steps").at(0).contains(spelt));
        QVERIFY(app.rowsOf("findings").join(' ').contains(spelt));
        QVERIFY(!(app.details() + app.rowsOf("steps").join(' ') + app.window.windowTitle()).contains(QChar(0x1b)));
        for (const QWidget* widget : app.window.findChildren<QWidget*>()) {
            QVERIFY2(!widget->toolTip().contains("<img"), qPrintable(widget->toolTip()));
            const auto* label = qobject_cast<const QLabel*>(widget);
            QVERIFY(label == nullptr || !label->text().contains("<img") || label->textFormat() == Qt::PlainText);
        }
    }

    void hostileTextExportsAsText() {
        const Files files;
        WindowDriver app(hostileRequest(files));
        for (const char* name : {"report.html", "report.md"}) {
            app.chooseFromMenuBar("File", {"Export", "Report…"});
            app.chooseFile(files.path(name));
            QVERIFY(!files.read(name).contains(QChar(0x1b)));
        }
        const QString html = files.read("report.html");
        QVERIFY(html.contains(spelt.toHtmlEscaped()));
        QCOMPARE(html.count("<img"), 1);
        const QString markdown = files.read("report.md");
        QVERIFY(markdown.contains(R"(\<img src=x\> \\x1b\[31m \$(id) \| \`\`\`)"));
        QVERIFY(!markdown.section("````sh\n", 0, 0).contains(QRegularExpression(R"([^\\]<)")));

        app.shortcut(Qt::Key_E, Qt::ControlModifier | Qt::ShiftModifier);
        QVERIFY(app.shownText("scriptWarnings").contains("Step 2 is predicted to be refused"));
        app.clickButton("Copy");
        QVERIFY(QGuiApplication::clipboard()->text().contains("\nkubectl annotate node a $'other=" + spelt + "'\n"));
        QVERIFY(!QGuiApplication::clipboard()->text().contains(QChar(0x1b)));
    }

    void aReportHoldsTheVerdictAndThePicture() {
        const Files files;
        WindowDriver app({.stepsFile = PROJECT_ROOT "/resources/examples/production-drain.txt"});
        app.chooseFromMenuBar("File", {"Export", "Report…"});
        app.chooseFile(files.path("report"));
        const QString html = files.read("report.html");
        QVERIFY(html.contains("<b>Unsafe.</b> " + QString::fromStdString(app.outcome().headline).toHtmlEscaped()));
        QVERIFY(html.contains("<td>shop/search</td><td>2</td><td>2</td><td>2</td><td>0</td>"));
        const QByteArray picture = html.section("base64,", 1).section('"', 0, 0).toLatin1();
        QVERIFY(QImage::fromData(QByteArray::fromBase64(picture)).width() > 400);
        QVERIFY(!html.contains("://"));

        app.chooseFromMenuBar("File", {"Export", "Steps as a script…"});
        const QString shownScript = app.find<QPlainTextEdit>("script")->toPlainText();
        app.clickButton("Save");
        app.chooseFile(files.path("steps"));
        QCOMPARE(files.read("steps.sh"), shownScript);
    }

    void aSnapshotGivesTheSameAnswerAndAnAnonymizedOneOtherNames() {
        const Files files;
        const std::string steps = PROJECT_ROOT "/resources/examples/production-drain.txt";
        WindowDriver app({.stepsFile = steps});
        app.chooseFromMenuBar("File", {"Save snapshot…"});
        app.chooseFile(files.path("plain.yaml"));
        app.chooseFromMenuBar("File", {"Save anonymized snapshot…"});
        app.chooseFile(files.path("hidden"));

        const WindowDriver plain({.paths = {files.path("plain.yaml").toStdString()}, .stepsFile = steps});
        QCOMPARE(plain.outcome().headline, app.outcome().headline);
        const WindowDriver hidden({.paths = {files.path("hidden.json").toStdString()}});
        QCOMPARE(hidden.outcome().before.pods().size(), app.outcome().before.pods().size());
        QVERIFY(!files.read("hidden.json").contains("general-a1"));
    }
};

} // namespace

REGISTER_TEST(ExportsTest)
#include "exports_test.moc"
