#include "game/share/track_code.hpp"

#include <gtest/gtest.h>

#include "game/content/folders.hpp"
#include "game/content/level.hpp"
#include "game/content/level_files.hpp"
#include "road/build/build_road.hpp"
#include "tests/fuzz/share/forgery.hpp"

namespace hairpin::share {
namespace {

road::Track codedTrack() {
    return {.name = "Côte «d'or»", .closed = false, .bends = {{.hold = 300.125}, {.hold = 90, .radius = -77.7}}};
}

std::string codeOf(const road::Track& track) {
    road::Diagnostics diagnostics;
    return trackCode(track, diagnostics).value_or("");
}

/// The track's text, or else the error.
std::string pasted(std::string_view text) {
    road::Diagnostics diagnostics;
    const auto track = readTrackCode(text, diagnostics);
    return track ? tomlWithoutLap(*track) : diagnostics.firstError().value().message;
}

TEST(TrackCode, EveryBuiltInLevelKeepsItsRoad) {
    const auto files = content::levelFilesUnder(content::builtInLevelsFolder());
    ASSERT_FALSE(files.empty());
    for (const content::LevelFile& file : files) {
        road::Diagnostics diagnostics;
        const auto level = content::loadLevel(file.file, diagnostics);
        const road::Track track = readTrackCode(codeOf(level->track), diagnostics).value();
        EXPECT_EQ(road::buildRoad(track, diagnostics).value().hash, level->road.hash) << file.id;
    }
}

TEST(TrackCode, SurvivesWrappingAndQuoting) {
    const std::string code = codeOf(codedTrack());
    for (const char* lineBreak : {"\n", "\r\n> > ", " \n| ", "=\r\n", "\u200b", "\u00ad\n", "\u00a0"}) {
        for (const std::size_t width : {5, 72}) {
            std::string message = "Subject: " + code.substr(0, 30) + "…\nTry my HAIRPIN track - “```";
            for (std::size_t at = 0; at < code.size(); at += width) message += code.substr(at, width) + lineBreak;
            EXPECT_EQ(pasted(message + "```”\n-- \nAda"), tomlWithoutLap(codedTrack()));
        }
    }
}

TEST(TrackCode, OneThatIsCutOrChangedSaysSo) {
    const std::string code = codeOf(codedTrack());
    for (std::size_t cut = 9; cut < code.size() - 4; ++cut) {
        EXPECT_NE(pasted(code.substr(0, cut) + "\n-- \nAda").find("cut off"), std::string::npos) << cut;
        EXPECT_NE(pasted(code.substr(cut)).find("cut off"), std::string::npos) << cut;
        EXPECT_NE(pasted(std::string(code).erase(cut, 1)).find("missing or changed"), std::string::npos) << cut;
    }
    EXPECT_NE(pasted("HAIRPIN1-END").find("cut off"), std::string::npos);
    EXPECT_NE(pasted("").find("not a track code"), std::string::npos);
    EXPECT_NE(pasted("HAIRPIN2-abc-END").find("newer version"), std::string::npos);
}

TEST(TrackCode, LeavesOutTheAuthorsLap) {
    road::Track track = codedTrack();
    track.authorLap = "abcdefgh";
    EXPECT_EQ(codeOf(track), codeOf(codedTrack()));
}

TEST(TrackCode, NeverHoldsAThemeFileOrUnpacksWithoutEnd) {
    road::Track track = codedTrack();
    track.sections.push_back({.range = {0, 1}, .theme = "dusk.toml"});
    EXPECT_EQ(codeOf(track), "");
    EXPECT_NE(pasted(testing::forgedCode(tomlWithoutLap(track))).find("theme file"), std::string::npos);
    const std::string padded = tomlWithoutLap(codedTrack()) + std::string(1U << 20U, ' ');
    EXPECT_NE(pasted(testing::forgedCode(padded)).find("ask for it again"), std::string::npos);
}

}  // namespace
}  // namespace hairpin::share
