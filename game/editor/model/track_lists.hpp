#pragma once

#include <string>
#include <tuple>
#include "road/track/track.hpp"

namespace hairpin::editor::model {

template <typename Entry>
struct NamedList {
    std::vector<Entry> road::Track::*member;
    const char* noun;
};

inline constexpr std::tuple kPlacedLists{NamedList<road::Section>{&road::Track::sections, "section"},
                                         NamedList<road::SceneryRule>{&road::Track::scenery, "scenery"},
                                         NamedList<road::ItemRule>{&road::Track::items, "item"},
                                         NamedList<road::PlaceName>{&road::Track::names, "name"},
                                         NamedList<road::LandSurvey>{&road::Track::land, "land"},
                                         NamedList<road::Area>{&road::Track::areas, "area"},
                                         NamedList<road::Building>{&road::Track::buildings, "building"}};

/// The track's list of such entries.
template <typename Entry>
inline constexpr auto kListOf = std::get<NamedList<Entry>>(kPlacedLists).member;

template <typename Entry>
std::string nounOf() {
    return std::get<NamedList<Entry>>(kPlacedLists).noun;
}

/// A single place is a range that ends where it begins.
template <typename Entry>
road::WaypointRange rangeOf(const Entry& entry) {
    if constexpr (requires { entry.range; }) {
        return entry.range;
    } else {
        return {entry.at, entry.at};
    }
}

template <typename Entry>
void setRange(Entry& entry, road::WaypointRange range) {
    if constexpr (requires { entry.range; }) {
        entry.range = range;
    } else {
        entry.at = range.from;
    }
}

}  // namespace hairpin::editor::model
