#pragma once

#include <algorithm>

#include "road/track/track_keys.hpp"

/// What the keys of a track say, as TOML.
namespace hairpin::road {

struct Field {
    std::string_view key;
    std::optional<std::string> value;  ///< nothing if the key must be absent
    bool usual = false;                ///< the key need not be there to have this value
    bool alternative = false;          ///< as in KeyInfo

    bool mustBeWritten() const { return value && !usual; }
};

/// For one type, always the same keys in the same order.
using Fields = std::vector<Field>;

/// Nothing for no value.
std::optional<std::string> tomlValue(const KeyInfo& key, const KeyValue& value);

/// Whether a point has a key that `[x, y, height]` has no room for.
bool needsTable(const Fields& point);

/// A `fresh` file states some keys that need not be added to an author's.
template <typename Entry>
Fields fieldsOf(const Entry& entry, bool fresh = false) {
    Fields fields;
    for (const Key<Entry>& key : keysOf(entry)) {
        const bool stated = fresh && key.stated && key.stated(entry);
        const KeyValue value = stated || !key.applies || key.applies(entry) ? key.get(entry) : KeyValue{};
        fields.push_back({key.name, tomlValue(key, value), !stated && value == key.usual, key.alternative});
    }
    return fields;
}

/// Whether they say the same, wherever they say it.
template <typename Entry>
bool saySame(const Entry& a, const Entry& b) {
    bool same = std::ranges::all_of(keysOf(a), [&](const Key<Entry>& key) { return key.get(a) == key.get(b); });
    if constexpr (std::is_same_v<Entry, Track>) {
        forEachList([&](auto member, const TrackList&) {
            same = same && std::ranges::equal(a.*member, b.*member, [](auto& x, auto& y) { return saySame(x, y); });
        });
    }
    return same;
}

}  // namespace hairpin::road
