#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>

#include "tests/support/sample_tracks.hpp"

namespace hairpin::road {
namespace {

using namespace hairpin::testing;

std::vector<Prop> propsOf(const Road& road, PropRole role) {
    std::vector<Prop> props = road.props;
    std::erase_if(props, [role](const Prop& prop) { return prop.role != role; });
    return props;
}

/// A kilometre of straight road in one style, with no checkpoint until near its end.
Track styledStraight(RunStyle style) {
    Track track = straightTrack(10);
    track.scenery = {{.range = {0, 10}, .run = style}};
    track.checkpoints = {{9.8}};
    return track;
}

int countBetween(const Road& road, PropRole role, double from, double to, double side) {
    return static_cast<int>(std::count_if(road.props.begin(), road.props.end(), [&](const Prop& prop) {
        return prop.role == role && prop.distance >= from && prop.distance < to && sign(prop.offset) == side;
    }));
}

TEST(Props, EachStyleHasItsPattern) {
    const Road avenue = built(styledStraight(RunStyle::Avenue));
    EXPECT_EQ(countBetween(avenue, PropRole::RunProp, 100, 900, -1), 50);
    EXPECT_EQ(countBetween(avenue, PropRole::RunProp, 100, 900, 1), 50);
    for (const Prop& tree : propsOf(avenue, PropRole::RunProp)) EXPECT_EQ(std::abs(tree.offset), 10);

    const Road clearing = built(styledStraight(RunStyle::Clearing));
    EXPECT_TRUE(propsOf(clearing, PropRole::RunProp).empty());
    EXPECT_GE(propsOf(clearing, PropRole::Billboard).size(), 10U);

    const Road arches = built(styledStraight(RunStyle::Arches));
    EXPECT_EQ(countBetween(arches, PropRole::Arch, 100, 700, 0), 20);
    EXPECT_EQ(countBetween(arches, PropRole::Foot, 100, 700, 1), 20);
}

TEST(Props, AreInOrderOffTheRoadAndApart) {
    for (int seed = 0; seed < 20; ++seed) {
        const Road road = built(randomLoop(seed));
        ASSERT_GT(road.props.size(), 100U);
        for (auto prop = road.props.begin(); prop != road.props.end(); ++prop) {
            ASSERT_TRUE(prop->distance >= 0 && prop->distance <= road.length());
            if (prop->radius > 0) {
                ASSERT_GT(std::abs(prop->offset) - prop->radius, road.widthAt(prop->distance) / 2 + 1);
            }
            for (auto other = prop + 1; other != road.props.end() && other->distance < prop->distance + 5; ++other) {
                const Vec2 apart{other->distance - prop->distance, other->offset - prop->offset};
                ASSERT_GE(apart.x, 0);
                ASSERT_GT(length(apart), prop->radius + other->radius) << seed << " at " << prop->distance;
            }
        }
    }
}

TEST(Props, NothingSolidWaitsOutsideAHardBend) {
    for (int seed = 0; seed < 20; ++seed) {
        const Road road = built(randomLoop(seed));
        for (const Prop& prop : road.props) {
            for (int back = 0; prop.radius > 0 && back < 40; ++back) {
                ASSERT_LT(road.curvatureAt(prop.distance - back) * -sign(prop.offset), 1 / 110.0) << seed;
            }
        }
    }
}

TEST(Props, RespectWaterTunnelsAndWalls) {
    Track track = styledStraight(RunStyle::Avenue);
    track.sections = {{.range = {1, 3}, .left = Edge::Water},
                      {.range = {3, 5}, .structure = Structure::Tunnel},
                      {.range = {5, 7}, .right = Edge::Barrier}};
    const Road road = built(track);
    EXPECT_EQ(countBetween(road, PropRole::RunProp, 100, 500, -1), 0);
    EXPECT_GT(countBetween(road, PropRole::RunProp, 100, 300, 1), 10);
    EXPECT_EQ(countBetween(road, PropRole::RunProp, 300, 500, 1), 0);
    EXPECT_GT(countBetween(road, PropRole::RunProp, 500, 700, 1), 10);
    for (const Prop& tree : propsOf(road, PropRole::RunProp)) {
        EXPECT_EQ(tree.radius == 0, tree.offset > 0 && tree.distance >= 500 && tree.distance < 700);
    }
}

TEST(Props, OnlySignsStandBesideADropAHillsideOrAQuay) {
    for (const Edge edge : {Edge::Drop, Edge::Hillside, Edge::Quay}) {
        Track track = trackOfBends({{.hold = 2000}, {.hold = 100, .radius = 40}, {.hold = 2000}});
        track.sections = {{.range = {0, 3}, .left = edge}};
        const Road road = built(track);
        EXPECT_GT(countBetween(road, PropRole::RunProp, 0, 4100, 1), 10);
        EXPECT_GT(countBetween(road, PropRole::Chevron, 0, 4100, -1), 5);
        for (const Prop& prop : road.props)
            EXPECT_TRUE(prop.offset >= 0 || prop.role == PropRole::Chevron || prop.role == PropRole::Board);
    }
}

TEST(Signs, AnnounceACornerFromItsOutside) {
    Track track = trackOfBends({{.hold = 400},
                                {.hold = 100, .radius = 40},
                                {.hold = 90},
                                {.hold = 100, .radius = -70},
                                {.hold = 300},
                                {.hold = 100, .radius = 140},
                                {.hold = 200, .radius = -170}});
    track.sections = {{.range = {2.5, 4}, .right = Edge::Barrier}};
    const Road road = built(track);
    std::vector<std::array<double, 3>> boards;
    for (const Prop& board : propsOf(road, PropRole::Board))
        boards.push_back({board.distance, board.offset, 1.0 * board.index});
    EXPECT_EQ(boards, (decltype(boards){{250, -8.5, 150}, {300, -8.5, 100}, {350, -8.5, 50}, {540, 8.5, 50}}));

    EXPECT_GT(countBetween(road, PropRole::Chevron, 370, 400, -1), 0);
    EXPECT_GT(countBetween(road, PropRole::Chevron, 400, 500, -1), countBetween(road, PropRole::Chevron, 590, 690, 1));
    EXPECT_GT(countBetween(road, PropRole::Chevron, 590, 690, 1), countBetween(road, PropRole::Chevron, 990, 1090, -1));
    EXPECT_EQ(countBetween(road, PropRole::Chevron, 700, 1300, 1), 0);
    for (const Prop& chevron : propsOf(road, PropRole::Chevron)) {
        EXPECT_EQ(chevron.radius, 0);
        EXPECT_EQ(chevron.offset, chevron.offset > 0 ? 6 + kWallGap : -8.5);
        const double side = sign(chevron.offset);
        EXPECT_EQ(countBetween(road, PropRole::RunProp, chevron.distance - 12, chevron.distance + 2, side), 0);
    }
}

TEST(Signs, GantriesMarkTheTimingLines) {
    Track track = straightTrack(6);
    const Road stage = built(track);
    EXPECT_EQ(propsOf(stage, PropRole::Start).at(0).distance, 0);
    EXPECT_EQ(propsOf(stage, PropRole::Checkpoint).at(1).distance, 400);
    EXPECT_EQ(propsOf(stage, PropRole::Finish).at(0).distance, 600);
    EXPECT_EQ(countBetween(stage, PropRole::Foot, 600, 601, -1), 1);
    track.closed = true;
    EXPECT_TRUE(propsOf(built(track), PropRole::Finish).empty());
}

TEST(SceneryRules, AddReplaceAndClear) {
    Track track = styledStraight(RunStyle::Avenue);
    track.scenery.push_back({.range = {1, 2}, .side = Side::Left, .kind = "hut", .every = 50, .offset = 6, .solid = 2});
    track.scenery.push_back({.range = {3, 4}, .action = SceneryAction::Replace, .side = Side::Right, .kind = "palm"});
    track.scenery.push_back({.range = {5, 10}, .action = SceneryAction::Clear});
    track.scenery.push_back({.range = {6, 6}, .side = Side::Over, .kind = "banner"});
    const Road road = built(track);

    const Prop hut = propsOf(road, PropRole::Authored).at(0);
    EXPECT_EQ((std::array{hut.distance, hut.offset, hut.radius, 1.0 * hut.index}),
              (std::array{100.0, -12.0, 2.0, 1.0}));
    EXPECT_EQ(countBetween(road, PropRole::Authored, 0, 1000, -1), 3);
    EXPECT_GT(countBetween(road, PropRole::RunProp, 100, 200, -1), 0);

    EXPECT_EQ(countBetween(road, PropRole::Authored, 300, 401, 1), 6);
    EXPECT_EQ(countBetween(road, PropRole::RunProp, 300, 400, 1), 0);
    EXPECT_GT(countBetween(road, PropRole::RunProp, 300, 400, -1), 0);

    EXPECT_LT(propsOf(road, PropRole::RunProp).back().distance, 500);
    EXPECT_EQ(propsOf(road, PropRole::Checkpoint).size(), 1U);
    EXPECT_EQ(countBetween(road, PropRole::Authored, 600, 601, 0), 1);
    EXPECT_EQ(countBetween(road, PropRole::Foot, 600, 601, 1), 1);
}

TEST(SceneryRules, ARowAllRoundALoopDoesNotDoubleUp) {
    Track track = straightTrack(4);
    track.closed = true;
    track.scenery = {{.range = {0, 4}, .side = Side::Left, .kind = "palm", .every = 100}};
    EXPECT_EQ(propsOf(built(track), PropRole::Authored).size(), 4U);
}

}  // namespace
}  // namespace hairpin::road
