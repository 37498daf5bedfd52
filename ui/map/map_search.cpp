#include "map/map_dimming.h"
#include "model/label_syntax.h"
#include "model/text.h"
#include "style/plain_text.h"

// What a search adds to a frame.
namespace whatif::ui {
namespace {

// Part of a name, or a label selector.
class Search {
public:
    Search(const Cluster& cluster, const std::string& text, std::optional<Selector> selector)
        : m_text(lowercase(text)), m_selector(std::move(selector)) {
        if (!m_selector) {
            return;
        }
        // tier!=db is true of every node, and is not about them.
        m_aboutNodes =
            std::ranges::any_of(cluster.nodes(), [&](NodeId id) { return mentions(cluster[id].meta.labels); });
        m_aboutPods = !m_aboutNodes ||
                      std::ranges::any_of(cluster.pods(), [&](PodId id) { return mentions(cluster[id].labels()); });
    }

    bool finds(const NodeCard& card) const {
        if (m_selector) {
            return m_aboutNodes && card.object != nullptr && m_selector->matches(card.object->meta.labels);
        }
        return holds(card.name.str());
    }
    bool finds(const Pod& pod) const {
        if (m_selector) {
            return m_aboutPods && m_selector->matches(pod.labels());
        }
        return m_text.find('/') != std::string::npos ? holds(pod.qualifiedName())
                                                     : holds(pod.name) || pod.ns() == m_text;
    }
    bool lightsWholeNodes() const { return !m_selector || !m_aboutPods; }

private:
    bool holds(const std::string& name) const { return name.find(m_text) != std::string::npos; }
    bool mentions(const Labels& labels) const {
        return std::ranges::any_of(m_selector->requirements,
                                   [&](const Requirement& rule) { return labels.has(rule.key); });
    }

    std::string m_text;
    std::optional<Selector> m_selector;
    bool m_aboutNodes = false;
    bool m_aboutPods = true;
};

void showMatches(MapFrame& frame, const Search& search) {
    std::vector<bool> litCards(frame.map.cards.size());
    for (std::size_t index = 0; index < litCards.size(); ++index) {
        const NodeCard& card = frame.map.cards[index];
        litCards[index] = search.finds(card);
        if (litCards[index] && card.node.valid()) {
            frame.matches.emplace_back(card.node);
        }
    }
    frame.matchingNodes = frame.matches.size();
    const auto lit = [&](const PodTile& tile, bool onLitCard) {
        const bool found = search.finds(frame.cluster()[tile.pod]);
        if (found && tile.present()) {
            frame.matches.emplace_back(tile.pod);
        }
        return found || (onLitCard && search.lightsWholeNodes());
    };
    dimOthers(frame, lit, litCards);
}

} // namespace

void applySearch(MapFrame& frame) {
    if (const std::optional<int> colour = frame.settings.onlyColour) {
        dimOthers(frame, [&](const PodTile& tile, bool) { return tile.colour == colour; });
    }
    const std::string& text = frame.settings.search;
    if (text.empty()) {
        return;
    }
    if (text.find_first_of("=!<>(,") == std::string::npos) {
        showMatches(frame, Search(frame.cluster(), text, {}));
    } else if (const Result<Selector> selector = parseSelector(text)) {
        showMatches(frame, Search(frame.cluster(), text, *selector));
    } else {
        frame.searchProblem = shown(selector.error());
    }
}

} // namespace whatif::ui
