#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include <cstdlib>

#include "game/gfx/png.hpp"
#include "tests/support/process.hpp"

namespace hairpin::testing {
namespace {

std::string thisDisplay() {
    const char* display = std::getenv("DISPLAY");
    return std::string("DISPLAY=") + (display != nullptr ? display : "");
}

gfx::Texture shotThrough(const std::string& renderer) {
    const ScratchFolder folder;
    const std::filesystem::path file = folder.path() / "shot.png";
    const Outcome outcome =
        runHairpin({"shot", "palm-bay", "--at", "300", "--rivals", "5", "--size", "640x400", "-o", file.string()},
                   {thisDisplay(), "HAIRPIN_RENDERER=" + renderer});
    road::Diagnostics diagnostics;
    EXPECT_EQ(outcome.errors, "");
    return gfx::readPng(file, diagnostics).value();
}

TEST(Shot, OpenGlAndTheRasteriserDrawTheSamePicture) {
    const gfx::Texture openGl = shotThrough("opengl");
    const gfx::Texture software = shotThrough("software");
    ASSERT_EQ(openGl.pixels.size(), 640U * 400);
    ASSERT_EQ(software.pixels.size(), openGl.pixels.size());
    const gfx::Color sky = software.pixels[320];
    EXPECT_GT(sky.b, sky.r);
    double difference = 0;
    for (std::size_t i = 0; i < openGl.pixels.size(); ++i) {
        const gfx::Color a = openGl.pixels[i];
        const gfx::Color b = software.pixels[i];
        difference += std::abs(a.r - b.r) + std::abs(a.g - b.g) + std::abs(a.b - b.b);
    }
    // They sample edges at different points within a pixel.
    EXPECT_LT(difference / 3 / static_cast<double>(openGl.pixels.size()), 2.5);
}

TEST(Bench, ReportsEveryFigure) {
    const Outcome outcome =
        runHairpin({"bench", "palm-bay", "--frames", "12", "--size", "640x360", "--json"}, {thisDisplay()});
    const auto report = nlohmann::json::parse(outcome.output);
    EXPECT_EQ(report.at("frames"), 12);
    for (const char* key : {"frame_ms", "frame_p99_ms", "build_ms", "draw_calls", "objects", "blit_ms"}) {
        EXPECT_GT(report.at(key), 0) << key;
    }
}

}  // namespace
}  // namespace hairpin::testing
