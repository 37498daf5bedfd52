#include "model/text.h"
#include "support/registry.h"

#include <QTest>

using namespace whatif;

class TextTest : public QObject {
    Q_OBJECT

private slots:
    void splitsAndJoins() {
        QCOMPARE(split("a,,b,", ','), (std::vector<std::string>{"a", "", "b", ""}));
        QCOMPARE(join({"", "a", "b"}, "/"), "/a/b");
        QCOMPARE(lowercase("PodÄ-1"), "podÄ-1");
    }

    void listsAndCounts() {
        QCOMPARE(listSome({}), "");
        QCOMPARE(listSome({"a"}), "a");
        QCOMPARE(listSome({"a", "b", "c"}), "a, b and c");
        QCOMPARE(listSome({"a", "b", "c", "d"}, 2), "a, b and 2 more");
        QCOMPARE(counted(1, "pod"), "1 pod");
        QCOMPARE(counted(0, "pod"), "0 pods");
    }

    void parsesWholeIntegers() {
        QCOMPARE(parseInteger("+12"), 12);
        QCOMPARE(parseInteger("-007"), -7);
        for (const char* text : {"", "+", "+-1", "1.0", " 1", "1x", "9223372036854775808"}) {
            QVERIFY2(!parseInteger(text), text);
        }
    }

    void suggestsOnlyCloseNames() {
        const std::vector<std::string> verbs{"cordon", "uncordon", "drain"};
        QCOMPARE(nearestName("drian", verbs), "drain");
        QCOMPARE(nearestName("Uncordn", verbs), "uncordon");
        QVERIFY(!nearestName("scale", verbs));
        QCOMPARE(didYouMean("cordn", verbs), " Did you mean cordon?");
        QCOMPARE(didYouMean("x", verbs), "");
    }

    void escapesWhatCouldDriveATerminal() {
        QCOMPARE(printable("naïve 節点"), "naïve 節点");
        QCOMPARE(printable("a\x1b[2J\n"), R"(a\x1b[2J\x0a)");
        QCOMPARE(printable("\xc2\x9b"), R"(\xc2\x9b)");
        QCOMPARE(printable(std::string{'\xe2', '\x80', '\xae'}), R"(\xe2\x80\xae)");
    }
};

REGISTER_TEST(TextTest)
#include "text_test.moc"
