#include "game/input/menu_reader.hpp"

#include <gtest/gtest.h>

#include "tests/support/events.hpp"

namespace hairpin::input {
namespace {

using namespace hairpin::testing;

TEST(MenuReader, AHeldDirectionRepeatsAfterAPauseUntilReleasedOrReset) {
    MenuReader reader;
    EXPECT_EQ(reader.handle(keyDown(Key::S)), MenuKey::Down);
    EXPECT_EQ(reader.update(0.2), std::nullopt);
    EXPECT_EQ(reader.update(0.2), MenuKey::Down);
    EXPECT_EQ(reader.update(0.1), MenuKey::Down);
    reader.handle(keyUp(Key::S));
    EXPECT_EQ(reader.update(1), std::nullopt);
    reader.handle(keyDown(Key::Up));
    reader.reset();
    EXPECT_EQ(reader.update(1), std::nullopt);
}

TEST(MenuReader, AcceptingNeverRepeats) {
    MenuReader reader;
    reader.handle(keyDown(Key::Down));
    EXPECT_EQ(reader.handle(keyDown(Key::Enter)), MenuKey::Accept);
    EXPECT_EQ(reader.update(1), std::nullopt);
}

TEST(MenuReader, ATremblingStickMovesOnce) {
    MenuReader reader;
    EXPECT_EQ(reader.handle(stickAt(Axis::Y, -0.65F, 2)), MenuKey::Up);
    for (const float value : {-0.55F, -0.65F, -1.0F, -0.1F})
        EXPECT_EQ(reader.handle(stickAt(Axis::Y, value, 2)), std::nullopt);
    EXPECT_EQ(reader.update(1), std::nullopt);
    EXPECT_EQ(reader.handle(stickAt(Axis::Y, -0.65F, 2)), MenuKey::Up);
}

}  // namespace
}  // namespace hairpin::input
