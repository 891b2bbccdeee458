#include "game/screens/thrift.hpp"

#include <gtest/gtest.h>

namespace hairpin::screens {
namespace {

/// Ten minutes on a machine with that load at full cost. Returns how often the picture changed.
int run(Thrift& thrift, double load, bool mayCoarsen = true) {
    int changes = 0;
    for (int frame = 0; frame < 36'000; ++frame) {
        const std::string before = thrift.describe(600);
        const double hitch = frame % 20 == 0 ? 9 : 1;
        thrift.noteFrame(hitch * load * (0.6 + thrift.drawDistance(600) / 1500.0) * (thrift.coarse() ? 0.5 : 1),
                         mayCoarsen);
        changes += thrift.describe(600) != before ? 1 : 0;
    }
    return changes;
}

TEST(Thrift, GivesUpOnlyWhatItMustAndTakesItBack) {
    Thrift thrift;
    EXPECT_EQ(run(thrift, 0.95), 0);
    EXPECT_EQ(run(thrift, 1.05), 1);
    EXPECT_EQ(thrift.describe(600), "450 m");
    EXPECT_EQ(thrift.describe(400), "");
    EXPECT_EQ(run(thrift, 1.8), 2);
    EXPECT_EQ(thrift.describe(600), "half size, 450 m");
    run(thrift, 1.8, false);
    EXPECT_EQ(thrift.describe(600), "300 m");
    run(thrift, 0.5);
    EXPECT_EQ(thrift.describe(600), "");
}

}  // namespace
}  // namespace hairpin::screens
