#include "game/screens/race/prompt_banner.hpp"

#include <gtest/gtest.h>

#include "tests/support/sample_tracks.hpp"

namespace hairpin::screens {
namespace {

TEST(PromptBanner, ShowsEachPromptForAWhileWithThePlayersKeys) {
    road::Track track = testing::straightTrack(9);
    track.prompts = {{3, "Press {boost} {here}"}, {0, "Welcome"}};
    input::Bindings bindings;
    bindings.solo[input::Action::Boost] = {input::Key::B, input::Key::Unknown};
    PromptBanner banner({"", track, testing::built(track)},
                        [&](input::Action action) { return bindings.describe(action, 0, 1); });
    banner.update(-9, 0);
    EXPECT_EQ(banner.showing(), "Welcome");
    banner.update(299, 6);
    EXPECT_EQ(banner.showing(), "");
    banner.update(301, 6.1);
    EXPECT_EQ(banner.showing(), "Press [B] {here}");
}

}  // namespace
}  // namespace hairpin::screens
