#include "model/label_syntax.h"
#include "support/registry.h"

#include <QTest>

using namespace whatif;

class LabelSyntaxTest : public QObject {
    Q_OBJECT

private slots:
    void judgesKeys() {
        QCOMPARE(labelKeyProblem("topology.kubernetes.io/zone"), "");
        QCOMPARE(labelKeyProblem("My_app.v-2"), "");
        QCOMPARE(labelKeyProblem(std::string(63, 'a')), "");
        QCOMPARE(labelKeyProblem(std::string(64, 'a')), "name part must be no more than 63 characters");
        QCOMPARE(labelKeyProblem("example.com/"), "name part must be non-empty");
        QCOMPARE(labelKeyProblem("/a"), "prefix part must be non-empty");
        QVERIFY(labelKeyProblem("Example.com/a").starts_with("prefix part a lowercase RFC 1123 subdomain"));
        QVERIFY(labelKeyProblem("a/b/c").starts_with("a qualified name must consist of"));
        QVERIFY(labelKeyProblem("a-").starts_with("name part must consist of"));
    }

    void judgesValues() {
        QCOMPARE(labelValueProblem(""), "");
        QCOMPARE(labelValueProblem("v1.2_B"), "");
        QCOMPARE(labelValueProblem(std::string(64, 'a')), "must be no more than 63 characters");
        QVERIFY(labelValueProblem("a/b").starts_with("a valid label must be an empty string or"));
    }

    void judgesNames() {
        QCOMPARE(dnsSubdomainProblem("ip-10-0-1-5.ec2.internal"), "");
        QVERIFY(dnsSubdomainProblem("a..b").starts_with("a lowercase RFC 1123 subdomain"));
        QCOMPARE(dnsLabelProblem("web-0"), "");
        QCOMPARE(dnsLabelProblem("a.b"), "must not contain dots");
        QVERIFY(dnsLabelProblem("Web").starts_with("a lowercase RFC 1123 label"));
    }

    void parsesSelectors_data() {
        QTest::addColumn<QString>("printed");
        QTest::newRow("app=web,tier!=db") << "app=web,tier!=db";
        QTest::newRow(" app == web ") << "app=web";
        QTest::newRow("env in (a, b),env notin(c,d)") << "env in (a,b),env notin (c,d)";
        QTest::newRow("gpu,!legacy") << "gpu,!legacy";
        QTest::newRow("cores>4,cores<64") << "cores>4,cores<64";
        QTest::newRow("role=,in=in") << "role=,in=in";
        QTest::newRow(" ") << "any labels";
    }
    void parsesSelectors() {
        const auto selector = parseSelector(QTest::currentDataTag());
        QVERIFY2(selector, selector.error().c_str());
        QTEST(QString::fromStdString(selector->str()), "printed");
    }

    void refusesSelectors_data() {
        QTest::addColumn<QString>("reason");
        QTest::newRow("a=b,") << "found '', expected: identifier";
        QTest::newRow("=b") << "found '=', expected: identifier";
        QTest::newRow("a b") << "found 'b', expected: in, notin";
        QTest::newRow("a=b c") << "found 'c', expected: ','";
        QTest::newRow("!a=b") << "found '=', expected: ','";
        QTest::newRow("a in b") << "expected: '('";
        QTest::newRow("a in (b") << "expected: ',' or ')'";
        QTest::newRow("a>b") << "must be an integer";
        QTest::newRow("a/b/c") << "invalid label key";
        QTest::newRow("a=b*") << "invalid label value";
    }
    void refusesSelectors() {
        QFETCH(const QString, reason);
        const auto selector = parseSelector(QTest::currentDataTag());
        QVERIFY(!selector);
        QVERIFY2(QString::fromStdString(selector.error()).contains(reason), selector.error().c_str());
    }
};

REGISTER_TEST(LabelSyntaxTest)
#include "label_syntax_test.moc"
