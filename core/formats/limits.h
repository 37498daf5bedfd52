#pragma once

#include <cstddef>

// Each is far above what a cluster stores (etcd takes 1.5 MiB an object), and keeps hostile input cheap to refuse.
namespace whatif::limits {

constexpr std::size_t mebibyte = std::size_t{1} << 20U;

constexpr std::size_t fileBytes = 2000 * mebibyte;
constexpr std::size_t objectBytes = 16 * mebibyte;
constexpr std::size_t depth = 200;
// In one list or map of an object; the items of a List are not limited.
constexpr std::size_t entries = 10'000;
// What the anchors and aliases of one file may copy in all.
constexpr std::size_t aliasBytes = 32 * mebibyte;
// How far the YAML parser may read without yielding a value. It holds some 200 bytes for each token that waits.
constexpr std::size_t yamlLookahead = 2 * mebibyte;
// Text that starts like JSON but is not is tried as YAML up to this size.
constexpr std::size_t yamlFallbackBytes = 4 * mebibyte;

} // namespace whatif::limits
