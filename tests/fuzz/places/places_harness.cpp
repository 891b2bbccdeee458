#include "tests/fuzz/places/places_harness.hpp"

#include <algorithm>

#include "road/import/places/read_source.hpp"
#include "tests/fuzz/track_harness.hpp"
#include "tests/support/scratch_folder.hpp"

namespace hairpin::testing {
namespace {

using namespace road;

/// Taken from the input's size, so that every input stays a plain map.
ImportOptions mapOptionsFor(std::size_t size) {
    constexpr Vec2 kWest{7.5, 43.5};
    constexpr Vec2 kEast{7.503, 43.5};
    constexpr Vec2 kNorth{7.502, 43.502};
    switch (size % 8) {
        case 0: return {.stops = {kWest, kEast}};
        case 1: return {.stops = {kWest, kEast, kNorth, kWest}};
        case 2: return {.reverse = true, .mirror = true, .stops = {kNorth, kWest}};
        case 3: return {.feature = 1};
        case 4: return {.length = 700};
        default: return {};
    }
}

}  // namespace

bool exerciseMap(std::string_view bytes) {
    const ScratchFolder folder;
    Diagnostics diagnostics;
    const std::optional<Track> track =
        places::readDraft(folder.write("input.osm", bytes), diagnostics, mapOptionsFor(bytes.size()));
    // The lines of a gzipped file can't be counted in its bytes.
    requireSoundReading(bytes, track, diagnostics, !bytes.starts_with('\x1f'));
    return track.has_value();
}

bool exerciseHeights(std::string_view bytes) {
    constexpr std::size_t kTileBytes = std::size_t{2} * 1201 * 1201;
    constexpr std::size_t kLongestName = 60;
    const std::size_t nameEnd = std::min({bytes.find('\n'), bytes.size(), kLongestName});
    std::string name = "tile-" + std::string(bytes.substr(0, nameEnd));
    std::erase_if(name, [](char c) { return c == '/' || c == '\0'; });
    std::string tile(bytes.substr(std::min(nameEnd + 1, bytes.size())));
    if (!tile.empty() && !name.ends_with(".zip") && !name.ends_with(".gz") && !name.ends_with(".raw")) {
        while (tile.size() < kTileBytes) tile += tile;
        tile.resize(kTileBytes);
    }
    const ScratchFolder folder;
    // It runs along the tile's southern edge, so that the land on its right is off the tile.
    const auto road = folder.write("road.csv", "lat,lon\n43.001,7.5\n43.001,7.502\n43.002,7.503\n43.003,7.501\n");
    Diagnostics diagnostics;
    const std::optional<Track> track =
        places::readDraft(road, diagnostics, {.closed = bytes.size() % 2 == 0, .heights = {folder.write(name, tile)}});
    requireSoundReading(bytes, track, diagnostics, false);
    return track.has_value();
}

}  // namespace hairpin::testing
