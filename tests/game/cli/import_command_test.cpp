#include <nlohmann/json.hpp>

#include "tests/support/process.hpp"
#include "tests/support/project_paths.hpp"
#include "tests/support/track_reading.hpp"

namespace hairpin::testing {
namespace {

TEST(ImportCommand, WritesATrackThatBuildsTheSameRoadAndCanBeDriven) {
    const ScratchFolder folder;
    const std::string output = folder.path() / "côte.toml";
    for (const char* seed : {"csv/widths.csv", "geojson/collection.geojson", "gpx/track.gpx"}) {
        const std::string source = sourceFolder() / "tests/fuzz/seeds" / seed;
        ASSERT_EQ(runHairpin({"import", source, "-o", output, "--scale", "1.7", "--force"}).status, 0) << seed;
        const auto before = nlohmann::json::parse(runHairpin({"check", source, "--scale", "1.7", "--json"}).output);
        const auto after = nlohmann::json::parse(runHairpin({"check", output, "--json"}).output);
        EXPECT_EQ(before["hash"], after["hash"]);
        EXPECT_EQ(before["name"], after["name"]);
        const auto race = nlohmann::json::parse(runHairpin({"simulate", output, "--driver=keyboard", "--json"}).output);
        EXPECT_EQ(race["cars"][0]["finished"], true) << seed;
    }
}

TEST(ImportCommand, OverwritesOnlyWithForceAndOnlyWithAGoodTrack) {
    const ScratchFolder folder;
    const std::string source = folder.write("a.csv", "0,0\n0,300");
    const std::string output = folder.write("a.toml", "mine");
    const Outcome refused = runHairpin({"import", source, "-o", output});
    EXPECT_EQ(refused.status, 1);
    EXPECT_TRUE(mentions(refused.errors, "--force"));
    EXPECT_EQ(runHairpin({"import", folder.write("short.csv", "0,0\n0,30"), "-o", output, "--force"}).status, 1);
    EXPECT_EQ(folder.read("a.toml"), "mine");
    EXPECT_EQ(runHairpin({"import", source, "-o", source, "--force"}).status, 1);
    EXPECT_EQ(folder.read("a.csv"), "0,0\n0,300");
}

}  // namespace
}  // namespace hairpin::testing
