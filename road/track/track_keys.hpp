#pragma once

#include <span>
#include <variant>

#include "road/text/toml_reader.hpp"
#include "road/track/limits.hpp"
#include "road/track/track.hpp"

/// The keys of a track file. The reader, the writer, the editor, the JSON schema and the manual all follow these
/// tables.
namespace hairpin::road {

inline constexpr Range kSolidRange{0, 10};
/// A point's first keys, x, y and height, can be written as a list.
inline constexpr std::size_t kListedPointKeys = 3;

enum class KeyType : std::uint8_t { Number, Whole, Flag, Text, Choice };

/// Nothing, a number or text. A flag is 0 or 1, and a choice is its index.
using KeyValue = std::variant<std::monostate, double, std::string>;

struct KeyInfo {
    Range range;
    std::span<const std::string_view> choices;
    bool required = false;
    bool scales = false;       ///< it grows with the track
    bool orFlag = false;       ///< false and true stand for the first two choices
    bool alternative = false;  ///< it says what other keys can also say, as `walls` does `left` and `right`
    bool generated = false;    ///< only the game writes it, and a track can do without it
    std::string_view unless;   ///< a key beside which this one is neither read nor required

    // For the editor.
    std::string_view label;          ///< without one, the name
    const char* none = "automatic";  ///< what it means to choose nothing
    const char* format = "%.2f";
    float perPixel = 0.1F;

    // Filled in when the row is made.
    std::string_view name;
    std::string_view meaning;
    KeyType type = KeyType::Number;
    bool optional = false;
    KeyValue usual;  ///< the member's initial value, if leaving the key out gives that
};

/// How a key depends on the others of its table.
template <typename Entry>
struct KeyTies {
    bool (*applies)(const Entry&) = nullptr;  ///< it is written only then
    bool (*stated)(const Entry&) = nullptr;   ///< a fresh file then has it, whatever its value
    void (*implies)(Entry&) = nullptr;        ///< what else follows from reading it
};

template <typename Entry>
struct Key : KeyInfo, KeyTies<Entry> {
    KeyValue (*get)(const Entry&) = nullptr;
    void (*set)(Entry&, const KeyValue&) = nullptr;
};

template <typename Entry>
using Keys = std::span<const Key<Entry>>;

/// In the order in which they are written. The track's lists are not among its keys.
Keys<Track> keysOf(const Track&);
Keys<Waypoint> keysOf(const Waypoint&);
Keys<Bend> keysOf(const Bend&);
Keys<Checkpoint> keysOf(const Checkpoint&);
Keys<Section> keysOf(const Section&);
Keys<SceneryRule> keysOf(const SceneryRule&);
Keys<Prompt> keysOf(const Prompt&);
Keys<ItemRule> keysOf(const ItemRule&);
Keys<PlaceName> keysOf(const PlaceName&);
Keys<LandSurvey> keysOf(const LandSurvey&);
Keys<Area> keysOf(const Area&);
Keys<Building> keysOf(const Building&);

struct TrackList {
    std::string_view name;
    std::string_view meaning;
    std::size_t most = kMaxPlacements;
    bool asBlocks = false;  ///< written as [[name]]; such lists come last, because no key of the track can follow them
};

/// Calls `visit(member, list)` for each list of things that are placed along the road.
template <typename Visit>
void forEachPlacedList(Visit visit) {
    const auto blocks = [](auto name, auto meaning) { return TrackList{name, meaning, kMaxPlacements, true}; };
    visit(&Track::checkpoints,
          TrackList{"checkpoints", "Where timed sectors end. Without any, at a third and two thirds of the road."});
    visit(&Track::items, TrackList{"items", "Ramps, boost pads, hazards and tokens on the road."});
    visit(&Track::names, TrackList{"names", "Names of corners and streets, shown as the car comes to them."});
    visit(&Track::land, TrackList{"land", "The measured land, in place of what the road's heights suggest."});
    visit(&Track::areas, TrackList{"areas", "Woods, fields and water beside the road."});
    visit(&Track::buildings, TrackList{"buildings", "Blocks beside the road, in the theme's colours."});
    visit(&Track::sections,
          blocks("sections", "Tunnels, bridges, edges and surfaces. Where two overlap, the later wins."));
    visit(&Track::scenery, blocks("scenery", "Changes to the theme's automatic scenery."));
    visit(&Track::prompts, blocks("prompts", "Words for the player, each shown for four seconds on the first lap."));
}

template <typename Visit>
void forEachList(Visit visit) {
    visit(&Track::points,
          TrackList{"points", "The road runs through these in order: [x, y], [x, y, height] or a table.", kMaxPoints});
    visit(&Track::bends, TrackList{"bends", "The road as straights and bends, instead of points.", kMaxPoints});
    forEachPlacedList(visit);
}

/// Sets each number of the entry to `change(key, number)`.
template <typename Entry, typename Change>
void changeNumbers(Entry& entry, Change change) {
    for (const Key<Entry>& key : keysOf(entry)) {
        if (key.type != KeyType::Number && key.type != KeyType::Whole) continue;
        const KeyValue value = key.get(entry);
        if (const double* number = std::get_if<double>(&value)) key.set(entry, change(key, *number));
    }
}

inline double numberOr(const KeyValue& value, double otherwise) {
    return std::holds_alternative<double>(value) ? std::get<double>(value) : otherwise;
}

}  // namespace hairpin::road
