#include "analysis/diagnosis/request_sum.h"
#include "inspector/descriptions.h"
#include "style/plain_text.h"

namespace whatif::ui {
namespace {

QString describeOrigin(RequestOrigin origin) {
    switch (origin) {
    case RequestOrigin::Limit:
        return Tr::tr("copied from its limit");
    case RequestOrigin::LimitRange:
        return Tr::tr("the LimitRange's default");
    case RequestOrigin::NotInTemplate:
        return Tr::tr("not in its template");
    case RequestOrigin::Resizing:
        return Tr::tr("while it is resized");
    default:
        return {};
    }
}

Row containerNote(const RequestSum& requests, const Container& container, const QString& role) {
    QStringList parts;
    for (const auto& [resource, amount] : countedRequests(container)) {
        const QString origin = describeOrigin(requests.originOf(container, resource));
        parts << shown(amount.str()) + ' ' + shown(resource) + (origin.isEmpty() ? origin : " (" + origin + ')');
    }
    return {.look = Row::Look::Note,
            .text = shown(container.name),
            .detail = parts.empty() ? Tr::tr("no requests") : parts.join(", "),
            .trailing = dotted({role, requests.isInjected(container) ? Tr::tr("injected") : QString()})};
}

QString sumOf(const RequestSum& requests, const PodSpec& spec, Symbol resource, const Quantity& total) {
    auto [containers, running] = requests.whileRunning(resource);
    std::ranges::stable_sort(containers, {}, &Container::sidecar); // as in the rows above
    QStringList terms;
    for (const Container* container : containers) {
        if (const auto amount = countedRequests(*container).find(resource)) {
            terms << shown(amount->str());
        }
    }
    QString sum = terms.join(" + ");
    bool adds = terms.size() > 1;
    if (const auto whole = spec.podRequests.find(resource)) {
        sum = Tr::tr("%1 set for the whole pod").arg(shown(whole->str()));
        adds = false;
    } else if (const Quantity peak = requests.whileStarting(resource).amount; peak > running) {
        sum = Tr::tr("%1 while an init container runs (later only %2)").arg(shown(peak.str()), shown(running.str()));
        adds = false;
    }
    if (const auto overhead = spec.overhead.find(resource)) {
        sum = Tr::tr("%1 + %2 overhead").arg(sum.isEmpty() ? "0" : sum, shown(overhead->str()));
        adds = true;
    }
    return adds ? sum + " = " + shown(total.str()) : sum;
}

} // namespace

void addRequests(std::vector<Row>& rows, const Cluster& cluster, const Pod& pod) {
    const PodSpec& spec = pod.spec();
    const RequestSum requests(cluster, pod);
    rows.push_back(heading(Tr::tr("Requests")));
    for (const Container& container : spec.containers) {
        rows.push_back(containerNote(requests, container, Tr::tr("container")));
    }
    for (const Container& container : spec.initContainers) {
        rows.push_back(
            containerNote(requests, container, container.sidecar ? Tr::tr("sidecar") : Tr::tr("init container")));
    }
    if (spec.containers.size() + spec.initContainers.size() > 1 || !spec.overhead.empty() ||
        !spec.podRequests.empty()) {
        for (const auto& [resource, total] : podRequests(spec)) {
            rows.push_back(fact(shown(shortKey(resource)), sumOf(requests, spec, resource, total)));
        }
    }
}

} // namespace whatif::ui
