#pragma once

#include <array>
#include <atomic>
#include <memory>
#include <vector>

namespace whatif {

// A vector whose copies share storage in chunks: a copy costs one pointer per chunk, a write copies one chunk.
// Copies may be used on different threads. A write can move an element, so hold no reference across one.
template <class T, std::size_t ChunkSize = 64>
class CowVector {
public:
    std::size_t size() const { return m_size; }
    const T& operator[](std::size_t index) const { return (*m_chunks[index / ChunkSize])[index % ChunkSize]; }

    T& edit(std::size_t index) {
        std::shared_ptr<Chunk>& chunk = m_chunks[index / ChunkSize];
        if (chunk.use_count() > 1) {
            chunk = std::make_shared<Chunk>(*chunk);
        } else {
            // Orders this write after the reads of a copy that another thread has just dropped.
            std::atomic_thread_fence(std::memory_order_acquire);
        }
        return (*chunk)[index % ChunkSize];
    }

    void growTo(std::size_t size) {
        while (m_chunks.size() * ChunkSize < size) {
            m_chunks.push_back(std::make_shared<Chunk>());
        }
        m_size = size > m_size ? size : m_size;
    }

    void append(T value) {
        growTo(m_size + 1);
        edit(m_size - 1) = std::move(value);
    }

private:
    using Chunk = std::array<T, ChunkSize>;

    std::vector<std::shared_ptr<Chunk>> m_chunks;
    std::size_t m_size = 0;
};

// A hash map on the same storage. An absent key reads as a default value.
template <class Key, class Value, class Hash = std::hash<Key>>
class CowMap {
public:
    const Value& operator[](const Key& key) const {
        static const Value absent{};
        if (m_count > 0) {
            for (const Entry& entry : m_buckets[bucketOf(key)]) {
                if (entry.first == key) {
                    return entry.second;
                }
            }
        }
        return absent;
    }

    Value& edit(const Key& key) {
        if (m_count >= m_buckets.size() * 2) {
            grow();
        }
        std::vector<Entry>& bucket = m_buckets.edit(bucketOf(key));
        for (Entry& entry : bucket) {
            if (entry.first == key) {
                return entry.second;
            }
        }
        ++m_count;
        return bucket.emplace_back(key, Value{}).second;
    }

private:
    using Entry = std::pair<Key, Value>;

    std::size_t bucketOf(const Key& key) const { return Hash{}(key) & (m_buckets.size() - 1); }

    void grow() {
        CowVector<std::vector<Entry>> old;
        std::swap(old, m_buckets);
        m_buckets.growTo(old.size() == 0 ? 64 : old.size() * 4);
        for (std::size_t index = 0; index < old.size(); ++index) {
            for (Entry& entry : old.edit(index)) {
                m_buckets.edit(bucketOf(entry.first)).push_back(std::move(entry));
            }
        }
    }

    CowVector<std::vector<Entry>> m_buckets;
    std::size_t m_count = 0;
};

} // namespace whatif
