#include "editors/json_edits.h"
#include "formats/decode.h"
#include "inspector/descriptions.h"
#include "style/plain_text.h"

namespace whatif::ui {
namespace {

// The pod as its author wrote it, as far as that is known: the API server has since filled in more.
PodSpec writtenSpecOf(const Cluster& cluster, const Pod& pod) {
    const Workload* owner = pod.owner.valid() ? &cluster[pod.owner] : nullptr;
    const bool ofTemplate = !pod.simulated && owner != nullptr && !owner->inferred && owner->podTemplate.shape;
    if (ofTemplate || !pod.json) {
        return ofTemplate ? owner->podTemplate.shape->spec : pod.spec();
    }
    return decoded(valueAt(parseObject(*pod.json), {"spec"}), decodePodSpec);
}

QString originOf(const Container& container, const Container* written, Symbol resource, bool hasLimitRange) {
    if (container.resizingRequests && container.resizingRequests->find(resource) != container.requests.find(resource)) {
        return Tr::tr("while it is resized");
    }
    if (written == nullptr || written->requests.has(resource)) {
        return {};
    }
    if (written->limits.has(resource)) {
        return Tr::tr("copied from its limit");
    }
    return hasLimitRange ? Tr::tr("the LimitRange's default") : Tr::tr("not in its template");
}

Row containerNote(const Container& container, const std::vector<Container>& written, const QString& role,
                  bool hasLimitRange) {
    const auto found = std::ranges::find(written, container.name, &Container::name);
    const Container* asWritten = found != written.end() ? &*found : nullptr;
    QStringList parts;
    for (const auto& [resource, amount] : countedRequests(container)) {
        const QString origin = originOf(container, asWritten, resource, hasLimitRange);
        parts << shown(amount.str()) + ' ' + shown(resource) + (origin.isEmpty() ? origin : " (" + origin + ')');
    }
    return {.look = Row::Look::Note,
            .text = shown(container.name),
            .detail = parts.empty() ? Tr::tr("no requests") : parts.join(", "),
            .trailing = dotted({role, asWritten == nullptr ? Tr::tr("injected") : QString()})};
}

QString sumOf(const PodSpec& spec, Symbol resource, const Quantity& total) {
    QStringList terms;
    Quantity running;
    for (const auto* containers : {&spec.containers, &spec.initContainers}) {
        for (const Container& container : *containers) {
            const auto amount = countedRequests(container).find(resource);
            if (amount && (containers == &spec.containers || container.sidecar)) {
                terms << shown(amount->str());
                running += *amount;
            }
        }
    }
    QString sum = terms.join(" + ");
    if (const auto whole = spec.podRequests.find(resource)) {
        sum = Tr::tr("%1 set for the whole pod").arg(shown(whole->str()));
    } else if (const Quantity peak = containerRequests(spec).amountOf(resource); peak > running) {
        sum = Tr::tr("%1 while an init container runs (later only %2)").arg(shown(peak.str()), shown(running.str()));
    }
    if (const auto overhead = spec.overhead.find(resource)) {
        sum = Tr::tr("%1 + %2 overhead").arg(sum.isEmpty() ? "0" : sum, shown(overhead->str()));
    }
    return sum.contains(" + ") ? sum + " = " + shown(total.str()) : sum;
}

} // namespace

void addRequests(std::vector<Row>& rows, const Cluster& cluster, const Pod& pod) {
    const PodSpec& spec = pod.spec();
    const PodSpec written = writtenSpecOf(cluster, pod);
    const bool hasLimitRange = !cluster.all<LimitRange>().inNamespace(pod.ns()).empty();
    rows.push_back(heading(Tr::tr("Requests")));
    for (const Container& container : spec.containers) {
        rows.push_back(containerNote(container, written.containers, Tr::tr("container"), hasLimitRange));
    }
    for (const Container& container : spec.initContainers) {
        rows.push_back(containerNote(container, written.initContainers,
                                     container.sidecar ? Tr::tr("sidecar") : Tr::tr("init container"), hasLimitRange));
    }
    if (spec.containers.size() + spec.initContainers.size() > 1 || !spec.overhead.empty() ||
        !spec.podRequests.empty()) {
        for (const auto& [resource, total] : podRequests(spec)) {
            rows.push_back(fact(shown(shortKey(resource)), sumOf(spec, resource, total)));
        }
    }
}

} // namespace whatif::ui
