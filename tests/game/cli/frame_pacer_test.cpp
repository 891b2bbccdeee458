#include "game/cli/frame_pacer.hpp"

#include <gtest/gtest.h>

namespace hairpin::cli {
namespace {

using namespace std::chrono_literals;

TEST(FramePacer, FramesAreEvenWhateverTheirWorkAndASlowOneIsNotMadeUpFor) {
    FramePacer pacer;
    const auto start = pacer.nextDue(FramePacer::Clock::time_point(1h), 50);
    EXPECT_EQ(pacer.nextDue(start + 3ms, 50), start + 20ms);
    EXPECT_EQ(pacer.nextDue(start + 37ms, 50), start + 40ms);
    EXPECT_EQ(pacer.nextDue(start + 150ms, 50), start + 150ms);
    EXPECT_EQ(pacer.nextDue(start + 151ms, 50), start + 170ms);
}

}  // namespace
}  // namespace hairpin::cli
