#include <gtest/gtest.h>

#include <filesystem>
#include <string>
#include <vector>

#include "game/cli/race_outputs.hpp"
#include "game/gfx/png.hpp"
#include "game/replay/replay_file.hpp"
#include "tests/game/replay/recordings.hpp"
#include "tests/support/process.hpp"
#include "tests/support/project_paths.hpp"
#include "tests/support/track_reading.hpp"

namespace hairpin::cli {
namespace {

namespace fs = std::filesystem;
using testing::mentions;
using testing::runHairpin;

class Outputs : public ::testing::Test {
protected:
    static constexpr const char* kTrack = "closed = false\nbends = [{ hold = 200 }]\n";

    std::string path(const char* name) const { return (folder.path() / name).string(); }
    /// Every command that takes a track and writes a file, as far as that file's name.
    std::vector<std::vector<std::string>> writers() const {
        return {{"shot", track, "-o"},
                {"map", track, "-o"},
                {"simulate", track, "--record"},
                {"play", track, "--record"},
                {"play", track, "--telemetry"}};
    }
    static testing::Outcome runWith(std::vector<std::string> command, const std::vector<std::string>& rest) {
        command.insert(command.end(), rest.begin(), rest.end());
        return runHairpin(command);
    }

    testing::ScratchFolder folder;
    std::string track = folder.write("a.toml", kTrack);
};

TEST_F(Outputs, AnInputIsNeverReplacedByAnyNameOrWithForce) {
    fs::create_symlink(track, path("link.svg"));
    fs::create_hard_link(track, path("twin.svg"));
    for (const auto& command : writers()) {
        EXPECT_NE(runWith(command, {track, "--force"}).status, 0);
        for (const char* name : {"link.svg", "twin.svg"}) {
            const testing::Outcome outcome = runWith(command, {path(name), "--force"});
            EXPECT_EQ(outcome.status, 1);
            EXPECT_TRUE(mentions(outcome.errors, "never replaces it")) << command[0];
        }
    }
    EXPECT_TRUE(mentions(runHairpin({"import", track, "-o", track, "--force"}).errors, "never replaces it"));
    EXPECT_EQ(folder.read("a.toml"), kTrack);
}

TEST_F(Outputs, ThemesStagesGhostsAndOtherOutputsCountAsInUse) {
    folder.write("cow.png", gfx::encodePng({1, 1, {gfx::kWhite}}));
    folder.write("farm.toml", "base = 'coast'\nsprite = [{ kind = 'cow', file = 'cow.png', height = 2 }]");
    folder.write("b.toml", std::string("theme = 'farm.toml'\n") + kTrack);
    folder.write("tour.toml", "stages = [{ track = 'b.toml' }]");
    for (const std::vector<std::string>& command :
         std::vector<std::vector<std::string>>{{"shot", path("tour.toml"), "-o", path("cow.png")},
                                               {"simulate", path("tour.toml"), "--record", path("b.toml")},
                                               {"play", track, "--ghost", path("g"), "--record", path("g")},
                                               {"play", track, "--telemetry", path("g"), "--record", path("g")}}) {
        EXPECT_TRUE(mentions(runWith(command, {"--force"}).errors, "never replaces it")) << command.back();
    }
}

TEST_F(Outputs, SomeoneElsesFileAndABadPathAreRefusedBeforeTheWork) {
    const std::string drawing =
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<svg xmlns=\"http://www.w3.org/2000/svg\"/>";
    folder.write("mine.svg", drawing);
    for (const auto& command : writers()) {
        EXPECT_TRUE(mentions(runWith(command, {path("mine.svg")}).errors, "replace it with --force")) << command[0];
        const testing::Outcome lost = runWith(command, {path("missing/a.svg")});
        EXPECT_EQ(lost.status, 1);
        EXPECT_TRUE(mentions(lost.errors, "no such folder")) << command[0];
    }
    EXPECT_EQ(folder.read("mine.svg"), drawing);
}

TEST_F(Outputs, ACommandCanBeRepeatedAndForceReplacesAnotherKind) {
    for (int time = 0; time < 2; ++time) {
        EXPECT_EQ(runHairpin({"map", track, "-o", path("out")}).status, 0);
        EXPECT_EQ(runHairpin({"simulate", track, "--record", path("race")}).status, 0);
    }
    EXPECT_EQ(runHairpin({"simulate", track, "--record", path("out")}).status, 1);
    EXPECT_EQ(runHairpin({"simulate", track, "--record", path("out"), "--force"}).status, 0);
    EXPECT_EQ(folder.read("out"), folder.read("race"));
}

TEST_F(Outputs, AFailedWriteKeepsTheOldFileAndNoDraftStays) {
    ASSERT_EQ(runHairpin({"map", track, "-o", path("out")}).status, 0);
    const std::string old = folder.read("out");
    folder.write(".hairpin-2147483646-0.tmp", "of a program that was killed");
    const testing::Outcome outcome = testing::run(
        {"/bin/sh", "-c", R"(ulimit -f 1; exec "$0" map palm-bay -o "$1")", testing::gameExecutable(), path("out")});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_EQ(folder.read("out"), old);
    EXPECT_EQ(std::distance(fs::directory_iterator(folder.path()), {}), 2);
}

TEST_F(Outputs, ARecordingKeepsAFinishedRaceOverAnyGoThatIsGivenUp) {
    BestRecording recording(OutputFile(path("race"), OutputKind::Replay, false, {}));
    const auto keptAfter = [&](int ticks, bool finished) {
        recording.offer(testing::Recording().runTo(ticks), finished);
        road::Diagnostics ignored;
        return replay::readReplay(path("race"), ignored).value().ticks;
    };
    EXPECT_FALSE(recording.close());
    EXPECT_EQ(keptAfter(500, false), 500);
    EXPECT_EQ(keptAfter(20, false), 500);
    EXPECT_EQ(keptAfter(300, true), 300);
    EXPECT_EQ(keptAfter(900, false), 300);
    EXPECT_EQ(keptAfter(200, true), 200);
    EXPECT_TRUE(recording.close());
}

TEST(UserFolders, AreAbsoluteWhateverHomeIs) {
    for (const char* home : {"HOME=", "HOME=here"}) {
        EXPECT_TRUE(mentions(runHairpin({"levels"}, {home, "XDG_DATA_HOME="}).output, "own levels in /"));
    }
}

}  // namespace
}  // namespace hairpin::cli
