#include "map/map_painter.h"
#include "scenario/simulate.h"
#include "support/registry.h"
#include "ui/map_driver.h"

#include <QPainter>

#include <random>
#include <thread>

using namespace whatif;
using namespace whatif::ui;

namespace {

std::shared_ptr<const Baseline> baselineOf(const OpenRequest& request) {
    return makeSnapshot(request, readSource(request, {}).value())->baseline;
}

// They move pods, and add and remove nodes, workloads and budgets.
std::vector<Step> variedSteps(const Files& files) {
    const std::string lines = "drain general-a1 --ignore-daemonsets\n"
                              "drain general-b1 --ignore-daemonsets --timeout=1m\n"
                              "add node extra --like general-a2\n"
                              "label node general-b2 topology.kubernetes.io/zone=moved --overwrite\n"
                              "rollout restart deployment/web -n shop\n"
                              "scale deployment/api -n shop --replicas=90\n"
                              "delete node general-c3\n"
                              "delete deployment cart -n shop\n"
                              "fail zone eu-west-1c\n"
                              "wait 10m\n"
                              "apply -f " +
                              files.write("one.yaml", deploymentManifest("one", 3, "100m")) + "\napply -f " +
                              files.write("two.yaml", deploymentManifest("two", 2, "900")) + '\n';
    return parseSteps(lines, {.ns = Symbol("default")}).value();
}

void compareWithPlain(const Scene& scene, const Scene& former) {
    const Outcome& outcome = *scene.outcome;
    const WorkloadColours colours(outcome.before, outcome.after, &former.colours);
    QVERIFY(scene.colours.agreesWith(colours));
    QVERIFY(scene.map ==
            buildMapData(outcome, scene.cluster(), colours, nullptr, changedPods(nullptr, scene.cluster())));
    const Scene plain(scene.outcome, scene.side);
    QVERIFY(scene.pending == plain.pending);
    QVERIFY(scene.budgets == plain.budgets);
    QVERIFY(std::ranges::is_permutation(scene.workloads, plain.workloads));
    QCOMPARE(scene.pending.size(), unscheduledPods(scene.cluster()).size());
}

bool holdsColour(const QImage& image, const QRect& rect, const QColor& colour) {
    for (int y = rect.top(); y <= rect.bottom(); ++y) {
        for (int x = rect.left(); x <= rect.right(); ++x) {
            if (image.pixel(x, y) == colour.rgb()) {
                return true;
            }
        }
    }
    return false;
}

enum class Drawn : std::uint8_t { AsHeat, AsCount, AsTiles };

// Paints the node's card in the corner of a view, and looks there for each of its pods.
void checkPodsOf(NodeId node, const MapFrame& frame, const MapLayout& layout, std::set<Drawn>& ways) {
    const int index = frame.map.cardNamed(frame.cluster()[node].meta.name);
    const QPoint margin(60, 60);
    const QRect cell = layout.cellRect(frame.cellOf(index));
    QImage image(cell.size() + QSize(70, 100), QImage::Format_RGB32);
    const MapGeometry geometry(frame, layout, cell.topLeft() - margin, image.size());
    QPainter painter(&image);
    static Lettering lettering;
    MapPen pen(painter, lettering);
    paintMap(pen, geometry);

    const NodeCard& card = frame.map.cards[index];
    const auto tiles = frame.map.tilesOf(card);
    const std::vector<PodId>& pods = frame.cluster().podsOn(node);
    QVERIFY(std::ranges::is_permutation(tiles, pods, {}, &PodTile::pod));
    QCOMPARE(card.pods(), std::ssize(pods));
    const std::vector<QRect> rects = geometry.parts().placeTiles(tiles);
    if (geometry.parts().detail == Detail::Heat) {
        ways.insert(Drawn::AsHeat);
        QVERIFY(holdsColour(image, geometry.cardRect(index), theme().heat(card.fullest())));
    } else if (rects.empty()) {
        ways.insert(Drawn::AsCount);
        const QImage words = image.copy(geometry.parts().pods.translated(margin));
        QImage blank = words;
        blank.fill(theme().card);
        QVERIFY(words != blank);
    } else {
        ways.insert(Drawn::AsTiles);
        QCOMPARE(rects.size(), pods.size());
    }
    for (std::size_t tile = 0; tile < rects.size(); ++tile) {
        const QRect rect = rects[tile].translated(margin);
        QVERIFY(geometry.cardRect(index).contains(rect));
        QVERIFY(holdsColour(image, rect, pen.hueOf(tiles[tile])));
        QVERIFY(geometry.hitAt(rect.center()).tile == &tiles[tile]);
    }
}

class ScaleTest : public QObject {
    Q_OBJECT

private slots:
    void aSceneMadeFromTheLastIsTheSameAsOneMadeAfresh() {
        const Files files;
        const std::vector<Step> pool = variedSteps(files);
        const auto baseline = baselineOf({});
        auto former = std::make_shared<const Scene>(std::make_shared<Outcome>(simulate(baseline, {})), Side::After);
        std::mt19937 random(7);
        std::vector<Step> steps;
        for (int edit = 0; edit < 80; ++edit) {
            if (!steps.empty() && random() % 7 < steps.size()) {
                steps.erase(steps.begin() + static_cast<std::ptrdiff_t>(random() % steps.size()));
            }
            if (random() % 4 > 0) {
                steps.push_back(pool[random() % pool.size()]);
            }
            const auto outcome = std::make_shared<Outcome>(simulate(baseline, steps, {}, former->outcome.get()));
            const auto scene =
                std::make_shared<const Scene>(outcome, random() % 5 < 2 ? Side::Before : Side::After, former.get());
            compareWithPlain(*scene, *former);
            former = scene;
        }
    }

    void aRewoundCardCountsTheRequestsOfItsTiles() {
        const Files files;
        const Scene scene(std::make_shared<Outcome>(simulate(baselineOf({}), variedSteps(files))), Side::After);
        QVERIFY(scene.outcome->events.size() > 500);
        for (std::size_t moment = 0; moment < scene.outcome->events.size(); moment += 7) {
            MapData map = scene.map;
            rewindMap(map, *scene.outcome, scene.colours, moment);
            for (const NodeCard& card : map.cards) {
                Resources requested;
                for (const PodTile& tile : map.tilesOf(card)) {
                    requested.add(scene.cluster()[tile.pod].shape->requests,
                                  tile.present() && tile.look != PodTile::Look::Finished ? 1 : 0);
                }
                NodeCard plain = card;
                plain.measure(requested, card.state);
                QVERIFY(card == plain);
            }
        }
    }

    void noPodIsDroppedAtAnyZoom() {
        QString manifests = deploymentManifest("crowd", 105, "10m", ", nodeName: a-pool-0") +
                            deploymentManifest("web", 400, "200m") + deploymentManifest("huge", 300, "900");
        for (int node = 0; node < 60; ++node) {
            manifests += nodeManifest(QStringLiteral("%1-pool-%2").arg(QChar('a' + node % 3)).arg(node));
        }
        const Files files;
        const auto baseline = baselineOf({.paths = {files.write("cluster.yaml", manifests)}});
        const MapFrame frame(
            {std::make_shared<const Scene>(std::make_shared<Outcome>(simulate(baseline, {})), Side::After)}, nullptr);
        QCOMPARE(frame.map.waiting.size(), 300);
        QCOMPARE(frame.zoneNotes[0].pods + frame.zoneNotes[1].pods + frame.zoneNotes[2].pods, 505);
        MapLayout layout(frame.places.shape(), {320, 140}, metricsFor(frame, 1));
        std::set<Drawn> ways;
        do {
            for (const NodeId node : std::span(frame.cluster().nodes()).first(6)) {
                checkPodsOf(node, frame, layout, ways);
            }
            layout.setZoom(layout.zoom() * 1.12);
        } while (layout.zoom() < layout.maxZoom());
        QCOMPARE(ways.size(), 3);
    }

    void whatIsLargeIsFreedOnAnotherThread() {
        std::thread::id freedOn;
        {
            const FreeingGuard guard;
            freedAside(std::shared_ptr<const int>(nullptr, [&](const int*) { freedOn = std::this_thread::get_id(); }));
        }
        QVERIFY(freedOn != std::thread::id());
        QVERIFY(freedOn != std::this_thread::get_id());
    }
};

} // namespace

REGISTER_TEST(ScaleTest)
#include "scale_test.moc"
