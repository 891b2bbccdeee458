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

/// The plain reference takes one sample in the middle of each pixel, so the list is moved under it four times.
std::vector<std::array<int, 3>> sumsOfFourSamples(const DrawList& list) {
    std::vector<std::array<int, 3>> sums(static_cast<std::size_t>(kWidth) * kHeight);
    for (const Point sample : {Point{0.125F, 0.25F}, {0.625F, 0.25F}, {0.375F, 0.75F}, {0.875F, 0.75F}}) {
        DrawList moved;
        moved.reset(kWidth, kHeight);
        for (const Batch& batch : list.batches()) {
            moved.setClip(batch.clip);
            std::size_t index = batch.first;
            for (Vertex& corner : moved.append(batch.count)) {
                corner = list.corner(index++);
                corner.position = corner.position + Point{0.5F, 0.5F} - sample;
            }
        }
        auto sum = sums.begin();
        for (const Color pixel : testing::rasterise(moved).pixels) {
            *sum = {(*sum)[0] + pixel.r, (*sum)[1] + pixel.g, (*sum)[2] + pixel.b};
            ++sum;
        }
    }
    return sums;
}

DrawList randomTriangles(std::uint64_t seed) {
    road::Random random(seed);
    DrawList list;
    list.reset(kWidth, kHeight);
    for (int triangle = 0; triangle < 12; ++triangle) {
        if (triangle == 8) list.setClip({10, 7, 60, 30});
        const Color flat = randomColor(random);
        const std::span<Vertex> corners = list.append(3);
        for (Vertex& corner : corners) corner = {randomPoint(random), flat};
        // A pixel is shaded once, as on a GPU, which differs from shading its samples only on slivers.
        const Point u = corners[1].position - corners[0].position;
        const Point v = corners[2].position - corners[0].position;
        if (triangle % 2 == 0 || std::abs(u.x * v.y - u.y * v.x) < 2000) continue;
        for (Vertex& corner : corners) corner.color = randomColor(random);
    }
    return list;
}

TEST(Rasteriser, AgreesWithThePlainReferenceOnRandomTriangles) {
    Rasteriser rasteriser;
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
        const DrawList list = randomTriangles(seed);
        const auto expected = sumsOfFourSamples(list);
        const Texture& painted = rasteriser.paint(list);
        int wrong = 0;
        for (std::size_t i = 0; i < expected.size(); ++i) {
            const auto [red, green, blue] = expected[i];
            const Color b = painted.pixels[i];
            if (std::max({std::abs(red / 4 - b.r), std::abs(green / 4 - b.g), std::abs(blue / 4 - b.b)}) > 6) ++wrong;
        }
        // A sample can lie on an edge to within rounding.
        EXPECT_LE(wrong, 1) << seed;
    }
}

TEST(Rasteriser, GivesTheSamePictureWithAnyWidthOfVector) {
    Rasteriser wide;
    Rasteriser narrow;
    narrow.wideVectors = false;
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
        const DrawList list = randomTriangles(seed);
        EXPECT_EQ(wide.paint(list).pixels, narrow.paint(list).pixels) << seed;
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
        const Texture& painted = rasteriser.paint(list);
        EXPECT_NEAR(painted.pixels.front().r, 127, 2);
        EXPECT_EQ(std::count(painted.pixels.begin(), painted.pixels.end(), painted.pixels.front()), kWidth * kHeight);
    }
}

TEST(Rasteriser, SmoothingShadesAHalfCoveredPixel) {
    DrawList list;
    list.reset(8, 8);
    list.rect({0, 0, 3.5F, 8}, rgb(0xc80000));
    Rasteriser rasteriser;
    EXPECT_EQ(testing::pixelAt(rasteriser.paint(list), 3, 4), rgb(0x640000));
    std::vector<Color> pixels(64);
    rasteriser.paint(list, pixels, raster::ChannelOrder::Bgra);
    EXPECT_EQ(pixels[2], rgb(0x0000c8));
}

TEST(Rasteriser, AnUnscaledPictureKeepsItsPixels) {
    road::Random random(2);
    auto texture = std::make_shared<Texture>(Texture{16, 16});
    for (int i = 0; i < 16 * 16; ++i) texture->pixels.push_back(rgb(static_cast<std::uint32_t>(random.next())));
    DrawList list;
    list.reset(20, 20);
    list.picture(texture, {3, 5, 12, 12}, {1, 2, 12, 12}, kWhite);
    Rasteriser rasteriser;
    EXPECT_EQ(rasteriser.paint(list).pixels, testing::rasterise(list).pixels);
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
    const Texture& painted = rasteriser.paint(list);
    for (int y = 0; y < kHeight; ++y) EXPECT_EQ(testing::pixelAt(painted, 50, y), kBlack);
}

TEST(Rasteriser, DoublesEveryPixel) {
    const DrawList list = randomTriangles(1);
    Rasteriser rasteriser;
    Texture doubled{2 * kWidth, 2 * kHeight, std::vector<Color>(std::size_t{4} * kWidth * kHeight)};
    rasteriser.paint(list, doubled.pixels, raster::ChannelOrder::Rgba, true);
    const Texture& plain = rasteriser.paint(list);
    for (int y = 0; y < doubled.height; ++y) {
        for (int x = 0; x < doubled.width; ++x)
            ASSERT_EQ(testing::pixelAt(doubled, x, y), testing::pixelAt(plain, x / 2, y / 2));
    }
}

}  // namespace
}  // namespace hairpin::gfx
