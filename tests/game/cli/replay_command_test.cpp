#include <gtest/gtest.h>

#include <nlohmann/json.hpp>

#include "tests/support/process.hpp"

namespace hairpin::testing {
namespace {

TEST(Replay, VerifiesWhatSimulateRecordedInEveryMode) {
    const ScratchFolder folder;
    const std::string file = folder.path() / "race.replay";
    for (const char* mode : {"race", "time-trial", "arcade"}) {
        const Outcome raced = runHairpin(
            {"simulate", "palm-bay", "--laps", "1", "--mode", mode, "--traffic", "4", "--record", file, "--json"});
        const Outcome verified = runHairpin({"replay", file, "--verify", "--json"});
        ASSERT_EQ(verified.status, 0) << verified.errors;
        const auto report = nlohmann::json::parse(verified.output);
        EXPECT_TRUE(report.at("ok"));
        for (const char* key : {"ticks", "state_hash"}) {
            EXPECT_EQ(report.at(key), nlohmann::json::parse(raced.output).at(key)) << mode;
        }
    }
}

TEST(Replay, ACutFileIsRefusedWithItsNameAndTheReason) {
    const ScratchFolder folder;
    ASSERT_EQ(runHairpin({"simulate", "palm-bay", "--laps", "1", "--record", folder.path() / "a.replay"}).status, 0);
    const std::string cut = folder.write("cut.replay", folder.read("a.replay").substr(0, 300));
    const Outcome outcome = runHairpin({"replay", cut, "--verify", "--json"});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_FALSE(nlohmann::json::parse(outcome.output).at("ok"));
    EXPECT_TRUE(outcome.errors.starts_with(cut + ":1:1: error: this replay is damaged: it is cut short"));
    EXPECT_EQ(runHairpin({"replay", cut}).errors, outcome.errors);
}

TEST(Replay, SimulateFailsIfItCannotSaveOne) {
    const ScratchFolder folder;
    EXPECT_EQ(runHairpin({"simulate", "palm-bay", "--laps", "1", "--record", folder.path()}).status, 1);
}

}  // namespace
}  // namespace hairpin::testing
