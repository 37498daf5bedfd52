#pragma once

#include "formats/conform.h"
#include "formats/loading/shelf.h"

#include <atomic>
#include <future>
#include <span>

// Decoding an object that a cluster gave needs nothing of the objects around it, so any thread can do it.
namespace whatif {

struct Kind;

// What is known of an object that does not name its own type.
struct ItemType {
    std::string kind;
    std::string apiVersion;
    bool guessed = false; // from a file's name, which is trusted only for an observed object
};

// `object` is prepared, and was parsed from `json`. Its file and line are left to be filled in.
Shelf::Item decodeForShelf(std::string_view json, const JsonValue& object, const Kind& kind,
                           const Conformance& conformance, ShapePool& shapes);

// Counts its unknown fields, by kind and path.
void countUnknownFields(const Conformance& conformance, std::string_view kind, std::map<std::string, int>& counts);

struct ObservedItem {
    Shelf::Item item;
    Conformance conformance;
    Symbol writtenNamespace;
};

// Nothing for any other value, and for one with a fault: ObjectLoader sees to those.
std::optional<ObservedItem> decodeObserved(std::string_view json, const ItemType& type, Symbol defaultNamespace,
                                           JsonDocument& document, ShapePool& shapes);

// Runs decodeObserved() over the items of a list on all cores, a wave ahead of the one thread that takes them in turn.
class ItemsAhead {
public:
    ItemsAhead(std::span<const std::string_view> items, const ItemType& type, Symbol defaultNamespace,
               ShapePool& shapes, std::size_t waveSize);
    ItemsAhead(const ItemsAhead&) = delete;
    ItemsAhead& operator=(const ItemsAhead&) = delete;
    ~ItemsAhead();

    // Once for each item.
    std::optional<ObservedItem>& next();

private:
    void startWave();
    void work();

    std::span<const std::string_view> m_waiting;
    const ItemType& m_type;
    Symbol m_defaultNamespace;
    ShapePool& m_shapes;
    std::size_t m_waveSize;

    std::vector<std::optional<ObservedItem>> m_done;
    std::size_t m_taken = 0;

    std::span<const std::string_view> m_wave;
    std::vector<std::optional<ObservedItem>> m_underWay;
    std::atomic<std::size_t> m_claimed = 0;
    std::vector<std::future<void>> m_workers; // last, so that they end before what they use
};

} // namespace whatif
