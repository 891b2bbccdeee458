#include "game/input/controls.hpp"

#include <gtest/gtest.h>

namespace hairpin::input {
namespace {

const Bindings kDefaults;

TEST(Controls, ArrowsAndLettersBothDrive) {
    for (const auto& [throttle, left] : {std::pair(Key::Up, Key::Left), std::pair(Key::W, Key::A)}) {
        Controls controls(kDefaults, 1);
        controls.handle({EventKind::KeyDown, throttle});
        controls.handle({EventKind::KeyDown, left});
        EXPECT_EQ(controls.take(0), sim::Input({.steer = -1, .throttle = 1}));
    }
}

TEST(Controls, ATapBetweenTwoTicksCountsOnce) {
    Controls controls(kDefaults, 1);
    controls.handle({EventKind::KeyDown, Key::Space});
    controls.handle({EventKind::KeyUp, Key::Space});
    EXPECT_TRUE(controls.take(0).boost());
    EXPECT_FALSE(controls.take(0).boost());
}

TEST(Controls, LosingFocusReleasesEverything) {
    Controls controls(kDefaults, 1);
    controls.handle({EventKind::KeyDown, Key::Up});
    controls.handle({EventKind::FocusLost});
    EXPECT_EQ(controls.take(0), sim::Input());
}

}  // namespace
}  // namespace hairpin::input
