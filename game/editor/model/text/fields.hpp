#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "road/track/track.hpp"

namespace hairpin::editor::model {

/// A key, and its value as TOML.
struct Field {
    std::string_view key;
    std::optional<std::string> value;  ///< nothing if the key must be absent
    bool usual = false;                ///< the key need not be there to have this value
    bool alternative = false;          ///< it says what other keys can also say, as `walls` does `left` and `right`

    friend bool operator==(const Field&, const Field&) = default;
};

/// For one type, always the same keys in the same order.
using Fields = std::vector<Field>;

/// Those that aren't lists.
Fields fieldsOf(const road::Track& track);
Fields fieldsOf(const road::Waypoint& point);
Fields fieldsOf(const road::Bend& bend);
Fields fieldsOf(const road::Section& section);
Fields fieldsOf(const road::SceneryRule& rule);
Fields fieldsOf(const road::Checkpoint& checkpoint);
Fields fieldsOf(const road::Prompt& prompt);

/// Whether they say the same, wherever they say it.
template <typename Value>
bool saySame(const Value& a, const Value& b) {
    return fieldsOf(a) == fieldsOf(b);
}
bool saySame(const road::Waypoint& a, const road::Waypoint& b);
bool saySame(const road::Track& a, const road::Track& b);

}  // namespace hairpin::editor::model
