#include "formats/loading/provenance.h"

#include "model/language.h"
#include "model/text.h"

#include <unordered_set>

namespace whatif {
namespace {

// Empty for a pod that was on its way out anyway.
std::string nameIfItMatters(const Object& object) {
    if (const auto* pod = std::get_if<Pod>(&object)) {
        return pod->active() ? "Pod/" + pod->qualifiedName() : "";
    }
    const auto* node = std::get_if<Node>(&object);
    return node != nullptr ? fmt::format("Node/{}", node->meta.name)
                           : fmt::format("{}/{}", Budget::kind, std::get<Budget>(object).meta.qualifiedName());
}

} // namespace

void Provenance::Spread::add(Symbol ns) {
    first = first.empty() ? ns : first;
    several |= !ns.empty() && ns != first;
}

std::size_t Provenance::addBatch(const Batch& batch) {
    m_batches.push_back({batch, m_source});
    return m_batches.size() - 1;
}

void Provenance::note(const Arrival& arrival) {
    static constexpr std::array<std::string_view, CensusKinds> censusNames{Node::kind, Pod::kind, Budget::kind};
    Tally& batch = m_batches.at(m_current);
    if (!arrival.observed) {
        batch.declaredKinds.insert(arrival.kind);
        return;
    }
    m_observedKinds.insert(arrival.kind);
    m_lastBatchOf.resize(arrival.index + 1, static_cast<std::uint32_t>(m_current));
    if (const std::size_t earlier = std::exchange(m_lastBatchOf[arrival.firstCopy], m_current); earlier != m_current) {
        m_overlaps.emplace(earlier, m_current);
    }
    batch.revision = std::max(batch.revision, arrival.revision);
    batch.namespaces.add(arrival.ns);
    FileTally& file = m_files[batch.file];
    file.hasWideBatch |= batch.namespaces.several;
    const auto kind = static_cast<std::size_t>(std::ranges::find(censusNames, arrival.kind) - censusNames.begin());
    if (kind < CensusKinds) {
        batch.members.at(kind).push_back({arrival.index, arrival.firstCopy, arrival.ns});
        batch.hasUids |= arrival.hasUid && kind != Budgets;
        file.pods.add(kind == Pods ? arrival.ns : Symbol());
    }
}

bool Provenance::spansNamespaces(Symbol file) const {
    const auto found = m_files.find(file);
    return found != m_files.end() && (found->second.hasWideBatch || found->second.pods.several);
}

const Provenance::Tally* Provenance::mainDump() const {
    const auto size = [](const Tally& batch) {
        return std::pair(batch.members[Pods].size(), batch.members[Nodes].size());
    };
    const auto largest = std::ranges::max_element(m_batches, {}, size);
    return largest == m_batches.end() || size(*largest) == size({}) ? nullptr : &*largest;
}

// What a person wrote may be spread over a file, or without UIDs over a folder. What a server listed is one list.
bool Provenance::cameWith(const Tally& dump, const Tally& other) {
    if (dump.isServedList()) {
        return &dump == &other;
    }
    return dump.source == other.source && (!dump.hasUids || dump.file == other.file);
}

std::optional<Provenance::Reach> Provenance::budgetReach(bool trustSnapshots) const {
    const Tally* dump = mainDump();
    std::optional<Reach> reach;
    for (const Tally& batch : m_batches) {
        const std::vector<Member>& budgets = batch.members[Budgets];
        if (budgets.empty() || batch.scoped || (batch.snapshot && !trustSnapshots)) {
            continue;
        }
        Reach& reached = reach ? *reach : reach.emplace();
        // A backup keeps every object in a file of its own, pods too.
        const bool backup = dump != nullptr && !batch.list && !dump->list && batch.source == dump->source &&
                            batch.file != dump->file && dump->members[Pods].size() == 1;
        const bool byName = !batch.list && budgets.size() == 1 && dump != nullptr && !cameWith(*dump, batch);
        // That the command before it had -A says nothing of one that was appended with >>.
        const bool wide = batch.isServedList() ? batch.namespaces.several : spansNamespaces(batch.file);
        if (backup || (!byName && wide)) {
            reached.everywhere = true;
        } else if (!byName) {
            reached.namespaces.insert(budgets.front().ns);
        }
    }
    return reach;
}

std::set<Symbol> Provenance::namespacesListedSingly() const {
    std::set<Symbol> namespaces;
    for (const Tally& batch : m_batches) {
        if (batch.members[Pods].empty()) {
            continue;
        }
        if (!batch.isServedList() || batch.scoped || batch.snapshot || batch.namespaces.several) {
            return {};
        }
        namespaces.insert(batch.namespaces.first);
    }
    return namespaces;
}

void Provenance::settleOverlays(std::set<std::string>& kinds) const {
    const Tally* dump = mainDump();
    std::set<std::string_view> own;
    std::set<std::string_view> laidOver;
    for (const Tally& batch : m_batches) {
        (dump == nullptr || cameWith(*dump, batch) ? own : laidOver)
            .insert(batch.declaredKinds.begin(), batch.declaredKinds.end());
    }
    for (const std::string_view kind : laidOver) {
        if (!own.contains(kind)) {
            kinds.emplace(kind);
        }
    }
    std::erase_if(kinds, [&](const std::string& kind) { return m_observedKinds.contains(kind); });
}

// What the newer batch lacks, if it is another listing of the same things and not a few of them fetched again.
std::vector<std::size_t> Provenance::leftovers(const Tally& older, const Tally& newer, Census kind) {
    const auto isWhole = [](const Tally& batch) {
        return !batch.members[Nodes].empty() && !batch.members[Pods].empty();
    };
    std::unordered_set<std::size_t> held;
    for (const Member& member : newer.members.at(kind)) {
        held.insert(member.firstCopy);
    }
    std::vector<std::size_t> lacking;
    std::size_t shared = 0;
    for (const Member& member : older.members.at(kind)) {
        if (held.contains(member.firstCopy)) {
            ++shared;
        } else if (member.ns.empty() || newer.namespaces.several || member.ns == newer.namespaces.first) {
            lacking.push_back(member.index);
        }
    }
    const bool relisted = (isWhole(older) && isWhole(newer) && !held.empty()) || shared > lacking.size();
    return relisted ? lacking : std::vector<std::size_t>();
}

std::vector<std::string> Provenance::mixedMoments(const std::vector<LoadedObject>& objects) const {
    std::vector<std::string> sentences;
    for (const auto& [first, second] : m_overlaps) {
        const bool reversed = m_batches[first].revision > m_batches[second].revision && m_batches[second].revision > 0;
        const Tally& older = m_batches[reversed ? second : first];
        const Tally& newer = m_batches[reversed ? first : second];
        std::vector<std::string> names;
        for (const Census kind : {Nodes, Pods, Budgets}) {
            for (const std::size_t index : leftovers(older, newer, kind)) {
                names.push_back(nameIfItMatters(objects[index].object));
            }
        }
        std::erase(names, "");
        if (!names.empty()) {
            sentences.push_back(say(
                "The input mixes dumps of different moments: {} holds {}, which {} does not, and which may be gone.",
                older.file, listSome(names), older.file == newer.file ? say("a newer list in it") : newer.file.str()));
        }
    }
    return sentences;
}

} // namespace whatif
