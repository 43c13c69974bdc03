#pragma once

#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

namespace culprit {

/// From a key that is already a good hash to an id. It is one flat array, since a log can have millions of entries.
/// Abseil's map was no faster here, and GCC cannot compile it with UndefinedBehaviorSanitizer.
/// It grows when `mostFull` per cent of it are used; the emptier it is, the more often the first slot is the right one.
template <typename Id, std::size_t mostFull = 75>
class IdMap {
public:
    std::optional<Id> find(std::uint64_t hash) const {
        const Id id = m_slots[indexOf(hash)].id;
        return id == vacant ? std::nullopt : std::optional(id);
    }

    /// The id that `hash` has, which is `id` if it had none.
    Id tryAdd(std::uint64_t hash, Id id) {
        Slot& slot = m_slots[indexOf(hash)];
        if (slot.id != vacant)
            return slot.id;
        slot = {hash, id};
        if (++m_size * 100 > m_slots.size() * mostFull)
            grow();
        return id;
    }

    /// Makes a later search for `hash` faster.
    void prefetch(std::uint64_t hash) const { __builtin_prefetch(&m_slots[hash & (m_slots.size() - 1)]); }

private:
    static constexpr Id vacant{UINT32_MAX};

    struct [[gnu::packed, gnu::aligned(4)]] Slot {
        std::uint64_t hash = 0;
        Id id = vacant;
    };

    std::size_t indexOf(std::uint64_t hash) const {
        const std::size_t mask = m_slots.size() - 1;
        std::size_t index = hash & mask;
        while (m_slots[index].id != vacant && m_slots[index].hash != hash)
            index = (index + 1) & mask;
        return index;
    }

    void grow() {
        const std::vector<Slot> old = std::exchange(m_slots, std::vector<Slot>(m_slots.size() * 4));
        for (const Slot& slot : old) {
            if (slot.id != vacant)
                m_slots[indexOf(slot.hash)] = slot;
        }
    }

    std::vector<Slot> m_slots = std::vector<Slot>(8);
    std::size_t m_size = 0;
};

} // namespace culprit
