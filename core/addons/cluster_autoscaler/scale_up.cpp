#include "addons/cluster_autoscaler/scale_up.h"

#include "addons/capacity/prices.h"
#include "model/language.h"
#include "model/text.h"

#include <QRegularExpression>

#include <algorithm>
#include <limits>

namespace whatif::cluster_autoscaler {
namespace {

constexpr std::int64_t mostNodesInAScaleUp = 1000;
constexpr double worstScore = std::numeric_limits<double>::max();

class Packer {
public:
    Packer(Trial& trial, const NodeGroup& group, std::int64_t room, std::map<Symbol, int> zoneSizes)
        : m_trial(trial), m_room(std::min(room, mostNodesInAScaleUp)), m_zoneSizes(std::move(zoneSizes)),
          m_option{.group = &group} {}

    Option pack(const std::vector<PodId>& pods) {
        for (const PodId pod : pods) {
            const ShapePtr shape = m_trial.cluster()[pod].shape;
            if (shape == m_missedShape || !(placeOnPlanned(pod) || placeOnNew(pod))) {
                m_option.missed[pod] = m_missedOn;
                m_missedShape = shape;
            }
        }
        return std::move(m_option);
    }

private:
    bool placeOnPlanned(PodId pod) {
        for (std::size_t index = 0; index < m_ids.size(); ++index) {
            if (m_trial.fits(pod, m_ids[index])) {
                m_trial.bind(pod, m_ids[index]);
                m_option.nodes[index].pods.push_back(pod);
                return true;
            }
        }
        return false;
    }

    // A group that spans zones fills the emptiest first.
    bool placeOnNew(PodId pod) {
        std::vector<const NodeTemplate*> shapes;
        shapes.reserve(m_option.group->templates.size());
        for (const NodeTemplate& shape : m_option.group->templates) {
            shapes.push_back(&shape);
        }
        std::ranges::stable_sort(shapes, {},
                                 [&](const NodeTemplate* shape) { return m_zoneSizes[shape->node.zone()]; });
        m_missedOn = shapes.empty() ? nullptr : shapes.front();
        for (const NodeTemplate* shape : shapes) {
            const NodeId id = m_trial.add(*shape);
            const bool fits = m_trial.fits(pod, id);
            if (fits && std::ssize(m_ids) < m_room) {
                m_trial.bind(pod, id);
                m_ids.push_back(id);
                m_option.nodes.push_back({shape, {pod}});
                m_option.zoneMatters |= shape != shapes.front();
                ++m_zoneSizes[shape->node.zone()];
                return true;
            }
            m_trial.takeAway(id);
            if (fits) {
                m_missedOn = nullptr;
                break;
            }
        }
        return false;
    }

    Trial& m_trial;
    std::int64_t m_room;
    std::map<Symbol, int> m_zoneSizes;
    Option m_option;
    std::vector<NodeId> m_ids;
    ShapePtr m_missedShape;
    const NodeTemplate* m_missedOn = nullptr;
};

// The lowest score wins.
struct Rating {
    double score = 0;
    std::string text;
};

Rating rateWaste(const Option& option, const Cluster& cluster) {
    Resources bought;
    Resources used;
    for (const Option::NewNode& node : option.nodes) {
        bought.add(node.shape->node.capacity);
        for (const PodId pod : node.pods) {
            used.add(cluster[pod].shape->requests);
        }
    }
    const auto idle = [](std::int64_t part, std::int64_t whole) {
        return whole > 0 ? 1 - static_cast<double>(part) / static_cast<double>(whole) : 0;
    };
    const double cpu = idle(used.cpu, bought.cpu);
    const double memory = idle(used.memory, bought.memory);
    return {cpu + memory, say("{:.0f}% of cpu and {:.0f}% of memory idle", cpu * 100, memory * 100)};
}

Rating ratePriority(const Option& option, const Settings& settings) {
    std::optional<std::int64_t> highest;
    const QString name = QString::fromStdString(option.group->label.value.str());
    for (const auto& [priority, pattern] : settings.priorities) {
        if (highest < priority && QRegularExpression(QString::fromStdString(pattern)).match(name).hasMatch()) {
            highest = priority;
        }
    }
    return highest ? Rating{-static_cast<double>(*highest), say("priority {}", *highest)}
                   : Rating{worstScore, say("no priority")};
}

Rating rate(std::string_view expander, const Option& option, const Cluster& cluster, const Settings& settings) {
    std::int64_t pods = 0;
    for (const Option::NewNode& node : option.nodes) {
        pods += std::ssize(node.pods);
    }
    const auto nodes = static_cast<double>(option.nodes.size());
    if (expander == "least-waste") {
        return rateWaste(option, cluster);
    }
    if (expander == "most-pods") {
        return {-static_cast<double>(pods), counted(pods, "pod")};
    }
    if (expander == "least-nodes") {
        return {nodes, counted(std::ssize(option.nodes), "node")};
    }
    if (expander == "price") {
        const auto price = option.nodes.front().shape->price;
        const double each = price ? *price * nodes / static_cast<double>(pods) : worstScore;
        return {each, price ? say("{} an hour for each pod", formatPrice(each)) : say("no price")};
    }
    return expander == "priority" ? ratePriority(option, settings) : Rating{};
}

} // namespace

Option estimate(Trial trial, const NodeGroup& group, const std::vector<PodId>& pods, std::int64_t room,
                std::map<Symbol, int> zoneSizes) {
    return Packer(trial, group, room, std::move(zoneSizes)).pack(pods);
}

Choice expand(std::vector<const Option*> options, const Cluster& cluster, const Settings& settings, Random& chance) {
    constexpr double tolerance = 1e-9;
    for (const std::string& expander : settings.expanders) {
        if (options.size() == 1 || expander == "random") {
            break;
        }
        std::map<const Option*, Rating> ratings;
        for (const Option* option : options) {
            ratings[option] = rate(expander, *option, cluster, settings);
        }
        std::ranges::stable_sort(options, {}, [&](const Option* option) { return ratings[option].score; });
        const Rating& best = ratings[options.front()];
        if (const Option* second = options[1]; ratings[second].score > best.score + tolerance) {
            return {options.front(), say("{} chose it with {}, over {} with {}", expander, best.text,
                                         second->group->label.value, ratings[second].text)};
        }
        std::erase_if(options, [&](const Option* option) { return ratings[option].score > best.score + tolerance; });
    }
    return {options[chance.below(options.size())],
            options.size() == 1 ? "" : say("chance chose it among {} groups", options.size())};
}

} // namespace whatif::cluster_autoscaler
