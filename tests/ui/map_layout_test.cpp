#include "map/map_layout.h"
#include "support/registry.h"

#include <QTest>

using namespace whatif::ui;

namespace {

constexpr QSize viewport(1000, 600);

std::vector<PodTile> tilesOf(int count) {
    std::vector<PodTile> tiles(count);
    for (int index = 0; index < count; ++index) {
        tiles[index].width = 0.5F + static_cast<float>(index % 4);
    }
    return tiles;
}

class MapLayoutTest : public QObject {
    Q_OBJECT

private slots:
    void everyCardIsInViewAndCanBeHit_data() {
        QTest::addColumn<std::vector<int>>("groups");
        QTest::addColumn<Detail>("detail");
        QTest::newRow("one node") << std::vector{1} << Detail::Full;
        QTest::newRow("3 nodes") << std::vector{1, 1, 1} << Detail::Full;
        QTest::newRow("20 nodes") << std::vector{7, 7, 6} << Detail::Full;
        QTest::newRow("90 nodes") << std::vector{30, 30, 30} << Detail::Compact;
        QTest::newRow("500 nodes") << std::vector{167, 167, 166} << Detail::Heat;
        QTest::newRow("5,000 nodes") << std::vector{1667, 1667, 1666} << Detail::Heat;
        QTest::newRow("lopsided") << std::vector{900, 1, 3} << Detail::Heat;
        QTest::newRow("30 zones") << std::vector<int>(30, 20) << Detail::Heat;
    }
    void everyCardIsInViewAndCanBeHit() {
        QFETCH(const std::vector<int>, groups);
        QFETCH(const Detail, detail);
        const MapLayout layout(groups, viewport);
        QCOMPARE(CardLayout(layout.cardSize(), {}).detail, detail);
        int card = 0;
        for (std::size_t group = 0; group < groups.size(); ++group) {
            QVERIFY(QRect({}, viewport + QSize(1, 1)).contains(layout.groupRect(group)));
            QVERIFY(group == 0 || !layout.groupRect(group).intersects(layout.groupRect(group - 1)));
            for (const int end = card + groups[group]; card < end; ++card) {
                const QRect rect = layout.cardRect(card);
                QVERIFY(layout.groupRect(group).contains(rect));
                QCOMPARE(layout.cardAt(rect.topLeft()), card);
                QCOMPARE(layout.cardAt(rect.bottomRight()), card);
                QCOMPARE(layout.cardAt(rect.bottomRight() + QPoint(1, 1)), -1);
            }
        }
        QCOMPARE(std::ssize(layout.cardsIn(QRect({}, viewport))), card);
    }

    void cullingKeepsAllThatIsVisibleAndLittleElse() {
        MapLayout layout({1667, 1667, 1666}, viewport);
        layout.setZoom(12);
        const QRect visible(QPoint(3500, 2000), viewport);
        const std::vector<int> kept = layout.cardsIn(visible);
        for (int card = 0; card < 5000; ++card) {
            QVERIFY(!layout.cardRect(card).intersects(visible) || std::ranges::binary_search(kept, card));
        }
        QVERIFY(kept.size() < 80);
    }

    void zoomingFollowsThePointAndReachesFullDetail() {
        MapLayout layout({167, 167, 166}, viewport);
        const QPointF moved = layout.zoomAbout(1000, QRectF(layout.cardRect(321)).center());
        QCOMPARE(layout.zoom(), layout.maxZoom());
        QCOMPARE(layout.cardAt(moved.toPoint()), 321);
        QCOMPARE(CardLayout(layout.cardSize(), {}).detail, Detail::Full);
    }

    void neighboursCrossZonesAndStopAtTheEdge() {
        const MapLayout layout({1, 1}, viewport);
        QCOMPARE(layout.neighbour(0, {1, 0}), 1);
        QCOMPARE(layout.neighbour(1, {1, 0}), 1);
        QCOMPARE(layout.neighbour(1, {0, -1}), 1);
    }

    void noGroupsMakeAnEmptyMap() {
        MapLayout layout({}, viewport);
        QCOMPARE(layout.zoomAbout(2, {5, 5}), QPointF(5, 5));
        QCOMPARE(layout.cardAt({5, 5}), -1);
    }

    void tilesShrinkUntilAllFit() {
        const CardLayout card({200, 140}, tilesOf(8));
        for (const int count : {1, 8, 30, 110}) {
            const std::vector<QRect> rects = card.placeTiles(tilesOf(count));
            QCOMPARE(std::ssize(rects), count);
            QCOMPARE(rects.front().height() == card.tileHeight, count <= 8);
            for (const QRect& rect : rects) {
                QVERIFY(card.pods.contains(rect));
                QCOMPARE(std::ranges::count_if(rects, [&](const QRect& other) { return other.intersects(rect); }), 1);
            }
        }
    }

    void tilesFoldRatherThanDropOut() { QVERIFY(CardLayout({80, 50}, {}).placeTiles(tilesOf(250)).empty()); }
};

} // namespace

REGISTER_TEST(MapLayoutTest)
#include "map_layout_test.moc"
