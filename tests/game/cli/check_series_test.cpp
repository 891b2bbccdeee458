#include <nlohmann/json.hpp>

#include "tests/support/process.hpp"
#include "tests/support/project_paths.hpp"
#include "tests/support/small_series.hpp"
#include "tests/support/track_reading.hpp"

namespace hairpin::testing {
namespace {

TEST(CheckSeries, TheBuiltInCupsHaveNoWarnings) {
    for (const auto& file : std::filesystem::directory_iterator(sourceFolder() / "levels/cups")) {
        const Outcome outcome = runHairpin({"check", file.path()});
        EXPECT_EQ(outcome.errors, "");
        EXPECT_TRUE(
            mentions(outcome.output, file.path().stem() == "4-daredevil" ? "a cup of 6 races" : "a cup of 4 races"));
    }
}

TEST(CheckSeries, SaysWhatKindOfFileItIs) {
    const SmallSeries series;
    EXPECT_TRUE(mentions(runHairpin({"check", series.tourFile()}).output, "a tour of 3 stages and 2 routes"));
    const auto cup = series.write("cup.toml", "races = ['a', 'b']");
    const auto report = nlohmann::json::parse(runHairpin({"check", "--json", cup}).output);
    EXPECT_EQ(report["kind"], "cup");
    EXPECT_EQ(report["ok"], true);
    EXPECT_TRUE(mentions(runHairpin({"simulate", cup}).errors, "this is a cup"));
}

TEST(CheckSeries, NamesEachMissingOrBrokenTrackAtItsLine) {
    const SmallSeries series;
    series.write("bad.toml", "width = 1\nbends = [{ hold = 300 }]");
    const std::string cup = series.write("cup.toml", "races = [\n'a',\n'gone',\n'bad.toml',\n'cup',\n]");
    const Outcome outcome = runHairpin({"check", cup});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_TRUE(mentions(outcome.errors, cup + ":3:1: error: the track 'gone' is missing"));
    EXPECT_TRUE(mentions(outcome.errors, cup + ":4:1: error: the track 'bad.toml' has errors"));
    EXPECT_TRUE(mentions(outcome.errors, "bad.toml:1:9: error"));
    EXPECT_TRUE(mentions(outcome.errors, cup + ":5:1: error: the track 'cup' is itself a cup"));
    for (const char* text : {"races = []", "races = 3", "races = [3]", "races = ['a'", "format = 2\nraces = ['a']"}) {
        EXPECT_EQ(runHairpin({"check", series.write("cup.toml", text)}).status, 1) << text;
    }
}

}  // namespace
}  // namespace hairpin::testing
