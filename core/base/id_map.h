#pragma once

#include <absl/container/flat_hash_map.h>
#include <cstdint>
#include <optional>

namespace culprit {

/// From a key that is already a good hash to an id.
template <typename Id>
class IdMap {
public:
    std::optional<Id> find(std::uint64_t hash) const {
        const auto found = m_ids.find(hash);
        return found == m_ids.end() ? std::nullopt : std::optional(found->second);
    }

    /// The id that `hash` has, which is `id` if it had none.
    Id tryAdd(std::uint64_t hash, Id id) { return m_ids.try_emplace(hash, id).first->second; }

    /// Makes a later search for `hash` faster.
    void prefetch(std::uint64_t hash) const { m_ids.prefetch(hash); }

private:
    absl::flat_hash_map<std::uint64_t, Id> m_ids;
};

} // namespace culprit
