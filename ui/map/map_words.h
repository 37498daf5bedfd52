#pragma once

#include "analysis/explain.h"
#include "document/scene.h"
#include "style/theme.h"

#include <QStringList>

// How cards and tiles are put into words, on the map, in its tooltips and in the inspector.
namespace whatif::ui {

struct Remark {
    QString text;
    Tone tone = Tone::Muted;
    QString suffix; // said only where there is room
    QString brief;  // if any, it takes the place of a text that has no room
};

// " +2" when there are three.
QString othersOf(std::size_t count);
// "+1:05", from the start of the first step.
QString describeTime(Seconds time);
QString zoneTitle(MapGroup::Kind kind, Symbol name);
QString sectionTitle(Symbol label, std::optional<Symbol> value);
QString cardTitle(const NodeCard& card);
QString machineOf(const Node& node);
// "$0.096/h"; empty for none.
QString hourlyPrice(std::optional<double> price);
// "launched" or "removed", with " by Karpenter" as its suffix. Empty for a node that no autoscaler has done either to.
Remark turnoverWords(const NodeCard& card);
// Empty for a working node.
Remark stateOf(const NodeCard& card);
Remark statusOf(const Pod& pod);
// As the tile shows it, which at the playhead is not as the pod ends up.
Remark statusOf(const Pod& pod, const PodTile& tile);
// "memory pressure", and so on.
QStringList pressuresOf(const NodeCard& card);
// What is most worth knowing of a node: its state, its pressure, its new pods or its taints.
Remark badgeOf(const NodeCard& card);
// Cpu is in cores from 1 up, since a sum in millicores is hard to read.
QString describeAmount(Symbol resource, std::int64_t amount);
// "3.1 of 4"
QString describeUse(const Resources& requested, const Resources& allocatable, Symbol resource);
// "9 pods", "2 gone", and so on; a part that does not apply is empty.
QStringList describeMoves(const NodeCard& card);

// Plain text.
QString describeCard(const NodeCard& card);
QString describeJudgement(const NodeJudgement& judgement);
QString describeTile(const Scene& scene, const PodTile& tile);

} // namespace whatif::ui
