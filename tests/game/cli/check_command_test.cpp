#include <nlohmann/json.hpp>

#include "tests/support/authored_track.hpp"
#include "tests/support/process.hpp"
#include "tests/support/track_reading.hpp"

namespace hairpin::testing {
namespace {

constexpr std::string_view kStraightStage = "closed = false\npoints = [[0, 0, 0], [0, 200, 10]]\n";

TEST(CheckCommand, DescribesAGoodTrackAndAllowsWarnings) {
    const ScratchFolder folder;
    const auto file = folder.write("côte/arc.toml", "closed = false\nlpas = 1\nbends = [{ hold = 150, radius = 90 }]");
    const Outcome outcome = runHairpin({"check", file, "--json"});
    EXPECT_EQ(outcome.status, 0);
    EXPECT_TRUE(mentions(outcome.errors, file.string() + ":2:1: warning: unknown key 'lpas'"));
    const auto report = nlohmann::json::parse(outcome.output);
    EXPECT_EQ(report["ok"], true);
    EXPECT_EQ(report["name"], "arc");
    EXPECT_EQ(report["closed"], false);
    EXPECT_EQ(report["segments"], 150);
    EXPECT_NEAR(report["length_m"].get<double>(), 150, 1e-6);
    EXPECT_NEAR(report["min_radius_m"].get<double>(), 90, 0.1);
    EXPECT_EQ(report["diagnostics"][0]["severity"], "warning");
    EXPECT_EQ(report["diagnostics"][0]["line"], 2);
}

TEST(CheckCommand, GivesTheAuthorsTimeOrWarnsThatTheLapIsRetired) {
    const ScratchFolder folder;
    const replay::LapClaim claim = claimOn(kKidney, ai::DriverKind::Ai);
    const auto file = folder.write("a.toml", "# Mine\n" + withAuthorLap(kKidney, encodeClaim(claim)));
    const Outcome sound = runHairpin({"check", file, "--json"});
    EXPECT_EQ(sound.errors, "");
    EXPECT_EQ(nlohmann::json::parse(sound.output)["medal_times_s"]["author"], claim.seconds);

    const Outcome mirrored = runHairpin({"check", file, "--json", "--mirror"});
    EXPECT_EQ(mirrored.status, 0);
    EXPECT_TRUE(nlohmann::json::parse(mirrored.output)["medal_times_s"]["author"].is_null());
    EXPECT_TRUE(mentions(mirrored.errors, "a.toml:2:14: warning: the author's lap is retired"));

    const Outcome typed = runHairpin({"check", folder.write("b.toml", "author_lap = 12.5\n" + std::string(kKidney))});
    EXPECT_EQ(typed.status, 0);
    EXPECT_TRUE(mentions(typed.errors, "b.toml:1:14: warning: 'author_lap' is ignored"));
}

TEST(CheckCommand, GoesOnAfterABrokenTrackWhoseNameIsNotUtf8) {
    const ScratchFolder folder;
    const Outcome outcome =
        runHairpin({"check", "--json", folder.path() / "absent\xFF.toml", folder.write("a.toml", kStraightStage)});
    EXPECT_EQ(outcome.status, 1);
    const std::size_t lineEnd = outcome.output.find('\n');
    EXPECT_EQ(nlohmann::json::parse(outcome.output.substr(0, lineEnd))["ok"], false);
    EXPECT_EQ(nlohmann::json::parse(outcome.output.substr(lineEnd))["ok"], true);
}

TEST(TrackArgument, FindsACustomLevelByNameInAnyCaseAndPrefersToml) {
    const ScratchFolder data;
    data.write("hairpin/levels/My Stage.CSV", "0,0\n0,300");
    const std::vector<std::string> environment{"XDG_DATA_HOME=" + data.path().string()};
    EXPECT_TRUE(mentions(runHairpin({"check", "my stage"}, environment).output, "300 m stage"));
    data.write("hairpin/levels/My Stage.toml", kStraightStage);
    EXPECT_TRUE(mentions(runHairpin({"check", "My Stage"}, environment).output, "200 m stage"));
    EXPECT_TRUE(mentions(runHairpin({"check", "My Stgae"}, environment).errors, "did you mean 'My Stage'?"));
}

TEST(TrackArgument, ContradictoryOrSenselessFlagsAreWrongUsage) {
    EXPECT_EQ(runHairpin({"segments", "a.csv", "--open", "--closed"}).status, 2);
    EXPECT_EQ(runHairpin({"segments", "a.csv", "--scale", "0"}).status, 2);
    EXPECT_EQ(runHairpin({"segments", "a.csv", "--scale", "nan"}).status, 2);
    EXPECT_EQ(runHairpin({"segments"}).status, 2);
}

TEST(SegmentsCommand, PrintsOneRowForEachSegment) {
    const ScratchFolder folder;
    const Outcome outcome = runHairpin({"segments", folder.write("a.toml", kStraightStage), "--scale", "2"});
    EXPECT_EQ(outcome.status, 0);
    EXPECT_TRUE(outcome.output.starts_with("s,x,y,height,width,curvature\n"));
    EXPECT_EQ(std::count(outcome.output.begin(), outcome.output.end(), '\n'), 401);
    EXPECT_TRUE(mentions(outcome.output, "\n200.000000,0.000000,200.000000,10.000000,12.000000,"));
}

TEST(SegmentsCommand, AllAddsTheBankTheEdgesAndTheLand) {
    const ScratchFolder folder;
    const Outcome outcome = runHairpin({"segments", "--all", folder.write("a.toml", R"(closed = false
bends = [{ hold = 300 }, { hold = 300, bank = 10 }, { hold = 300 }]
sections = [{ from = 1, to = 2, left = "hillside", right = "drop" }]
)")});
    EXPECT_TRUE(
        outcome.output.starts_with("s,x,y,height,width,curvature,bank,structure,left,right,land_left,land_right\n"));
    const std::string words = ",10.000,road,hillside,drop,";
    const std::size_t at = outcome.output.find(words, outcome.output.find("\n450.000000,"));
    ASSERT_NE(at, std::string::npos);
    const std::string land = outcome.output.substr(at + words.size());
    EXPECT_GT(std::stod(land), 10);
    EXPECT_LT(std::stod(land.substr(land.find(',') + 1)), -10);
}

}  // namespace
}  // namespace hairpin::testing
