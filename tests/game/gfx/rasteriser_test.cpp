#include "game/gfx/rasteriser.hpp"

#include <gtest/gtest.h>

#include <limits>

#include "road/math/random.hpp"
#include "tests/support/rasterise.hpp"

namespace hairpin::gfx {
namespace {

constexpr int kWidth = 101;
constexpr int kHeight = 53;

Point randomPoint(road::Random& random) {
    return {static_cast<float>(random.between(-30, kWidth + 30)),
            static_cast<float>(random.between(-30, kHeight + 30))};
}

Color randomColor(road::Random& random) {
    const Color color = rgb(static_cast<std::uint32_t>(random.next()));
    return random.chance(0.5) ? color : faded(color, static_cast<float>(random.unit()));
}

TEST(Rasteriser, AgreesWithThePlainReferenceOnRandomTriangles) {
    Rasteriser rasteriser;
    DrawList list;
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
        road::Random random(seed);
        list.reset(kWidth, kHeight);
        for (int triangle = 0; triangle < 12; ++triangle) {
            if (triangle == 8) list.setClip({10, 7, 60, 30});
            const Color flat = randomColor(random);
            for (Vertex& corner : list.append(3))
                corner = {randomPoint(random), triangle % 2 == 0 ? flat : randomColor(random)};
        }
        const Texture expected = testing::rasterise(list);
        const Texture& painted = rasteriser.paint(list, false);
        int wrong = 0;
        for (std::size_t i = 0; i < expected.pixels.size(); ++i) {
            const Color a = expected.pixels[i];
            const Color b = painted.pixels[i];
            if (std::max({std::abs(a.r - b.r), std::abs(a.g - b.g), std::abs(a.b - b.b)}) > 6) ++wrong;
        }
        // A pixel's centre can lie on an edge to within rounding.
        EXPECT_LE(wrong, 1) << seed;
    }
}

TEST(Rasteriser, TrianglesThatShareEdgesCoverEverySampleOnce) {
    Rasteriser rasteriser;
    DrawList list;
    road::Random random(1);
    for (int trial = 0; trial < 40; ++trial) {
        list.reset(kWidth, kHeight);
        const Color half = faded(kWhite, 0.5F);
        list.ellipse(randomPoint(random), {400, 300}, half, half);
        const Texture& painted = rasteriser.paint(list, trial % 2 == 0);
        EXPECT_NEAR(painted.pixels.front().r, 127, 2);
        EXPECT_EQ(std::count(painted.pixels.begin(), painted.pixels.end(), painted.pixels.front()), kWidth * kHeight);
    }
}

TEST(Rasteriser, SmoothingShadesAHalfCoveredPixel) {
    DrawList list;
    list.reset(8, 8);
    list.rect({0, 0, 3.5F, 8}, rgb(0xc80000));
    Rasteriser rasteriser;
    EXPECT_EQ(testing::pixelAt(rasteriser.paint(list, true), 3, 4), rgb(0x640000));
    EXPECT_EQ(testing::pixelAt(rasteriser.paint(list, true, raster::ChannelOrder::Bgra), 2, 4), rgb(0x0000c8));
}

TEST(Rasteriser, AnUnscaledPictureKeepsItsPixels) {
    road::Random random(2);
    auto texture = std::make_shared<Texture>(Texture{16, 16});
    for (int i = 0; i < 16 * 16; ++i) texture->pixels.push_back(rgb(static_cast<std::uint32_t>(random.next())));
    DrawList list;
    list.reset(20, 20);
    list.picture(texture, {3, 5, 12, 12}, {1, 2, 12, 12}, kWhite);
    Rasteriser rasteriser;
    for (const bool smooth : {false, true})
        EXPECT_EQ(rasteriser.paint(list, smooth).pixels, testing::rasterise(list).pixels);
}

TEST(Rasteriser, WildCoordinatesStayInsideTheClip) {
    constexpr std::array<float, 6> kWild{
        std::numeric_limits<float>::quiet_NaN(), std::numeric_limits<float>::infinity(), -1e30F, 1e9F, 5, 40};
    const auto texture = std::make_shared<Texture>(Texture{1, 1, {kWhite}});
    road::Random random(3);
    DrawList list;
    list.reset(kWidth, kHeight);
    list.setClip({0, 0, 50, kHeight});
    const auto wild = [&] { return Point{kWild[random.below(6)], kWild[random.below(6)]}; };
    for (int triangle = 0; triangle < 2000; ++triangle) {
        for (Vertex& corner : list.append(3, triangle % 2 == 0 ? texture : nullptr))
            corner = {wild(), randomColor(random), wild()};
    }
    Rasteriser rasteriser;
    const Texture& painted = rasteriser.paint(list, true);
    for (int y = 0; y < kHeight; ++y) EXPECT_EQ(testing::pixelAt(painted, 50, y), kBlack);
}

}  // namespace
}  // namespace hairpin::gfx
