#include "game/world/world_painter.hpp"

#include <gtest/gtest.h>

#include "game/gfx/rasteriser.hpp"
#include "game/world/garage.hpp"
#include "tests/support/built_in_levels.hpp"
#include "tests/support/scenes.hpp"

namespace hairpin::world {
namespace {

constexpr gfx::Color kUnpainted = gfx::rgb(0xff00ff);

struct Frame {
    gfx::Texture picture;
    int objects = 0;
};

Frame frameOf(const Scene& scene, double distance, gfx::Point size, std::span<const Vehicle> vehicles = {}) {
    static gfx::Rasteriser rasteriser;
    gfx::DrawList list;
    list.reset(size.x, size.y);
    list.rect(list.bounds(), kUnpainted);
    const int objects = WorldPainter().paint(list, list.bounds(), scene, {.distance = distance}, {vehicles});
    return {rasteriser.paint(list), objects};
}

int pixelsThatDiffer(const gfx::Texture& a, const gfx::Texture& b) {
    int count = 0;
    for (std::size_t i = 0; i < a.pixels.size(); ++i) count += a.pixels[i] != b.pixels[i] ? 1 : 0;
    return count;
}

TEST(WorldPainter, EveryBuiltInLevelIsDenselyDressedAndFillsAnyWindow) {
    constexpr std::array<gfx::Point, 4> kSizes{{{1280, 720}, {960, 720}, {1680, 720}, {500, 800}}};
    constexpr int kFrames = 16;
    for (const std::filesystem::path& file : testing::builtInTracks()) {
        road::Diagnostics diagnostics;
        const auto scene = loadScene(file, diagnostics);
        ASSERT_TRUE(scene) << file;
        int objects = 0;
        for (int i = 0; i < kFrames; ++i) {
            const double distance = scene->road().length() * i / kFrames;
            const Frame frame = frameOf(*scene, distance, kSizes[i % kSizes.size()]);
            const std::vector<gfx::Color>& pixels = frame.picture.pixels;
            EXPECT_EQ(std::find(pixels.begin(), pixels.end(), kUnpainted), pixels.end()) << file << " at " << distance;
            objects += frameOf(*scene, distance, kSizes.front()).objects;
        }
        EXPECT_GE(objects / kFrames, 150) << file;
    }
}

TEST(WorldPainter, ACrestCoversThePartOfAVehicleThatIsBehindIt) {
    road::Track track = testing::trackOfBends({{.hold = 100}, {.hold = 60, .rise = -14}, {.hold = 300}});
    track.scenery.push_back({.range = {0, 3}, .action = road::SceneryAction::Clear});
    const auto scene = testing::sceneOf(track);
    Garage garage;
    const auto busPixels = [&](double distance, const Scene& where) {
        const Vehicle bus{.model = &garage.body("bus"), .distance = distance, .look = {.paint = kUnpainted}};
        return pixelsThatDiffer(frameOf(where, 70, {640, 360}).picture,
                                frameOf(where, 70, {640, 360}, {&bus, 1}).picture);
    };
    const auto flat = testing::sceneOf(testing::straightTrack(5));
    EXPECT_GT(busPixels(118, *scene), 0);
    EXPECT_LT(busPixels(118, *scene), 0.85 * busPixels(118, *flat));
    EXPECT_EQ(busPixels(170, *scene), 0);
    EXPECT_GT(busPixels(170, *flat), 0);
}

TEST(WorldPainter, ASignNearTheCameraGivesWayToTheCarRightUpToItsEdge) {
    const auto dressed = testing::sceneOf(testing::straightTrack(5));
    Scene scene(dressed->level, dressed->theme);
    Garage garage;
    const auto paintSeen = [&] {
        std::array<int, 2> greens{};
        for (std::size_t i = 0; i < greens.size(); ++i) {
            const Vehicle car{
                .model = &garage.bodyOfCar(""), .distance = 100, .look = {.paint = i == 0 ? kUnpainted : gfx::kWhite}};
            gfx::DrawList list;
            list.reset(320, 180);
            WorldPainter().paint(list, list.bounds(), scene, {.distance = 100, .followed = 0}, {{&car, 1}});
            gfx::Rasteriser rasteriser;
            for (const gfx::Color pixel : rasteriser.paint(list).pixels) greens[i] += pixel.g;
        }
        return greens[1] - greens[0];
    };
    scene.placements.clear();
    const int inTheOpen = paintSeen();
    const themes::Artwork& chevron = scene.theme->kinds.at("chevron").front();
    for (const double behindCar : {3.0, 5.0, 6.5}) {
        for (int step = 1; step <= 16; ++step) {
            scene.placements = {{.artwork = &chevron,
                                 .distance = 100 - behindCar,
                                 .offset = -0.25F * static_cast<float>(step),
                                 .marksRoad = true}};
            EXPECT_GT(paintSeen(), 0.4 * inTheOpen) << behindCar << " m behind, step " << step;
        }
    }
}

TEST(WorldPainter, TheGantryChangesOnlyWhereTheRaceEnds) {
    const auto scene = testing::sceneOf(testing::randomLoop(1));
    const auto nearLine = [&](int lap, int laps) {
        gfx::DrawList list;
        list.reset(480, 270);
        WorldPainter().paint(list, list.bounds(), *scene, {.distance = lap * scene->road().length() - 40},
                             {.laps = laps});
        return gfx::Rasteriser().paint(list);
    };
    EXPECT_EQ(pixelsThatDiffer(nearLine(1, 2), nearLine(1, 0)), 0);
    EXPECT_GT(pixelsThatDiffer(nearLine(2, 2), nearLine(2, 0)), 200);
}

TEST(WorldPainter, AWiderWindowShowsMoreInsteadOfStretching) {
    const auto scene = testing::sceneOf(testing::randomLoop(1));
    const gfx::Texture narrow = frameOf(*scene, 400, {480, 360}).picture;
    const gfx::Texture wide = frameOf(*scene, 400, {840, 360}).picture;
    int different = 0;
    for (int y = 0; y < 360; ++y) {
        for (int x = 0; x < 480; ++x)
            different += std::abs(narrow.pixels[y * 480 + x].g - wide.pixels[y * 840 + x + 180].g) > 4;
    }
    EXPECT_LT(different, 480 * 360 / 1000);
}

TEST(Dressing, AClearedSideIsBareButForItsSigns) {
    road::Track track = testing::straightTrack(12);
    const auto countOnRight = [](const Scene& scene) {
        return std::count_if(scene.placements.begin(), scene.placements.end(), [](const Placement& piece) {
            return piece.offset > 0 && piece.distance > 300 && piece.distance < 900;
        });
    };
    EXPECT_GT(countOnRight(*testing::sceneOf(track)), 60);
    track.scenery.push_back({.range = {3, 9}, .action = road::SceneryAction::Clear, .side = road::Side::Right});
    EXPECT_EQ(countOnRight(*testing::sceneOf(track)), 0);
}

TEST(Dressing, BarePointsGetAGantryAGrandstandAndALandmarkInEveryTheme) {
    ASSERT_EQ(themes::builtInThemes().size(), 7U);
    road::Track track = testing::randomLoop(2);
    for (const std::string& theme : themes::builtInThemes()) {
        track.theme = theme;
        const auto scene = testing::sceneOf(track);
        for (const char* kind : {"start", "grandstand", "landmark"}) {
            const themes::SceneryKind& variants = scene->theme->kinds.at(kind);
            EXPECT_TRUE(std::any_of(scene->placements.begin(), scene->placements.end(),
                                    [&](const Placement& piece) {
                                        return piece.artwork >= &variants.front() && piece.artwork <= &variants.back();
                                    }))
                << theme << " " << kind;
        }
    }
}

}  // namespace
}  // namespace hairpin::world
