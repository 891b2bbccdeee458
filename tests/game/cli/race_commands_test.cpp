#include <gtest/gtest.h>

#include <nlohmann/json.hpp>

#include "tests/support/process.hpp"

namespace hairpin::testing {
namespace {

TEST(Simulate, ReportsEveryCarAsOneJsonObject) {
    const Outcome outcome = runHairpin({"simulate", "palm-bay", "--laps", "2", "--rivals", "3", "--json"});
    ASSERT_EQ(outcome.status, 0) << outcome.errors;
    const auto report = nlohmann::json::parse(outcome.output);
    ASSERT_EQ(report.at("cars").size(), 4U);
    const auto& player = report.at("cars").back();
    EXPECT_TRUE(player.at("player"));
    EXPECT_TRUE(player.at("finished"));
    EXPECT_EQ(player.at("lap_times_s").size(), 2U);
    EXPECT_GT(report.at("ticks"), 120 * player.at("lap_times_s").at(0).get<double>());
    for (const char* key : {"name", "position", "offroad_share", "collisions"})
        EXPECT_TRUE(player.contains(key)) << key;
}

TEST(Simulate, TheSeedAloneDecidesTheRace) {
    const auto hashFor = [](const char* seed) {
        const Outcome outcome = runHairpin(
            {"simulate", "palm-bay", "--laps", "1", "--rivals", "5", "--traffic", "8", "--seed", seed, "--json"});
        return nlohmann::json::parse(outcome.output).at("state_hash").get<std::string>();
    };
    EXPECT_EQ(hashFor("1"), hashFor("1"));
    EXPECT_NE(hashFor("1"), hashFor("2"));
}

TEST(CommandLine, WrongUsageExitsWithTwo) {
    EXPECT_EQ(runHairpin({"simulate", "palm-bay", "--driver", "nobody"}).status, 2);
    EXPECT_EQ(runHairpin({"simulate", "palm-bay", "--rivals", "20"}).status, 2);
    EXPECT_EQ(runHairpin({"play", "palm-bay", "--size", "wide"}).status, 2);
    EXPECT_EQ(runHairpin({"fly"}).status, 2);
}

TEST(CommandLine, HelpAndVersionNeedNoDisplay) {
    EXPECT_NE(runHairpin({"--help"}).output.find("simulate"), std::string::npos);
    EXPECT_TRUE(runHairpin({"--version"}).output.starts_with("hairpin "));
}

TEST(CommandLine, CommandsThatNeedADisplaySaySo) {
    const ScratchFolder folder;
    const std::string picture = (folder.path() / "shot.png").string();
    for (const std::vector<std::string>& arguments :
         {std::vector<std::string>{}, {"play", "palm-bay"}, {"shot", "palm-bay", "--at", "10", "-o", picture}}) {
        const Outcome outcome = runHairpin(arguments);
        EXPECT_EQ(outcome.status, 1);
        EXPECT_NE(outcome.errors.find("needs a display"), std::string::npos) << outcome.errors;
    }
}

}  // namespace
}  // namespace hairpin::testing
