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
    // Most texts come again and again, and are then found without a lock.
    thread_local std::array<const std::string*, 4096> recent{};
    const std::size_t hash = TextHash{}(text);
    const std::string*& known = recent[hash % recent.size()];
    if (known == nullptr || *known != text) {
        static std::array<Shard, 32> shards;
        Shard& shard = shards[hash % shards.size()];
        const std::lock_guard lock(shard.mutex);
        const auto found = shard.texts.find(text);
        known = found != shard.texts.end() ? &*found : &*shard.texts.emplace(text).first;
    }
    m_text = known;
}

const std::string& Symbol::emptyText() {
    static const std::string nothing;
    return nothing;
}

} // namespace whatif
