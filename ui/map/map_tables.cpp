#include "map/map_tables.h"

#include "model/names.h"
#include "simulation/qos.h"
#include "style/plain_text.h"

namespace whatif::ui {
namespace {

template <class Row>
struct Column {
    QString header;
    std::function<TableCell(const Row&)> cell;
};

template <class Row, class ObjectOf>
TableData tableOf(const std::shared_ptr<const MapFrame>& frame, std::vector<Row> list, std::vector<Column<Row>> columns,
                  ObjectOf objectOf) {
    const auto rows = std::make_shared<const std::vector<Row>>(std::move(list));
    TableData table{.rows = rows->size(), .outcome = frame->scene->outcome};
    for (const Column<Row>& column : columns) {
        table.headers << column.header;
    }
    table.cell = [frame, rows, columns = std::move(columns)](std::size_t row, int column) {
        return columns[column].cell((*rows)[row]);
    };
    table.object = [frame, rows, objectOf](std::size_t row) { return objectOf((*rows)[row]); };
    return table;
}

TableCell cellOf(const Remark& remark) {
    return {remark.text, remark.tone};
}

TableCell shareCell(const NodeCard& card, std::optional<float> share) {
    if (!card.node.valid() || !share) {
        return {};
    }
    return {Tr::tr("%1%").arg(qRound(*share * 100)), *share >= nearlyFull ? Tone::Warning : Tone::Plain, *share};
}

TableCell amountCell(Symbol resource, std::int64_t amount) {
    return {describeAmount(resource, amount), Tone::Plain, static_cast<double>(amount)};
}

TableCell stateCell(const NodeCard& card) {
    if (card.state == NodeCard::State::Unseen) {
        return {Tr::tr("not in the input"), Tone::Muted};
    }
    const QString text = dotted(QStringList(stateOf(card).text) + pressuresOf(card));
    if (const Remark turnover = turnoverWords(card); !turnover.text.isEmpty()) {
        return {dotted({card.removed() ? QString() : text, turnover.text + turnover.suffix, machineOf(*card.object),
                        hourlyPrice(card.price)}),
                turnover.tone};
    }
    return text.isEmpty() ? TableCell{Tr::tr("Ready"), Tone::Good}
                          : TableCell{text, card.pressure ? Tone::Bad : stateOf(card).tone};
}

TableCell taintsCell(const NodeCard& card) {
    QStringList taints;
    for (const Taint& taint : card.node.valid() ? std::span(card.object->taints) : std::span<const Taint>()) {
        taints << shown(taint.str());
    }
    return {taints.join(QStringLiteral(", "))};
}

TableCell answerCell(const CardNotes& notes) {
    const Remark& remark = notes.answer.remark;
    const bool scored = notes.judgement != nullptr && notes.judgement->feasible();
    return {(notes.answer.sign + ' ' + remark.text + remark.suffix).trimmed(), remark.tone,
            scored ? std::optional(static_cast<double>(notes.judgement->total)) : std::nullopt};
}

QString changeOf(const PodTile& tile) {
    if (tile.refused) {
        return Tr::tr("eviction refused");
    }
    const QString arrival = tile.arrived ? Tr::tr("arrived") : QString();
    return tile.look == PodTile::Look::Left ? Tr::tr("left") : arrival;
}

} // namespace

TableData nodeTable(const std::shared_ptr<const MapFrame>& frame) {
    struct Row {
        const NodeCard& card;
        const CardNotes& notes;
        const MapPlaces::Zone& zone;
        const MapPlaces::Section& section;
    };
    const MapPlaces& places = frame->places;
    std::vector<Row> rows;
    for (const MapPlaces::Section& section : places.sections) {
        for (const int card : places.cardsIn(section.cells)) {
            if (!frame->cardNotes[card].dim) {
                rows.push_back({frame->map.cards[card], frame->cardNotes[card], places.zones[section.zone], section});
            }
        }
    }
    std::vector<Column<Row>> columns{
        {Tr::tr("Node"), [](const Row& row) { return TableCell{cardTitle(row.card)}; }},
        {Tr::tr("Zone"), [](const Row& row) { return TableCell{zoneTitle(row.zone.kind, row.zone.name)}; }},
        {Tr::tr("State"), [](const Row& row) { return stateCell(row.card); }},
        {Tr::tr("Cpu"), [](const Row& row) { return shareCell(row.card, row.card.cpu); }},
        {Tr::tr("Memory"), [](const Row& row) { return shareCell(row.card, row.card.memory); }},
        {Tr::tr("Slots"), [](const Row& row) { return shareCell(row.card, row.card.podSlots); }},
        {Tr::tr("GPU"), [](const Row& row) { return shareCell(row.card, row.card.gpu); }},
        {Tr::tr("Pods"),
         [](const Row& row) { return TableCell{dotted(describeMoves(row.card)), Tone::Plain, row.card.pods()}; }},
        {Tr::tr("Taints"), [](const Row& row) { return taintsCell(row.card); }}};
    if (const Symbol label = places.label; !label.empty()) {
        columns.insert(columns.begin() + 2, {shown(label).section('/', -1), [label](const Row& row) {
                                                 return TableCell{sectionTitle(label, row.section.value)};
                                             }});
    }
    if (frame->judged || frame->marks) {
        columns.insert(columns.begin() + 1, {frame->judged ? Tr::tr("For the selected pod") : frame->marks->title,
                                             [](const Row& row) { return answerCell(row.notes); }});
    }
    return tableOf(frame, std::move(rows), std::move(columns),
                   [](const Row& row) { return selectionOf(row.card.node); });
}

TableData podTable(const std::shared_ptr<const MapFrame>& frame) {
    struct Row {
        const PodTile& tile;
        const Pod& pod;
    };
    const Cluster& cluster = frame->cluster();
    std::vector<Row> rows;
    for (const auto* tiles : {&frame->map.waiting, &frame->map.tiles}) {
        for (const PodTile& tile : *tiles) {
            if (!tile.dim && tile.look != PodTile::Look::Awaited) {
                rows.push_back({tile, cluster[tile.pod]});
            }
        }
    }
    const auto nodeOf = [](const Row& row) {
        return TableCell{row.tile.look == PodTile::Look::Pending ? QString() : shown(row.pod.nodeName)};
    };
    const auto priorityOf = [](const Row& row) {
        return TableCell{QString::number(row.pod.shape->priority()), Tone::Plain, row.pod.shape->priority()};
    };
    std::vector<Column<Row>> columns{
        {Tr::tr("Pod"), [](const Row& row) { return TableCell{shown(row.pod.name)}; }},
        {Tr::tr("Namespace"), [](const Row& row) { return TableCell{shown(row.pod.ns())}; }},
        {Tr::tr("Node"), nodeOf},
        {Tr::tr("Status"), [](const Row& row) { return cellOf(statusOf(row.pod, row.tile)); }},
        {Tr::tr("Cpu"), [](const Row& row) { return amountCell(names::cpu, row.pod.shape->requests.cpu); }},
        {Tr::tr("Memory"), [](const Row& row) { return amountCell(names::memory, row.pod.shape->requests.memory); }},
        {Tr::tr("QoS"), [](const Row& row) { return TableCell{shown(qosName(qosOf(row.pod.spec())))}; }},
        {Tr::tr("Priority"), priorityOf},
        {Tr::tr("Change"), [](const Row& row) { return TableCell{changeOf(row.tile)}; }},
        {Tr::tr("Workload"), [&cluster](const Row& row) { return TableCell{shown(cluster.workloadKeyOf(row.pod))}; }}};
    return tableOf(frame, std::move(rows), std::move(columns), [](const Row& row) { return Selection(row.tile.pod); });
}

} // namespace whatif::ui
