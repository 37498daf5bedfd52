#include "map/map_tooltip.h"

#include "style/plain_text.h"

namespace whatif::ui {
namespace {

QString describeLink(const PodLink& link) {
    const QString key = shown(shortKey(link.topologyKey));
    if (link.kind == PodLink::Kind::Repels) {
        return (link.required ? Tr::tr("Anti-affinity keeps the selected pod out of its %1.")
                              : Tr::tr("Anti-affinity steers the selected pod away from its %1."))
            .arg(key);
    }
    return link.kind == PodLink::Kind::Attracts ? Tr::tr("Affinity draws the selected pod to its %1.").arg(key)
                                                : QString();
}

QString describeVolume(const PersistentVolume& volume) {
    const QString claim = volume.claimName.empty()
                              ? Tr::tr("Not claimed")
                              : Tr::tr("Claim %1/%2").arg(shown(volume.claimNamespace), shown(volume.claimName));
    QStringList lines{dotted({Tr::tr("Volume %1").arg(shown(volume.meta.name)), shown(volume.capacity.str()),
                              shown(volume.storageClass)}),
                      claim};
    if (volume.nodeAffinity.present) {
        lines << Tr::tr("Only for nodes with %1").arg(shown(volume.nodeAffinity.str()));
    }
    return lines.join('\n');
}

} // namespace

QString describeHit(const MapFrame& frame, const MapHit& hit) {
    QStringList lines;
    if (hit.tile != nullptr) {
        lines << describeTile(*frame.scene, *hit.tile);
        if (frame.settings.colouring != Colouring::Workload && frame.settings.colouring != Colouring::Status) {
            lines << frame.categoryOf(*hit.tile);
        }
        for (const PodLink& link : frame.links) {
            lines << (link.pod == hit.tile->pod ? describeLink(link) : QString());
        }
    } else if (hit.volume != nullptr) {
        const PodId user = hit.volume->user.pod;
        lines << describeVolume(*hit.volume->volume)
              << (user.valid() ? Tr::tr("Used by %1").arg(shown(frame.cluster()[user].name))
                               : Tr::tr("No pod uses it."));
    } else if (hit.card >= 0) {
        const CardNotes& notes = frame.cardNotes[hit.card];
        lines << describeCard(frame.map.cards[hit.card]) << notes.domainCount.text;
        if (notes.judgement != nullptr) {
            lines << '\n' + Tr::tr("For the selected pod:") << describeJudgement(*notes.judgement);
        } else if (!notes.answer.remark.text.isEmpty()) {
            lines << '\n' + frame.marks->title << marked(notes.answer.remark.tone, notes.answer.remark.text);
        }
    } else if (hit.zone >= 0) {
        const MapPlaces::Zone& zone = frame.places.zones[hit.zone];
        const ZoneNotes& notes = frame.zoneNotes[hit.zone];
        const QString volumes = countOf(std::ssize(notes.volumes), Tr::tr("1 volume"), Tr::tr("%1 volumes"));
        lines << dotted({zoneTitle(zone.kind, zone.name), nodeCount(notes.nodes), podCount(notes.pods),
                         notes.volumes.empty() ? QString() : volumes})
              << (notes.shifted ? Tr::tr("Shifted: its nodes are cordoned, and its pods run on but get no calls.")
                                : QString())
              << notes.count.text + notes.count.suffix
              << Tr::tr("Click to select its nodes, or right-click to act on them.");
    } else if (hit.section >= 0) {
        lines << sectionTitle(frame.places.label, frame.places.sections[hit.section].value)
              << Tr::tr("Click to select its nodes, or right-click to act on them.");
    }
    lines.removeAll(QString());
    return lines.join('\n');
}

} // namespace whatif::ui
