#include "road/generate/circuit.hpp"

#include <gtest/gtest.h>

#include <set>

#include "road/check/faults.hpp"
#include "road/math/hasher.hpp"
#include "road/track/write_track.hpp"
#include "tests/support/sample_tracks.hpp"
#include "tests/support/track_reading.hpp"

namespace hairpin::road {
namespace {

Track generated(std::uint64_t seed) {
    return generateCircuit(seed, {}).track;
}

// Players on different computers compare times on these roads.
TEST(GeneratedCircuit, IsTheSameOnEveryCompiler) {
    Hasher roads;
    Hasher files;
    for (int seed = 20270101; seed <= 20270116; ++seed) {
        roads.add(testing::built(generated(seed)).hash);
        for (const char byte : trackToToml(generated(seed))) files.add(static_cast<unsigned char>(byte));
    }
    EXPECT_EQ(hashText(roads.value()), "837ec3bf8e496635");
    EXPECT_EQ(hashText(files.value()), "79ad583ce980af61");
}

TEST(GeneratedCircuit, ReadsBackWholeFromItsCommentedFileAndHasNoFaults) {
    for (int seed = 0; seed < 48; ++seed) {
        SCOPED_TRACE(seed);
        const Circuit circuit = generateCircuit(seed, {});
        const testing::TrackReading reading = testing::readTrackText(commentedToml(circuit), "a.toml");
        EXPECT_EQ(reading.messages, "");
        EXPECT_EQ(trackToToml(reading.good()), trackToToml(circuit.track));
        const Road road = testing::built(reading.good());
        EXPECT_TRUE(findFaults(reading.good(), road).empty());
        EXPECT_NEAR(road.length(), 3750, 1250);
    }
}

TEST(GeneratedCircuit, UsesEveryKindOfLandAndVariesItsSetting) {
    std::set<Edge> edges;
    std::set<Structure> structures;
    std::set<ItemKind> items;
    std::set<std::string> themes;
    std::set<std::string> names;
    for (int seed = 0; seed < 48; ++seed) {
        const Track track = generated(seed);
        const Road road = testing::built(track);
        for (const Segment& segment : road.segments) {
            edges.insert({segment.left, segment.right});
            structures.insert(segment.structure);
        }
        for (const Item& item : road.items) items.insert(item.kind);
        themes.insert(track.theme);
        names.insert(track.name);
    }
    for (const Edge edge : {Edge::Drop, Edge::Hillside, Edge::Quay}) EXPECT_TRUE(edges.contains(edge));
    for (const ItemKind kind : {ItemKind::Ramp, ItemKind::BoostPad, ItemKind::Token}) EXPECT_TRUE(items.contains(kind));
    EXPECT_EQ(structures.size(), kStructureNames.size());
    EXPECT_GE(themes.size(), 7U);
    EXPECT_GE(names.size(), 45U);
}

TEST(GeneratedCircuit, AMissingThemeChangesOnlyTheLook) {
    const std::array<std::string, 1> themes{"moon"};
    const Track track = generateCircuit(3, themes).track;
    EXPECT_EQ(track.theme, "moon");
    EXPECT_EQ(testing::built(track).hash, testing::built(generated(3)).hash);
}

}  // namespace
}  // namespace hairpin::road
