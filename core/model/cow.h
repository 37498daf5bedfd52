#pragma once

#include <algorithm>
#include <array>
#include <atomic>
#include <memory>
#include <vector>

namespace whatif {

// What the pointer holds, copied first if another holds it too.
template <class Part>
Part& ownCopy(std::shared_ptr<Part>& part) {
    if (part.use_count() == 1) {
        // Orders this write after the reads of a copy that another thread has just dropped.
        std::atomic_thread_fence(std::memory_order_acquire);
    } else {
        part = part ? std::make_shared<Part>(*part) : std::make_shared<Part>();
    }
    return *part;
}

// A vector whose copies share storage: a copy costs one pointer, and a write copies the path to one chunk.
// Copies may be used on different threads. A write can move an element, so hold no reference across one.
template <class T, std::size_t ChunkSize = 16>
class CowVector {
public:
    std::size_t size() const { return m_size; }
    const T& operator[](std::size_t index) const {
        return (*(*m_pages[index / perPage])[index % perPage / ChunkSize])[index % ChunkSize];
    }

    T& edit(std::size_t index) {
        m_pages = ownCopy(m_book).data();
        return ownCopy(ownCopy(m_pages[index / perPage])[index % perPage / ChunkSize])[index % ChunkSize];
    }

    void growTo(std::size_t size) {
        for (std::size_t chunks = (m_size + ChunkSize - 1) / ChunkSize; chunks * ChunkSize < size; ++chunks) {
            Book& book = ownCopy(m_book);
            book.resize(chunks / chunksPerPage + 1);
            m_pages = book.data();
            ownCopy(book.back())[chunks % chunksPerPage] = std::make_shared<Chunk>();
        }
        m_size = size > m_size ? size : m_size;
    }

    void append(T value) {
        growTo(m_size + 1);
        edit(m_size - 1) = std::move(value);
    }

private:
    static constexpr std::size_t chunksPerPage = 64;
    static constexpr std::size_t perPage = chunksPerPage * ChunkSize;

    using Chunk = std::array<T, ChunkSize>;
    using Page = std::array<std::shared_ptr<Chunk>, chunksPerPage>;
    using Book = std::vector<std::shared_ptr<Page>>;

    std::shared_ptr<Book> m_book;
    std::shared_ptr<Page>* m_pages = nullptr; // the book's, to save each read a step
    std::size_t m_size = 0;
};

// The same in one piece, so that a read costs one step and a copy's first write copies it all. For a few bytes a node.
template <class T>
class CowArray {
public:
    const T& operator[](std::size_t index) const { return m_items[index]; }

    // It grows to hold the index. Writing what is there already costs nothing.
    void set(std::size_t index, const T& value) {
        if (m_shared && index < m_shared->size() && m_items[index] == value) {
            return;
        }
        std::vector<T>& items = ownCopy(m_shared);
        items.resize(std::max(items.size(), index + 1));
        items[index] = value;
        m_items = items.data();
    }

private:
    std::shared_ptr<std::vector<T>> m_shared;
    const T* m_items = nullptr;
};

// A hash map on a CowVector. An absent key reads as a default value. Each entry is shared by itself, so that a write
// does not copy its neighbours' values, which may be long lists.
template <class Key, class Value, class Hash = std::hash<Key>>
class CowMap {
public:
    const Value& operator[](const Key& key) const {
        static const Value absent{};
        const Entry* entry = m_count > 0 ? m_buckets[bucketOf(key)].get() : nullptr;
        while (entry != nullptr && entry->key != key) {
            entry = entry->next.get();
        }
        return entry != nullptr ? entry->value : absent;
    }

    Value& edit(const Key& key) {
        if (m_count >= m_buckets.size()) {
            grow();
        }
        Chain* chain = &m_buckets.edit(bucketOf(key));
        while (*chain && (*chain)->key != key) {
            chain = &ownCopy(*chain).next;
        }
        if (!*chain) {
            ownCopy(*chain).key = key;
            ++m_count;
        }
        return ownCopy(*chain).value;
    }

private:
    struct Entry;
    using Chain = std::shared_ptr<Entry>;
    using Buckets = CowVector<Chain, 8>;

    struct Entry {
        Key key{};
        Chain next;
        Value value{};
    };

    std::size_t bucketOf(const Key& key) const { return Hash{}(key) & (m_buckets.size() - 1); }

    void grow() {
        Buckets old;
        std::swap(old, m_buckets);
        m_buckets.growTo(old.size() == 0 ? 64 : old.size() * 2);
        for (std::size_t index = 0; index < old.size(); ++index) {
            for (Chain rest = std::move(old.edit(index)); rest;) {
                Entry& first = ownCopy(rest);
                Chain& bucket = m_buckets.edit(bucketOf(first.key));
                // The first entry goes to the head of its new bucket.
                std::swap(bucket, first.next);
                std::swap(bucket, rest);
            }
        }
    }

    Buckets m_buckets;
    std::size_t m_count = 0;
};

} // namespace whatif
