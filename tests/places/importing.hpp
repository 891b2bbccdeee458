#pragma once

#include <numbers>

#include "road/import/places/read_source.hpp"
#include "road/track/write_track.hpp"
#include "tests/support/made_up_map.hpp"
#include "tests/support/sample_tracks.hpp"
#include "tests/support/scratch_folder.hpp"
#include "tests/support/track_reading.hpp"

namespace hairpin::testing {

inline TrackReading importFile(const std::filesystem::path& file, const road::ImportOptions& options = {}) {
    road::Diagnostics diagnostics;
    std::optional<road::Track> track = road::places::readDraft(file, diagnostics, options);
    return {std::move(track), messagesOf(diagnostics)};
}

inline TrackReading importBytes(std::string_view bytes, const road::ImportOptions& options = {},
                                const std::filesystem::path& name = "map.osm") {
    const ScratchFolder folder;
    return importFile(folder.write(name, bytes), options);
}

/// Through places in the metres of a MadeUpMap.
inline road::ImportOptions driving(std::vector<road::Vec2> stops) {
    for (road::Vec2& stop : stops) stop = MadeUpMap::degrees(stop);
    return {.stops = std::move(stops)};
}

/// With no track, and just one message: an error that has those words.
inline ::testing::AssertionResult refused(const TrackReading& reading, std::string_view words) {
    if (reading.track || std::ranges::count(reading.messages, '\n') != 1 || !mentions(reading.messages, "error"))
        return ::testing::AssertionFailure() << "not refused with one error: " << reading.messages;
    return mentions(reading.messages, words);
}

/// Part of a ring of radius 200 m round the map's origin, anticlockwise, between 36ths of a turn from the east.
inline std::vector<road::Vec2> ringPart(int from, int to) {
    std::vector<road::Vec2> places;
    for (int i = from; i <= to; ++i) {
        const double angle = (i % 36) * std::numbers::pi / 18;
        places.push_back(road::Vec2{std::cos(angle), std::sin(angle)} * 200);
    }
    return places;
}

inline constexpr double kRingLength = 1256;

}  // namespace hairpin::testing
