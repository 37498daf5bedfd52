#include "model/pod_index.h"

#include <algorithm>

namespace whatif {
namespace {

// Labels of which a pod must carry one to match one of the shape's terms.
std::vector<SymbolKey> termAnchors(const PodSpec& spec) {
    std::vector<SymbolKey> anchors;
    const auto note = [&](const SymbolKey& anchor) {
        if (std::ranges::find(anchors, anchor) == anchors.end()) {
            anchors.push_back(anchor);
        }
    };
    for (const auto* terms : {&spec.podAffinity.required, &spec.podAffinity.preferred, &spec.podAntiAffinity.required,
                              &spec.podAntiAffinity.preferred}) {
        for (const PodAffinityTerm& term : *terms) {
            const Requirement* demand = term.selector.anchor();
            if (demand == nullptr) {
                note({});
                continue;
            }
            for (const Symbol value : demand->values) {
                note({demand->key, value});
            }
        }
    }
    return anchors;
}

void sortAndDeduplicate(std::vector<PodId>& pods) {
    std::ranges::sort(pods);
    pods.erase(std::unique(pods.begin(), pods.end()), pods.end());
}

} // namespace

template <class Change>
void PodIndex::forEachList(const PodShape& shape, const Change& change) {
    change(m_byLabel.edit({shape.ns}));
    for (const Label& label : shape.labels) {
        change(m_byLabel.edit({shape.ns, label.key, label.value}));
    }
    for (const Volume& volume : shape.spec.volumes) {
        if (volume.usesClaim()) {
            change(m_byClaim.edit({shape.ns, volume.target}));
        }
    }
    for (const SymbolKey& anchor : termAnchors(shape.spec)) {
        change(m_byTermLabel.edit(anchor));
    }
}

void PodIndex::add(PodId id, const Pod& pod) {
    m_byName.edit({pod.ns(), pod.name}) = id;
    forEachList(*pod.shape, [&](std::vector<PodId>& list) { list.push_back(id); });
}

void PodIndex::remove(PodId id, const Pod& pod) {
    m_byName.edit({pod.ns(), pod.name}) = {};
    forEachList(*pod.shape, [&](std::vector<PodId>& list) { std::erase(list, id); });
}

PodId PodIndex::byName(Symbol ns, std::string_view name) const {
    return m_byName[{ns, std::string(name)}];
}

std::vector<PodId> PodIndex::candidates(Symbol ns, const Selector& selector) const {
    if (!selector.present) {
        return {};
    }
    const Requirement* narrowest = nullptr;
    std::size_t fewest = inNamespace(ns).size();
    for (const Requirement& requirement : selector.requirements) {
        if (requirement.op != Operator::In) {
            continue;
        }
        std::size_t count = 0;
        for (const Symbol value : requirement.values) {
            count += m_byLabel[{ns, requirement.key, value}].size();
        }
        if (count < fewest) {
            narrowest = &requirement;
            fewest = count;
        }
    }
    if (narrowest == nullptr) {
        return inNamespace(ns);
    }
    std::vector<PodId> pods;
    for (const Symbol value : narrowest->values) {
        const std::vector<PodId>& list = m_byLabel[{ns, narrowest->key, value}];
        pods.insert(pods.end(), list.begin(), list.end());
    }
    if (narrowest->values.size() > 1) {
        sortAndDeduplicate(pods);
    }
    return pods;
}

std::vector<PodId> PodIndex::withTermsAbout(const Labels& labels) const {
    std::vector<PodId> pods = m_byTermLabel[{}];
    for (const Label& label : labels) {
        const std::vector<PodId>& list = m_byTermLabel[{label.key, label.value}];
        pods.insert(pods.end(), list.begin(), list.end());
    }
    sortAndDeduplicate(pods);
    return pods;
}

} // namespace whatif
