#include "scheduler/plugin.h"

#include <algorithm>

namespace whatif::plugins {
namespace {

constexpr std::int64_t mebibyte = 1 << 20;
constexpr std::int64_t smallestWorthCounting = 23 * mebibyte;
constexpr std::int64_t mostPerImage = 1000 * mebibyte;

Symbol withTag(Symbol image) {
    const std::string& name = image.str();
    const std::size_t mark = name.find_last_of(":/");
    return mark != std::string::npos && name[mark] == ':' ? image : Symbol(name + ":latest");
}

std::vector<Symbol> imagesOf(const Attempt& attempt) {
    const PodSpec& spec = attempt.shape.spec;
    std::vector<Symbol> images;
    for (const auto* containers : {&spec.initContainers, &spec.containers}) {
        std::ranges::transform(*containers, std::back_inserter(images), &Container::image);
    }
    for (const Volume& volume : spec.volumes) {
        if (volume.source == Volume::Source::Image && attempt.cluster.settings().minorVersion >= 36) {
            images.push_back(volume.target);
        }
    }
    return images;
}

class PulledImages final : public Scorer {
public:
    explicit PulledImages(const Attempt& attempt) {
        const std::vector<Symbol> images = imagesOf(attempt);
        m_ceiling = mostPerImage * std::max<std::int64_t>(1, std::ssize(images));
        for (const Symbol name : images) {
            const PulledImage* image = attempt.cluster.pulledImage(withTag(name));
            if (image == nullptr) {
                continue;
            }
            // An image that few nodes have counts for less, so that its pods do not pile up on them.
            const double share =
                static_cast<double>(image->nodes.size()) / static_cast<double>(attempt.cluster.nodes().size());
            const double bytes =
                std::clamp(static_cast<double>(image->bytes) * share, 0.0, static_cast<double>(m_ceiling));
            m_bytesByNode.resize(attempt.cluster.all<Node>().capacity());
            for (const NodeId node : image->nodes) {
                m_bytesByNode[node.index] += static_cast<std::int64_t>(bytes);
            }
        }
    }

    void score(std::span<const NodeId> nodes, std::span<std::int64_t> scores) const override {
        if (m_bytesByNode.empty()) {
            return;
        }
        std::ranges::transform(nodes, scores.begin(), [&](NodeId node) {
            const std::int64_t bytes = std::clamp(m_bytesByNode[node.index], smallestWorthCounting, m_ceiling);
            return best * (bytes - smallestWorthCounting) / (m_ceiling - smallestWorthCounting);
        });
    }

private:
    std::int64_t m_ceiling = 0;
    std::vector<std::int64_t> m_bytesByNode;
};

} // namespace

Plugin imageLocality() {
    return {.name = "ImageLocality",
            .scorer = [](const Attempt& attempt) -> std::unique_ptr<Scorer> {
                return std::make_unique<PulledImages>(attempt);
            },
            .scoresNodesAlone = true};
}

} // namespace whatif::plugins
