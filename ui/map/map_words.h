#pragma once

#include "map/map_overlay.h"
#include "style/theme.h"

#include <QStringList>

// How cards and tiles are put into words, on the map, in its tooltips and in the inspector.
namespace whatif::ui {

struct Remark {
    QString text;
    Tone tone = Tone::Muted;
    QString suffix; // said only where there is room
};

QString groupTitle(const MapGroup& group);
QString cardTitle(const NodeCard& card);
QString instanceTypeOf(const Node& node);
// Empty for a working node.
Remark stateOf(const NodeCard& card);
Remark statusOf(const Pod& pod);
// The node's answer to the selected pod; failing that, its state, its new pods or its taints.
Remark badgeOf(const Scene& scene, const NodeCard& card, const NodeJudgement* judgement);
// Cpu is in cores from 1 up, since a sum in millicores is hard to read.
QString describeAmount(Symbol resource, std::int64_t amount);
// "3.1 of 4"
QString describeUse(const Resources& requested, const Resources& allocatable, Symbol resource);
// "9 pods", "2 gone", and so on; a part that does not apply is empty.
QStringList describeMoves(const NodeCard& card);

// Plain text.
QString describeCard(const Scene& scene, const NodeCard& card, const NodeJudgement* judgement);
QString describeTile(const Scene& scene, const PodTile& tile);

} // namespace whatif::ui
