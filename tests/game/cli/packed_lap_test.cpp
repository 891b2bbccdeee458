#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "game/save/profile.hpp"
#include "tests/support/authored_track.hpp"
#include "tests/support/process.hpp"

namespace hairpin::testing {
namespace {

/// Returns the lap's time.
double setRecordIn(const ScratchFolder& home, ai::DriverKind driver) {
    const auto level = levelOf(kKidney);
    replay::Replay race = recordedLap(*level, driver);
    const replay::Ghost ghost = replay::Ghost::ofBestLap(race).value();
    save::Profile(home.path() / "data/hairpin", home.path() / "config/hairpin")
        .submitLap(*level, {ghost.lapTime(), ghost.splits(), "wedge", "Player"}, [&] { return race; });
    return ghost.lapTime();
}

/// The author's time that a second profile finds, with no warning, once it has installed the pack.
nlohmann::json authorTimeAfterPacking(const ScratchFolder& packer, const std::string& track) {
    const ScratchFolder other;
    const std::string pack = other.path() / "kidney.hairpin";
    EXPECT_EQ(runHairpin({"pack", track, "-o", pack}, userFoldersIn(packer)).status, 0);
    EXPECT_EQ(runHairpin({"install", pack}, userFoldersIn(other)).status, 0);
    const Outcome checked = runHairpin({"check", "kidney", "--json"}, userFoldersIn(other));
    EXPECT_EQ(checked.errors, "");
    return nlohmann::json::parse(checked.output)["medal_times_s"]["author"];
}

TEST(PackedLap, IsThePackersBestUnlessAnotherAuthorsIsThere) {
    const ScratchFolder ada;
    const std::string retired = "# Mine\r\n  author_lap = 'old' # a note\r\n" + std::string(kKidney);
    EXPECT_TRUE(authorTimeAfterPacking(ada, ada.write("kidney.toml", retired)).is_null());

    const double seconds = setRecordIn(ada, ai::DriverKind::Ai);
    for (const std::string& text : {retired, "\xEF\xBB\xBF" + std::string(kKidney)}) {
        EXPECT_EQ(authorTimeAfterPacking(ada, ada.write("kidney.toml", text)), seconds);
        EXPECT_EQ(ada.read("kidney.toml"), text);
    }

    const replay::LapClaim theirs = claimOn(kKidney, ai::DriverKind::HandsOff);
    ASSERT_GT(theirs.seconds, seconds);
    EXPECT_EQ(authorTimeAfterPacking(ada, ada.write("kidney.toml", withAuthorLap(kKidney, encodeClaim(theirs)))),
              theirs.seconds);
}

}  // namespace
}  // namespace hairpin::testing
