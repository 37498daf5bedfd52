#pragma once

#include <cstddef>
#include <cstdint>

// Each is far above what a cluster stores (etcd takes 1.5 MiB an object), and keeps hostile input cheap to refuse.
namespace whatif::limits {

constexpr std::size_t mebibyte = std::size_t{1} << 20U;
constexpr std::uint64_t gibibyte = std::uint64_t{1} << 30U;

// A file that is not a dump, such as a list of steps or a kubeconfig.
constexpr std::size_t textFileBytes = 2000 * mebibyte;
constexpr std::size_t objectBytes = 16 * mebibyte;
constexpr std::size_t depth = 200;
// In one list or map of an object.
constexpr std::size_t entries = 10'000;
// The items of one List.
constexpr std::size_t items = 3'000'000;
// What the anchors and aliases of one file may copy in all.
constexpr std::size_t aliasBytes = 32 * mebibyte;
// How far the YAML parser may read without yielding a value. It holds some 200 bytes for each token that waits.
constexpr std::size_t yamlLookahead = 2 * mebibyte;
// Text that starts like JSON but is not is tried as YAML up to this size.
constexpr std::size_t yamlFallbackBytes = 4 * mebibyte;

// The bounds on one load. They are values so that a test can reach each with a small file.
struct Load {
    std::uint64_t fileBytes = 16 * gibibyte;
    // Held in memory for one file or archive, once JSON has lost its indentation.
    std::uint64_t heldBytes = 8 * gibibyte;
    // In all the entries of archives, those that are skipped included.
    std::uint64_t unpackedBytes = 64 * gibibyte;
    // How many times its own size a file may yield, once it has yielded `freeExpansion` bytes.
    std::uint64_t expansion = 500;
    std::uint64_t freeExpansion = 64 * mebibyte;
    std::size_t files = 1'000'000; // in folders and archives
    int layers = 6;                // of compression and archives: a .tar.gz in a .zip has three
    std::size_t objects = items;
    // A list of over a sixteenth of this many items is decoded on all cores, this many at a time.
    std::size_t itemsInWave = 4096;
    std::int64_t replicas = 1'000'000;     // of one manifest
    std::int64_t declaredPods = 3'000'000; // of all manifests
};

} // namespace whatif::limits
