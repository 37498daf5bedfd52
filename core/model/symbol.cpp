#include "model/symbol.h"

#include <array>
#include <mutex>
#include <unordered_set>

namespace whatif {
namespace {

struct TextHash {
    using is_transparent = void;
    std::size_t operator()(std::string_view text) const { return std::hash<std::string_view>{}(text); }
};

// Sharded, so that threads that decode side by side rarely meet.
struct Shard {
    std::mutex mutex;
    std::unordered_set<std::string, TextHash, std::equal_to<>> texts;
};

} // namespace

Symbol::Symbol(std::string_view text) {
    if (text.empty()) {
        return;
    }
    static std::array<Shard, 32> shards;
    Shard& shard = shards[TextHash{}(text) % shards.size()];
    const std::lock_guard lock(shard.mutex);
    const auto found = shard.texts.find(text);
    m_text = found != shard.texts.end() ? &*found : &*shard.texts.emplace(text).first;
}

const std::string& Symbol::emptyText() {
    static const std::string nothing;
    return nothing;
}

} // namespace whatif
