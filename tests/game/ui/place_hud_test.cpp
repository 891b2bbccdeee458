#include "game/ui/place_hud.hpp"

#include <gtest/gtest.h>

#include "tests/support/sample_tracks.hpp"

namespace hairpin::ui {
namespace {

TEST(PlaceHud, NamesEachPlaceForAWhileAsTheCarReachesIt) {
    road::Track track = testing::straightTrack(10);
    track.names = {{5, "Mill Corner"}, {2, "Quarry"}};
    const content::Level level{"", track, testing::built(track)};
    PlaceHud hud(level);
    EXPECT_EQ(hud.nameFor(150, 1), "");
    EXPECT_EQ(hud.nameFor(210, 2), "Quarry");
    EXPECT_EQ(hud.nameFor(400, 9), "");
    EXPECT_EQ(hud.nameFor(510, 10), "Mill Corner");
    EXPECT_EQ(hud.nameFor(450, 8), "Quarry") << "after a rewind";
}

}  // namespace
}  // namespace hairpin::ui
