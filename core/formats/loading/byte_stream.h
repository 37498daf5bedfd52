#pragma once

#include "model/result.h"

#include <cstdint>
#include <functional>

namespace whatif {

// Bytes that are read once, a block at a time, and whose start can be looked at first.
// A failure gives the cause; the caller adds the name.
class ByteStream {
public:
    // The next block, which lasts until the next call. Empty at the end.
    using Pull = std::function<Result<std::string_view>()>;

    static constexpr std::size_t blockBytes = 65536;

    explicit ByteStream(Pull pull, std::uint64_t size = 0) : m_pull(std::move(pull)), m_size(size) {}

    // A path, or "-" for standard input.
    static Result<ByteStream> open(const std::string& path);
    static ByteStream over(std::string_view bytes);

    // The first `blockBytes`, or all if there are fewer. To be called before next().
    Result<std::string_view> head();
    Result<std::string_view> next();
    // Hands each remaining block to `take`, until that fails.
    Result<void> drain(const std::function<Result<void>(std::string_view block)>& take);

    // 0 when it is not known.
    std::uint64_t size() const { return m_size; }

private:
    Result<std::string_view> pull();

    Pull m_pull;
    std::uint64_t m_size;
    std::string m_head;
    bool m_headServed = false;
    bool m_ended = false;
};

} // namespace whatif
