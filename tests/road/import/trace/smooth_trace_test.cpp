#include <numbers>

#include "road/build/build_road.hpp"
#include "road/import/point_line.hpp"
#include "road/math/random.hpp"
#include "tests/support/track_reading.hpp"

namespace hairpin::road {
namespace {

/// Near latitude 0, longitude 10.
Vec2 degreesAt(Vec2 metres) {
    return {10 + metres.x / 111'319.5, metres.y / 110'574.3};
}

Road roadAlong(std::vector<Waypoint> fixes) {
    for (Waypoint& fix : fixes) fix.position = degreesAt(fix.position);
    Diagnostics diagnostics;
    const auto track = trackFromLine({std::move(fixes), true, "", LineOrigin::Recorded}, {}, diagnostics);
    std::optional<Road> road = track ? buildRoad(*track, diagnostics) : std::nullopt;
    if (!road) throw std::runtime_error(testing::messagesOf(diagnostics));
    return *road;
}

Road trueRoad(bool closed) {
    const auto reading = testing::readTrackText(
        "points = [[0, 0, 0], [0, 400, 12], [150, 560], [420, 500, 30], [450, 440], [300, 330], [330, 200, 20],"
        "[600, 100], [560, -120, 5], [200, -160]]",
        "a.toml", {.closed = closed});
    Diagnostics diagnostics;
    return buildRoad(reading.good(), diagnostics).value();
}

/// What a cheap receiver makes of a journey along the road, with stops, turning back and wrong turns.
class Journey {
public:
    Journey(const Road& road, int seed, int stride) : road_(road), random_(seed) {
        for (int at = 0; at < road.count(); at += stride) {
            record(at);
            const int event = at > 150 && at < road.count() - 150 ? random_.below(2400 / stride) : -1;
            if (event == 0 || event == 1) {
                for (int i = random_.below(300); i > 0; --i) record(at);
            }
            for (int gone = stride; gone < 160 && (event == 2 || event == 3); gone += stride) {
                const int away = std::min(gone, 160 - gone);
                const Vec2 ahead = road.segment(at + 1).position - road.segment(at).position;
                record(event == 2 ? at - away : at, Vec2{ahead.y, -ahead.x} * (event == 3 ? away : 0));
            }
            if (event == 4) record(at, {random_.between(80, 3000), 90});
        }
    }

    std::vector<Waypoint> fixes;

private:
    void record(int at, Vec2 aside = {}) {
        const auto noise = [&](double size) {
            return Vec2{random_.between(-size, size), random_.between(-size, size)};
        };
        drift_ = drift_ * 0.95 + noise(1);
        const double height = road_.segment(at).height + random_.between(-5, 5) + (random_.chance(0.01) ? 200 : 0);
        fixes.push_back({road_.segment(at).position + aside + drift_ + noise(4), height});
    }

    const Road& road_;
    Random random_;
    Vec2 drift_;
};

void expectDrivable(const Road& road) {
    double curvature = 0;
    double slope = 0;
    for (int i = 1; i < road.count(); ++i) {
        curvature = std::max<double>(curvature, std::abs(road.segment(i).curvature));
        slope = std::max<double>(slope, std::abs(road.segment(i).height - road.segment(i - 1).height));
    }
    EXPECT_GT(1 / curvature, 9);
    EXPECT_LT(slope, 0.17);
}

double totalTurning(const Road& road) {
    double radians = 0;
    for (const Segment& segment : road.segments) radians += std::abs(segment.curvature) * road.segmentLength;
    return radians;
}

TEST(SmoothTrace, RecoversTheRoadFromNoisyJourneys) {
    for (int seed = 0; seed < 48; ++seed) {
        SCOPED_TRACE(seed);
        const Road truth = trueRoad(seed % 2 == 0);
        const Road road = roadAlong(Journey(truth, seed, std::array{1, 5, 14}[seed % 3]).fixes);
        expectDrivable(road);
        EXPECT_EQ(road.closed, truth.closed);
        EXPECT_NEAR(road.length() / truth.length(), 1, 0.03);
        EXPECT_LT(totalTurning(road), 2 * totalTurning(truth));
    }
}

TEST(SmoothTrace, KeepsTheSizeOfACleanCircle) {
    for (const double radius : {25.0, 60.0, 500.0}) {
        std::vector<Waypoint> fixes;
        for (int i = 0; i <= 40; ++i) {
            const double angle = i * std::numbers::pi / 20;
            fixes.push_back({Vec2{std::cos(angle), std::sin(angle)} * radius});
        }
        EXPECT_NEAR(roadAlong(fixes).length() / (2 * std::numbers::pi), radius, 2);
    }
}

TEST(SmoothTrace, TurnsRoundAtTheEndOfALongJourneyThereAndBack) {
    std::vector<Waypoint> fixes;
    for (int gone = 0; gone <= 2400; gone += 10) fixes.push_back({{0, 1500.0 - std::abs(1500 - gone)}});
    const Road road = roadAlong(fixes);
    expectDrivable(road);
    EXPECT_NEAR(road.length(), 2400, 100);
}

TEST(SmoothTrace, DropsAFirstFixFromTheOtherSideOfTheWorld) {
    std::vector<Waypoint> fixes{{{-9e6, 4e6}}};
    for (int gone = 0; gone <= 300; gone += 10) fixes.push_back({{0, 1.0 * gone}});
    EXPECT_NEAR(roadAlong(fixes).length(), 300, 1);
}

}  // namespace
}  // namespace hairpin::road
