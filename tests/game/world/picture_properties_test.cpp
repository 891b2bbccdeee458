#include <gtest/gtest.h>

#include "game/gfx/rasteriser.hpp"
#include "game/world/cameras.hpp"
#include "game/world/garage.hpp"
#include "game/world/world_painter.hpp"
#include "tests/support/rasterise.hpp"
#include "tests/support/scenes.hpp"

namespace hairpin::world {
namespace {

using content::CameraKind;

constexpr gfx::Color kMarker = gfx::rgb(0xff00ff);
constexpr gfx::Rect kWindow{0, 0, 320, 180};
constexpr int kRoads = 12;
constexpr std::array kCameras{CameraKind::Chase, CameraKind::Far, CameraKind::Bumper, CameraKind::Television};

/// Loops, climbs and crossings in turn, with random hills, edges and structures.
road::Track randomRoad(int seed) {
    road::Random random(seed);
    road::Track track = seed % 3 == 0   ? testing::randomLoop(seed)
                        : seed % 3 == 1 ? testing::switchbacks(4, random.between(-0.2, 0.2))
                                        : testing::figureOfEight(seed % 2 * random.between(7, 20));
    if (seed % 3 == 0) {
        for (road::Waypoint& point : track.points) point.height = random.between(0, 60);
    }
    track.theme = themes::builtInThemes()[seed / 2 % themes::builtInThemes().size()];
    track.seed = seed;
    const auto edge = [&] { return static_cast<road::Edge>(random.below(road::kEdgeNames.size())); };
    for (int from = 1; from + 3 < static_cast<int>(track.points.size()); from += 3) {
        road::Section section{.range = {from + 0.0, from + 1.5}, .left = edge(), .right = edge()};
        if (random.below(3) == 0) section.structure = static_cast<road::Structure>(1 + random.below(2));
        track.sections.push_back(section);
    }
    return track;
}

bool farApart(gfx::Color a, gfx::Color b) {
    return std::abs(a.r - b.r) + std::abs(a.g - b.g) + std::abs(a.b - b.b) > 48;
}

/// An edge that moves by one pixel is no change.
int pixelsChanged(const gfx::Texture& a, const gfx::Texture& b) {
    int count = 0;
    for (int at = a.width; at < a.width * (a.height - 1); ++at) {
        const auto differs = [&](int step) { return farApart(a.pixels[at], b.pixels[at + step]); };
        count += differs(0) && differs(-1) && differs(1) && differs(-a.width) && differs(a.width) ? 1 : 0;
    }
    return count;
}

class RandomRoad : public ::testing::TestWithParam<int> {
protected:
    struct Take {
        CameraSubject subject;
        CameraKind camera;
        bool lookingBack;

        friend std::ostream& operator<<(std::ostream& out, const Take& take) {
            return out << "at " << take.subject.distance << ", offset " << take.subject.offset << ", camera "
                       << static_cast<int>(take.camera) << (take.lookingBack ? ", looking back" : "");
        }
    };

    /// Each camera at so many random places.
    std::vector<Take> takes(int places) {
        std::vector<Take> all;
        for (int i = 0; i < places; ++i) {
            const CameraSubject subject{.distance = random_.between(10, scene_->road().length() - 10),
                                        .offset = random_.between(-4, 4),
                                        .speed = 40};
            for (const CameraKind camera : kCameras)
                all.push_back({subject, camera, camera != CameraKind::Television && random_.below(5) == 0});
        }
        return all;
    }

    const gfx::DrawList& paint(const Take& take, double reach = kDefaultReach, std::span<const Vehicle> vehicles = {}) {
        list_.reset(kWindow.width, kWindow.height);
        list_.rect(kWindow, kMarker);
        painter_.paint(list_, kWindow, *scene_,
                       placeCamera(*scene_, take.subject, take.camera, take.lookingBack, {.reach = reach}), {vehicles});
        return list_;
    }

    gfx::Texture picture(const gfx::DrawList& list) { return rasteriser_.paint(list); }
    /// By the game's own rasteriser, and by the rules of a graphics card.
    std::array<gfx::Texture, 2> pictures(const gfx::DrawList& list) {
        return {picture(list), testing::rasterise(list)};
    }

    road::Random random_{static_cast<std::uint64_t>(GetParam())};
    std::shared_ptr<const Scene> scene_ = testing::sceneOf(randomRoad(GetParam()));
    WorldPainter painter_;

private:
    gfx::DrawList list_;
    gfx::Rasteriser rasteriser_;
};

TEST_P(RandomRoad, LeavesNoPixelUnpainted) {
    for (const Take& take : takes(12)) {
        for (const gfx::Texture& each : pictures(paint(take)))
            EXPECT_EQ(std::ranges::count(each.pixels, kMarker), 0) << take;
    }
}

// Whatever a longer view adds is further off than the near road, so it must leave that as it was.
TEST_P(RandomRoad, NothingCoversRoadThatIsNearer) {
    int compared = 0;
    for (const Take& take : takes(5)) {
        const double reach = random_.between(80, 400);
        const std::array whole = pictures(paint(take));
        const std::array near = pictures(paint(take, reach));
        const road::Camera& camera = painter_.view().camera();
        int covered = 0;
        for (int metre = 3; metre < 0.5 * reach; ++metre) {
            for (const double offset : {-3.0, 0.0, 3.0}) {
                const auto at = painter_.onScreen(camera.distance() + camera.facing * metre, offset, 0);
                if (!at || !kWindow.contains(*at + gfx::Point{0, 1}) || at->y < 0) continue;
                for (const std::size_t which : {0, 1}) {
                    const auto pixel = [&](const gfx::Texture& of) {
                        return testing::pixelAt(of, static_cast<int>(at->x), static_cast<int>(at->y + 1));
                    };
                    covered += farApart(pixel(whole[which]), pixel(near[which])) ? 1 : 0;
                    ++compared;
                }
            }
        }
        EXPECT_EQ(covered, 0) << take << ", reach " << reach;
    }
    EXPECT_GT(compared, 2000);
}

// Halving a step towards the greater change leaves nothing of a movement, and all of a pop.
TEST_P(RandomRoad, NothingPops) {
    for (Take take : takes(4)) {
        if (take.camera == CameraKind::Television) continue;
        const auto pictureAt = [&](double distance) {
            take.subject.distance = distance;
            // With one sample to a pixel, since a smooth edge that moves gives shades that its neighbours lack.
            return testing::rasterise(paint(take));
        };
        road::Range step{take.subject.distance, take.subject.distance + 4};
        gfx::Texture before = pictureAt(step.min);
        gfx::Texture after = pictureAt(step.max);
        while (step.max - step.min > 0.002) {
            const double middle = (step.min + step.max) / 2;
            gfx::Texture between = pictureAt(middle);
            const bool early = pixelsChanged(before, between) > pixelsChanged(between, after);
            (early ? step.max : step.min) = middle;
            (early ? after : before) = std::move(between);
        }
        EXPECT_LT(pixelsChanged(before, after), kWindow.width * kWindow.height / 400) << take;
    }
}

TEST_P(RandomRoad, TheCarIsAlwaysInThePicture) {
    Garage garage;
    for (const Take& take : takes(10)) {
        if (placeCamera(*scene_, take.subject, take.camera, take.lookingBack, {}).onBoard) continue;
        Vehicle car{.model = &garage.body("bus"), .distance = take.subject.distance, .offset = take.subject.offset};
        car.look.paint = gfx::kWhite;
        const gfx::Texture white = picture(paint(take, kDefaultReach, {&car, 1}));
        car.look.paint = gfx::kBlack;
        EXPECT_GT(pixelsChanged(white, picture(paint(take, kDefaultReach, {&car, 1}))), 30) << take;
    }
}

INSTANTIATE_TEST_SUITE_P(Seeds, RandomRoad, ::testing::Range(0, kRoads));

}  // namespace
}  // namespace hairpin::world
