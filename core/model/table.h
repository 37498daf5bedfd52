#pragma once

#include "model/cow.h"
#include "model/meta.h"

namespace whatif {

struct SymbolKey {
    Symbol first;
    Symbol second;
    Symbol third;

    bool operator==(const SymbolKey&) const = default;
    struct Hash {
        std::size_t operator()(const SymbolKey& key) const {
            return mixHash(mixHash(mixHash(0, key.first.hash()), key.second.hash()), key.third.hash());
        }
    };
};

template <class Value>
using SymbolMap = CowMap<SymbolKey, Value, SymbolKey::Hash>;

// The objects of one type, by index and by name. A removed object can still be read by its id.
template <class T>
class Table {
public:
    const T& operator[](Id<T> id) const { return *m_slots[id.index].object; }
    // The object as it is now, which later writes leave alone.
    std::shared_ptr<const T> hold(Id<T> id) const { return m_slots[id.index].object; }
    // One past the highest index ever used.
    std::size_t capacity() const { return m_slots.size(); }
    bool empty() const { return ids().empty(); }
    bool contains(Id<T> id) const { return id.index < capacity() && m_slots[id.index].present; }

    // Both in the order of creation.
    const std::vector<Id<T>>& ids() const { return m_lists[{}]; }
    const std::vector<Id<T>>& inNamespace(Symbol ns) const { return m_lists[{ns}]; }

    // `kind` tells apart the workloads, which share one table, as do webhook configurations and the objects of add-ons.
    Id<T> idOf(Symbol ns, Symbol name, Symbol kind = {}) const { return m_byName[{ns, name, kind}]; }
    const T* find(Symbol ns, Symbol name, Symbol kind = {}) const {
        const Id<T> id = idOf(ns, name, kind);
        return id.valid() ? &(*this)[id] : nullptr;
    }
    const T* find(Symbol name) const { return find({}, name); }

    // Adds the object, or replaces its namesake under the same id.
    Id<T> put(T object) {
        Id<T> id = m_byName[keyOf(object)];
        if (!id.valid()) {
            id.index = static_cast<std::uint32_t>(capacity());
            m_slots.growTo(capacity() + 1);
            m_byName.edit(keyOf(object)) = id;
            m_lists.edit({}).push_back(id);
            if (!object.meta.ns.empty()) {
                m_lists.edit({object.meta.ns}).push_back(id);
            }
        }
        m_slots.edit(id.index) = {std::make_shared<const T>(std::move(object)), true};
        return id;
    }

    void remove(Id<T> id) {
        m_slots.edit(id.index).present = false;
        const T& object = (*this)[id];
        m_byName.edit(keyOf(object)) = {};
        std::erase(m_lists.edit({}), id);
        std::erase(m_lists.edit({object.meta.ns}), id);
    }

private:
    struct Slot {
        std::shared_ptr<const T> object;
        bool present = false;
    };

    static SymbolKey keyOf(const T& object) {
        if constexpr (requires { object.kindName; }) {
            return {object.meta.ns, object.meta.name, object.kindName};
        } else {
            return {object.meta.ns, object.meta.name};
        }
    }

    CowVector<Slot> m_slots;
    SymbolMap<Id<T>> m_byName;
    SymbolMap<std::vector<Id<T>>> m_lists;
};

} // namespace whatif
