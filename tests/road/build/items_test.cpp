#include <gtest/gtest.h>

#include "road/build/build_road.hpp"
#include "road/build/route.hpp"
#include "road/track/read_track.hpp"
#include "tests/support/sample_tracks.hpp"
#include "tests/support/track_reading.hpp"

namespace hairpin::road {
namespace {

constexpr std::string_view kStage =
    "closed = false\nbends = [{ hold = 400 }, { hold = 300, radius = 100 }, { hold = 300 }]\n";

Track stageWith(const std::string& more) {
    Diagnostics diagnostics;
    return parseTrack(std::string(kStage) + more, "t.toml", diagnostics).value();
}

std::string problemsWith(const std::string& more) {
    Diagnostics diagnostics("t.toml");
    if (const auto track = parseTrack(std::string(kStage) + more, "t.toml", diagnostics))
        buildRoad(*track, diagnostics);
    return testing::messagesOf(diagnostics);
}

TEST(Items, LieWhereTheyArePutInOrderOfDistance) {
    const Road road = testing::built(stageWith(R"(items = [{ at = 2.5, kind = "oil", offset = -3 },
        { from = 0.25, to = 0.5, kind = "cones", every = 50, width = 60 }])"));
    ASSERT_EQ(road.items.size(), 4U);
    EXPECT_EQ(road.items[1].distance, 150);
    EXPECT_EQ(road.items[1].halfWidth, 6);
    EXPECT_EQ(road.items[3].distance, 850);
    EXPECT_EQ(road.items[3].offset, -3);
    EXPECT_EQ(road.items[3].kind, ItemKind::Oil);
}

TEST(Items, ATokenWithoutAnOffsetIsOnTheInsideAsABendBegins) {
    const Road road =
        testing::built(stageWith(R"(items = [{ at = 1.1, kind = "token" }, { at = 1.5, kind = "ramp" }])"));
    EXPECT_GT(road.items[0].offset, 4);
    EXPECT_EQ(road.items[1].offset, 0);
}

TEST(Items, GoOnAlongARoute) {
    const Track track = stageWith(R"(items = [{ at = 0.5, kind = "ramp" }])");
    const Road stage = testing::built(track);
    const Road road = joinLegs(std::array{Leg{&track, &stage, 1}, Leg{&track, &stage, 0}}).road;
    ASSERT_EQ(road.items.size(), 2U);
    EXPECT_EQ(road.items[1].distance, road.forks[0].end() + 200);
}

TEST(Items, MistakesAreNamed) {
    for (const auto& [items, cause] : {std::pair(R"({ at = 1 })", "kind"),
                                       {R"({ at = 1, kind = "boost" })", "boost-pad"},
                                       {R"({ at = 4, kind = "oil" })", "at = 4 is beyond the last bend"},
                                       {R"({ at = 1, to = 2, kind = "oil" })", "'to' has no use"},
                                       {R"({ at = 1, kind = "oil", offset = 9 })", "beside the road"}}) {
        EXPECT_TRUE(testing::mentions(problemsWith(std::string("items = [") + items + "]"), cause));
    }
    std::string heap = "items = [";
    for (int i = 0; i < 100; ++i) heap += R"({ at = 1, kind = "ramp" },)";
    EXPECT_EQ(problemsWith(heap + "]"), "");
    EXPECT_TRUE(testing::mentions(problemsWith(heap + R"({ at = 1, kind = "ramp" }])"), "100 items within 50 m"));
}

TEST(RoadHash, TakesInEachNewThingThatIsFelt) {
    const std::uint64_t plain = testing::built(stageWith("")).hash;
    EXPECT_EQ(testing::built(stageWith("items = []\noncoming = 0\nbanking = 1")).hash, plain);
    for (const char* more : {"oncoming = 1", "banking = 0", R"(items = [{ at = 1, kind = "token" }])"})
        EXPECT_NE(testing::built(stageWith(more)).hash, plain) << more;
}

}  // namespace
}  // namespace hairpin::road
