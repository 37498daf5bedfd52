#include "map/map_layout.h"
#include "map/map_places.h"
#include "support/registry.h"

#include <QTest>

using namespace whatif;
using namespace whatif::ui;

namespace {

using Shape = MapLayout::Shape;

constexpr QSize viewport(1000, 600);

std::vector<PodTile> tilesOf(int count) {
    std::vector<PodTile> tiles(count);
    for (int index = 0; index < count; ++index) {
        tiles[index].width = 0.5F + static_cast<float>(index % 4);
    }
    return tiles;
}

// One zone, with a card for each letter.
MapData cardsNamed(std::string_view letters) {
    MapData map{.groups = {{.name = Symbol("zone"), .cardCount = static_cast<int>(letters.size())}}};
    for (const char letter : letters) {
        map.cards.push_back({.name = Symbol(std::string(1, letter))});
    }
    return map;
}

// The letters in their cells, with a dot for a gap.
QString seating(std::initializer_list<std::string_view> updates) {
    MapPlaces places;
    QString cells;
    for (const std::string_view letters : updates) {
        places = MapPlaces(cardsNamed(letters), {}, {}, &places);
        cells.clear();
        for (const int card : places.cardByCell) {
            cells += card < 0 ? '.' : letters[card];
        }
    }
    return cells;
}

class MapLayoutTest : public QObject {
    Q_OBJECT

private slots:
    void everyCellIsInViewAndCanBeHit_data() {
        QTest::addColumn<Shape>("shape");
        QTest::addColumn<Detail>("detail");
        QTest::newRow("one node") << Shape{{1}} << Detail::Named;
        QTest::newRow("3 nodes") << Shape{{1}, {1}, {1}} << Detail::Named;
        QTest::newRow("20 nodes") << Shape{{7}, {7}, {6}} << Detail::Full;
        QTest::newRow("20 nodes in pools") << Shape{{5, 1, 1}, {5, 1, 1}, {5, 1}} << Detail::Full;
        QTest::newRow("90 nodes") << Shape{{30}, {30}, {30}} << Detail::Compact;
        QTest::newRow("500 nodes") << Shape{{167}, {167}, {166}} << Detail::Heat;
        QTest::newRow("5,000 nodes") << Shape{{1667}, {1667}, {1666}} << Detail::Heat;
        QTest::newRow("5,000 nodes in pools") << Shape(3, {1000, 600, 60, 4, 2}) << Detail::Heat;
        QTest::newRow("lopsided") << Shape{{900}, {1}, {3}} << Detail::Heat;
        QTest::newRow("30 zones") << Shape(30, {20}) << Detail::Heat;
    }
    void everyCellIsInViewAndCanBeHit() {
        QFETCH(const Shape, shape);
        QFETCH(const Detail, detail);
        const MapLayout layout(shape, viewport, {.sectionTitle = shape.front().size() > 1 ? 16 : 0});
        QCOMPARE(CardLayout(layout.cardSize(), tilesOf(10)).detail, detail);
        int cell = 0;
        int section = 0;
        for (std::size_t zone = 0; zone < shape.size(); ++zone) {
            QVERIFY(QRect({}, viewport + QSize(1, 1)).contains(layout.zoneRect(zone)));
            QVERIFY(zone == 0 || !layout.zoneRect(zone).intersects(layout.zoneRect(zone - 1)));
            QVERIFY(layout.zoneRect(zone).width() >= 60); // for its title
            for (const int count : shape[zone]) {
                QVERIFY(layout.zoneRect(zone).contains(layout.sectionRect(section++)));
                for (const int end = cell + count; cell < end; ++cell) {
                    const QRect rect = layout.cellRect(cell);
                    QVERIFY(layout.sectionRect(section - 1).contains(rect.center()));
                    QCOMPARE(layout.cellAt(rect.topLeft()), cell);
                    QCOMPARE(layout.cellAt(rect.bottomRight()), cell);
                    QCOMPARE(layout.cellAt(rect.bottomRight() + QPoint(1, 1)), -1);
                }
            }
        }
        QCOMPARE(std::ssize(layout.cellsIn(QRect({}, viewport))), cell);
    }

    void tooManyTitlesScrollRatherThanDropOut() {
        const MapLayout layout(Shape(3, std::vector(1667, 1)), viewport, {.sectionTitle = 16});
        QVERIFY(layout.contentSize().height() > viewport.height());
        QVERIFY(layout.cardSize().height() >= 3);
        QCOMPARE(layout.cellsIn(QRect({}, layout.contentSize().expandedTo(viewport))).size(), 5001U);
    }

    void cullingKeepsAllThatIsVisibleAndLittleElse() {
        MapLayout layout({{1667}, {1667}, {1666}}, viewport);
        layout.setZoom(12);
        const QRect visible(QPoint(3500, 2000), viewport);
        const std::vector<int> kept = layout.cellsIn(visible);
        for (int cell = 0; cell < 5000; ++cell) {
            QVERIFY(!layout.cellRect(cell).intersects(visible) || std::ranges::binary_search(kept, cell));
        }
        QVERIFY(kept.size() < 80);
    }

    void zoomingFollowsThePointAndNamesThePodsOfAFullNode() {
        MapLayout layout({{167}, {167}, {166}}, viewport);
        const QPointF moved = layout.zoomAbout(1000, QRectF(layout.cellRect(321)).center());
        QCOMPARE(layout.zoom(), layout.maxZoom());
        QCOMPARE(layout.cellAt(moved.toPoint()), 321);
        QCOMPARE(CardLayout(layout.cardSize(), tilesOf(110)).detail, Detail::Named);
    }

    void columnsStayWhileNodesAreAdded() {
        const MapLayout first({{20}, {20}, {20}}, viewport);
        MapLayout layout = first;
        for (int count = 21; count <= 26; ++count) {
            layout = MapLayout({{count}, {20}, {20}}, viewport - QSize(0, count), {}, &layout);
            for (int cell = 0; cell < 20; ++cell) {
                QCOMPARE(layout.cellRect(cell).left(), first.cellRect(cell).left());
            }
        }
        const MapLayout crowded({{200}, {20}, {20}}, viewport, {}, &layout);
        QVERIFY(crowded.zoneRect(0).width() > 2 * crowded.zoneRect(1).width());
    }

    void nodesKeepTheirCellsByName() {
        QCOMPARE(seating({"bcdef", "abcdef"}), "bcdefa");
        QCOMPARE(seating({"abcdef", "abdef"}), "ab.def");
        QCOMPARE(seating({"abcdef", "abdef", "abdefg"}), "abgdef");
        QCOMPARE(seating({"abcdef", "abcd"}), "abcd");
        QCOMPARE(seating({"abcdefghijkl", "al"}), "al"); // mostly gaps
        QCOMPARE(seating({"bcdx", "aefghx"}), "aefghx"); // another cluster
    }

    void noZonesMakeAnEmptyMap() {
        MapLayout layout({}, viewport);
        QCOMPARE(layout.zoomAbout(2, {5, 5}), QPointF(5, 5));
        QCOMPARE(layout.cellAt({5, 5}), -1);
    }

    void tilesShrinkUntilAllFit() {
        const CardLayout card({180, 130}, tilesOf(8));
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

    void largeTextNeedsLargerCards() {
        QCOMPARE(CardLayout({110, 80}, {}).detail, Detail::Full);
        QCOMPARE(CardLayout({110, 80}, {}, 1.5).detail, Detail::Compact);
    }
};

} // namespace

REGISTER_TEST(MapLayoutTest)
#include "map_layout_test.moc"
