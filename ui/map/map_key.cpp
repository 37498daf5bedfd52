#include "map/map_key.h"

#include "map/map_painter.h"
#include "map/map_view.h"
#include "style/drawing.h"

#include <QPainter>

namespace whatif::ui {

MapKey::MapKey(const MapView& map) : m_map(map) {
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    connect(&map, &MapView::appearanceChanged, this, qOverload<>(&QWidget::update));
}

void MapKey::paintEvent(QPaintEvent* /*event*/) {
    if (m_map.isBlank()) {
        return;
    }
    QPainter painter(this);
    QRect sample(3, height() / 2 - 6, 16, 12);
    // Entries come in order of need, and those that find no room are left out.
    const auto entry = [&](const QString& text, const auto& paintSample) {
        const QRectF label(sample.right() + 7, 0, textWidth(text, TextStyle::Tiny), height());
        if (label.right() <= width()) {
            paintSample();
            drawLine(painter, label, text, TextStyle::Tiny, theme().ink(Tone::Muted));
        }
        sample.moveLeft(qRound(label.right()) + 12);
    };
    const auto tile = [&](const QString& text, const PodTile& shape) {
        entry(text, [&] { paintTile(painter, sample, shape); });
    };
    const auto cell = [&](const QString& text, NodeCard card, const NodeJudgement* judgement = nullptr) {
        card.node = {0};
        entry(text, [&] { paintHeatCell(painter, sample, card, judgement); });
    };
    const auto refusal = [&] {
        entry(tr("eviction refused"), [&] {
            paintTile(painter, sample.adjusted(2, 2, -2, -2), {});
            paintRing(painter, sample.adjusted(2, 2, -2, -2), Tone::Bad);
        });
    };

    if (m_map.detail() != Detail::Heat) {
        tile(tr("pod, as wide as its cpu request"), {});
        tile(tr("was here"), {.look = PodTile::Look::Left});
        tile(tr("arrived"), {.arrived = true});
        refusal();
        cell(tr("tainted"), {.taints = 1});
        tile(tr("not ready"), {.look = PodTile::Look::NotReady});
        tile(tr("terminating"), {.look = PodTile::Look::Terminating});
        tile(tr("finished"), {.look = PodTile::Look::Finished});
        return;
    }
    if (m_map.marksReasons()) {
        const NodeJudgement fits;
        const NodeJudgement lacksRoom{.reasons = {{.gap = 0.5}}};
        const NodeJudgement fails{.reasons = {Reason()}};
        cell(tr("the pod fits"), {}, &fits);
        cell(tr("too little room"), {}, &lacksRoom);
        cell(tr("a rule forbids it"), {}, &fails);
    } else {
        cell(tr("25% requested"), {.cpu = 0.25F});
        cell(tr("full"), {.cpu = 1});
        cell(tr("pods arrived"), {.cpu = 0.5F, .arrived = 1});
    }
    cell(tr("cordoned"), {.state = NodeCard::State::Cordoned});
    cell(tr("not ready"), {.state = NodeCard::State::Down});
    cell(tr("tainted"), {.taints = 1});

    refusal();
}

} // namespace whatif::ui
