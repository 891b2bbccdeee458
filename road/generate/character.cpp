#include "road/generate/character.hpp"

#include "road/generate/outlines.hpp"

namespace hairpin::road {
namespace {
/// Keeps the short names below from the rest of the folder.
namespace characters {

using enum RoadFeature;
using enum TimeOfDay;
using enum Weather;

const std::vector<RoadCharacter> kAll{
    {.name = "Speedbowl",
     .summary = "Wide, steeply banked and nearly flat out. The boost pads lie on the high line.",
     .nouns = {"Bowl", "Speedway", "Dish", "Banks"},
     .outline = bowlOutline,
     .settings = {{"coast"}, {"coast", Sunset}, {"canyon"}, {"canyon", Night}, {"parkland"}, {"city", Night}},
     .features = {Ramp, Tunnel},
     .extras = {Shore, Crest, Pads, Pads},
     .width = 20,
     .lanes = 4,
     .tightest = 90,
     .hills = 9,
     .bank = 38,
     .grandstands = true},
    {.name = "Mountain pass",
     .summary = "A ladder of hairpins to the summit, and another one down.",
     .nouns = {"Pass", "Ladder", "Col", "Stair"},
     .outline = passOutline,
     .settings = {{"alpine"}, {"alpine", Sunset}, {"snow"}, {"snow", Day, Snow}, {"canyon", Sunset}, {"autumn"}},
     .features = {Ramp, Tunnel},
     .extras = {Bridge, Shore, Crest, Pads},
     .width = 13,
     .lanes = 2,
     .hairpins = 6,
     .climb = 0.09},
    {.name = "Figure of eight",
     .summary = "Two loops, and an overpass on which to clear the road below.",
     .nouns = {"Eight", "Knot", "Crossing", "Bow"},
     .outline = eightOutline,
     .settings = {{"coast", Sunset}, {"autumn"}, {"parkland", Sunset}, {"snow", Night}, {"alpine"}, {"canyon"}},
     .features = {Ledge, Crest},
     .extras = {Shore, Pads, Tunnel, Hazard},
     .tightest = 27,
     .hills = 16,
     .bank = 18},
    {.name = "Street circuit",
     .summary = "Square corners between walls, a subway and a quay.",
     .nouns = {"Streets", "Quarter", "Docks", "Blocks"},
     .outline = streetOutline,
     .settings = {{"city", Night}, {"city", Night, Rain}, {"city", Sunset}, {"city"}, {"coast", Night}},
     .features = {Subway, Crest, Shore},
     .extras = {Bridge, Pads, Hazard, Hazard},
     .width = 13,
     .tightest = 25,
     .hills = 7,
     .walled = true},
    {.name = "Rollercoaster",
     .summary = "Air off every crest, and turns banked like a fairground ride's.",
     .nouns = {"Dipper", "Rollers", "Leap", "Switchback"},
     .outline = coasterOutline,
     .settings = {{"canyon", Sunset}, {"canyon"}, {"alpine"}, {"snow", Sunset}, {"autumn", Sunset}, {"coast"}},
     .features = {Camelbacks, Camelbacks, Crest, Ledge},
     .extras = {Camelbacks, Ramp, Crest, Pads, Tunnel},
     .width = 16,
     .tightest = 48,
     .hills = 30,
     .bank = 28},
    {.name = "Grand circuit",
     .summary = "A long straight, fast sweepers and a hairpin, in front of the stands.",
     .nouns = {"Park", "Ring", "Raceway", "Circuit"},
     .outline = parkOutline,
     .settings = {{"parkland"}, {"parkland", Sunset}, {"parkland", Day, Rain}, {"autumn"}, {"coast"}},
     .features = {Crest, Pads, Bridge},
     .extras = {Shore, Tunnel, Ledge},
     .hairpins = 1,
     .hills = 20,
     .grandstands = true},
    {.name = "Rally loop",
     .summary = "Dirt all the way, with bend after bend to slide through, and jumps.",
     .nouns = {"Trail", "Scramble", "Hollow", "Gulch"},
     .outline = rallyOutline,
     .settings = {{"autumn"}, {"autumn", Day, Fog}, {"autumn", Day, Rain}, {"canyon"}, {"alpine", Sunset}},
     .features = {Ramp, Crest, Ledge},
     .extras = {Crest, Bridge, Hazard, Hazard},
     .lanes = 1,
     .tightest = 26,
     .hills = 17,
     .surface = Surface::Dirt},
    {.name = "Cliff road",
     .summary = "From the water's edge up to the cliffs, by a tunnel and a bridge.",
     .nouns = {"Cliffs", "Point", "Heights", "Sound"},
     .outline = cornicheOutline,
     .settings = {{"coast"}, {"coast", Sunset}, {"alpine"}, {"snow", Night}, {"snow", Sunset}},
     .features = {Shore, Bridge, Crest, Tunnel},
     .extras = {Ramp, Pads, Tunnel},
     .width = 13,
     .lanes = 2,
     .tightest = 26,
     .climb = 0.05},
};

}  // namespace characters
}  // namespace

const RoadCharacter& characterOfSeed(std::uint64_t seed) {
    return characters::kAll[seed % characters::kAll.size()];
}

}  // namespace hairpin::road
