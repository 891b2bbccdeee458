#include <fmt/format.h>
#include <gtest/gtest.h>

#include <numbers>

#include "game/content/folders.hpp"
#include "game/themes/bake.hpp"
#include "game/themes/svg/read_svg.hpp"
#include "road/math/random.hpp"

namespace hairpin::themes {
namespace {

constexpr std::size_t kFinest = kDetailLevels.size() - 1;

/// In square SVG units, seen from the front.
double paintedArea(const ArtMesh& mesh) {
    double area = 0;
    for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
        const ArtVertex& a = mesh.vertices.at(mesh.indices[i]);
        const ArtVertex& b = mesh.vertices.at(mesh.indices[i + 1]);
        const ArtVertex& c = mesh.vertices.at(mesh.indices[i + 2]);
        area += std::abs((b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x)) / 2;
    }
    return area * kUnitsPerMetre * kUnitsPerMetre;
}

class SvgTest : public ::testing::Test {
protected:
    /// The content starts on line 3.
    std::vector<Figure> read(std::string_view content) {
        diagnostics = road::Diagnostics("a.svg");
        const std::string file =
            fmt::format("<svg>\n<g data-kind='it' transform='translate(500 70)'>\n{}</g></svg>", content);
        return svg::readFigures(file, {content::assetsFolder() / "fonts"}, diagnostics);
    }
    Artwork drawn(std::string_view content, Lighting lighting = {}) {
        return bake(read(content).at(0), lighting).value_or(Artwork{});
    }
    double area(std::string_view content) { return paintedArea(drawn(content).meshes[kFinest]); }
    std::vector<ArtVertex> vertices(std::string_view content, Lighting lighting = {}) {
        return drawn(content, lighting).meshes[kFinest].vertices;
    }
    std::string complaint(std::string_view content) {
        read(content);
        return diagnostics.all().empty() ? "none" : road::describe(diagnostics.all().front());
    }

    road::Diagnostics diagnostics;
};

TEST_F(SvgTest, TenUnitsAreAMetreAndTheSheetLayoutIsIgnored) {
    const Artwork artwork = drawn("<rect x='-10' y='-50' width='30' height='50'/>");
    EXPECT_EQ(artwork.left, -1);
    EXPECT_EQ(artwork.right, 2);
    EXPECT_EQ(artwork.top, 5);
    EXPECT_TRUE(diagnostics.all().empty());
}

TEST_F(SvgTest, ShapesCoverTheirTrueArea) {
    constexpr double kPi = std::numbers::pi;
    const std::vector<std::pair<std::string_view, double>> cases{
        {"<circle r='50'/>", 2500 * kPi},
        {"<ellipse rx='50' ry='20'/>", 1000 * kPi},
        {"<rect width='100' height='60' rx='20'/>", 6000 - 400 * (4 - kPi)},
        {"<polygon points='0,0 100,0 100,100 50,20 0,100'/>", 6000},
        {"<polygon points='0,0 100,100 100,0 0,100'/>", 5000},
        {"<path d='m0 0h90v90H0zm30 30h30v30h-30z' fill-rule='evenodd'/>", 7200},
        {"<path d='m0 0h90v90H0zm30 30h30v30h-30z'/>", 8100},
        {"<path d='M0 0Q30-60 60 0T120 0z'/>", 2400},
        {"<path d='M0 0c0-50 50-50 50 0s50 50 50 0z'/>", 3000},
        {"<path d='M0 0H50A50 50 0 110-50z'/>", 1875 * kPi},
        {"<path d='M0 0H50A50 50 0 0 0 0-50z'/>", 625 * kPi},
        {"<path d='M0 0a1 1 0 0 1 1e2 0z'/>", 1250 * kPi},
        {"<line x2='100' stroke='#fff' stroke-width='4'/>", 400},
        {"<polyline points='0 0 50 0 50 50' style='fill:none; stroke: #fff;stroke-width:4px'/>", 400},
        {"<rect width='50' height='50' fill='none' stroke='#fff' stroke-width='2'/>", 400},
        {"<rect width='10' height='10' transform='rotate(30 5 5) scale(2,3) skewX(20)'/>", 600},
    };
    for (const auto& [shape, expected] : cases) EXPECT_NEAR(area(shape), expected, expected / 100) << shape;
}

TEST_F(SvgTest, UseMovesAndRecolours) {
    const std::vector<ArtVertex> both = vertices(
        "<defs><path id='p' d='M0 0h9v-9z' fill='currentColor'/></defs>"
        "<use href='#p' color='#f80'/><use xlink:href='#p' x='10' transform='scale(2)' color='#0000c8' "
        "data-shade='-.5'/>");
    EXPECT_EQ(both.at(0).color, gfx::rgb(0xff8800));
    EXPECT_EQ(both.at(3).color, gfx::rgb(0x000064));
    EXPECT_EQ(both.at(3).x, 2);
}

TEST_F(SvgTest, GradientsBecomeVertexColours) {
    const std::string stops = "<stop stop-color='#f00'/><stop offset='100%' stop-color='#00f' stop-opacity='0'/>";
    const gfx::Color end{0, 0, 255, 0};
    for (const ArtVertex& vertex : vertices("<linearGradient id='g' x2='0' y2='1'>" + stops +
                                            "</linearGradient><rect y='-40' width='9' height='40' fill='url(#g)'/>")) {
        EXPECT_EQ(vertex.color, vertex.y > 0 ? gfx::rgb(0xff0000) : end);
    }
    const std::vector<ArtVertex> glow =
        vertices("<radialGradient id='g'>" + stops + "</radialGradient><circle r='30' fill='url(#g)'/>");
    EXPECT_EQ(glow.back().color, gfx::rgb(0xff0000));
    EXPECT_LT(glow.front().color.a, 3);
}

TEST_F(SvgTest, PlanesGiveDepth) {
    const ArtVertex wall = vertices(
                               "<g transform='translate(10) scale(2)' data-depth='30'><path data-plane='side' "
                               "data-at='-20' d='M50-10H0v9z'/></g>")
                               .at(0);
    EXPECT_EQ(std::tuple(wall.x, wall.y, wall.z), std::tuple(-3.F, 2.F, 13.F));
    const ArtVertex floor = vertices("<path data-plane='ground' data-at='-20' d='M10-50H0v9z'/>").at(0);
    EXPECT_EQ(std::tuple(floor.x, floor.y, floor.z), std::tuple(1.F, 2.F, 5.F));
}

TEST_F(SvgTest, LightIsBakedExceptIntoWhatGlows) {
    constexpr std::string_view kShapes =
        "<g fill='#fff'><path d='M0 0h9v9z'/><path d='M0 0h9v9z' data-glow='yes'/>"
        "<path d='M0 0h9v9z' data-night='#fc0' data-sunset='#f00'/><path d='M0 0h9v9z' data-only='night'/></g>";
    const gfx::Color moonlight = gfx::rgb(0x203060);
    const std::vector<ArtVertex> night = vertices(kShapes, {road::TimeOfDay::Night, moonlight});
    EXPECT_EQ(night.size(), 12U);
    EXPECT_EQ(night.at(0).color, moonlight);
    EXPECT_EQ(night.at(3).color, gfx::kWhite);
    EXPECT_EQ(night.at(6).color, gfx::rgb(0xffcc00));
    EXPECT_EQ(vertices(kShapes, {road::TimeOfDay::Sunset}).at(6).color, gfx::rgb(0xff0000));
    EXPECT_EQ(vertices(kShapes).size(), 9U);
    EXPECT_EQ(vertices(kShapes).at(6).color, gfx::kWhite);
}

TEST_F(SvgTest, TextIsCentredAndKeepsItsHoles) {
    const Artwork letter = drawn("<text font-size='100' font-family='Play' text-anchor='middle'>O</text>");
    EXPECT_NEAR(letter.left, -letter.right, 0.1);
    EXPECT_NEAR(letter.top, 7, 0.5);
    EXPECT_LT(paintedArea(letter.meshes[kFinest]), 0.75 * 100 * letter.top * 2 * letter.right);
}

TEST_F(SvgTest, FarMeshesDropSpecksButKeepTrunksAndBulk) {
    const Artwork trunk = drawn("<rect y='-120' width='3' height='120'/><circle cx='40' r='2'/>");
    EXPECT_NEAR(paintedArea(trunk.meshes[0]), 360, 0.01);
    EXPECT_GT(paintedArea(trunk.meshes[kFinest]), 370);
    const Artwork crown = drawn("<circle r='25'/>");
    EXPECT_LE(crown.meshes[0].indices.size(), 3U * 6);
    EXPECT_NEAR(paintedArea(crown.meshes[0]) / paintedArea(crown.meshes[kFinest]), 1, 0.12);
}

TEST_F(SvgTest, DetailRangesChooseLevels) {
    const Artwork artwork =
        drawn("<rect width='1' height='1' data-detail='0-1'/><rect width='90' height='90' data-detail='3'/>");
    EXPECT_NEAR(paintedArea(artwork.meshes[0]), 1, 0.01);
    EXPECT_TRUE(artwork.meshes[2].indices.empty());
    EXPECT_NEAR(paintedArea(artwork.meshes[3]), 8100, 0.01);
}

TEST_F(SvgTest, ProblemsAreReportedWhereTheyAre) {
    const std::vector<std::pair<std::string_view, std::string_view>> cases{
        {"<!--é--><path d='M0 0L5'/>", "a.svg:3:9: error: in <path>: expected a number at the end"},
        {"<path d='L0 0'/>", "a.svg:3:1: error: in <path>: expected M"},
        {"<path d='M0 0h9v9z5'/>", "expected one of the path commands"},
        {"<circle r='5' fill='#12'/>", "expected a colour"},
        {"<circle r='5yd'/>", "expected a unit such as px or mm"},
        {"<circle r='1e999'/>", "no larger than a million"},
        {"<circle r='-nan'/>", "no larger than a million"},
        {"<circle r='5' transform='scale(1e6)scale(1e6)'/>", "too far"},
        {"<circle r='5' data-plane='sied'/>", "did you mean 'side'?"},
        {"<circle r='5' data-detail='3-1'/>", "'data-detail' must be"},
        {"<use href='#none'/>", "nothing in this file has the id 'none'"},
        {"<use href='other.svg#a'/>", "in the same file"},
        {"<g id='a'><use href='#a'/></g>", "lead back to itself"},
        {"<linearGradient id='g' href='#g'/><circle r='5' fill='url(#g)'/>", "no <stop>"},
        {"<circle r='5'>", "error: this is not valid XML"},
        {"", "a.svg:2:1: error: in <g>: this 'it' has nothing in it"},
        {"<circle r='5'/>\n<image/>", "a.svg:4:1: warning: <image> is not supported"},
        {"<circle r='5' style='filter:url(#f)'/>", "warning: 'filter' is not supported"},
        {"<defs><style>g > .a{fill:red}</style></defs><circle r='5'/>", "warning: the style sheet's rule for 'g > .a'"},
        {"<circle r='5' data-nigth='#fff'/>", "did you mean 'data-night'?"},
    };
    for (const auto& [content, expected] : cases)
        EXPECT_PRED_FORMAT2(::testing::IsSubstring, std::string(expected), complaint(content));
}

TEST_F(SvgTest, RunawayDrawingsAreRefused) {
    std::string doubling = "<use href='#g40'/><defs><g id='g0'/>";
    for (int i = 1; i <= 40; ++i)
        doubling += fmt::format("<g id='g{0}'><use href='#g{1}'/><use href='#g{1}'/></g>", i, i - 1);
    EXPECT_PRED_FORMAT2(::testing::IsSubstring, "error", complaint(doubling + "</defs>"));
    EXPECT_PRED_FORMAT2(::testing::IsSubstring, "draws too much",
                        complaint(doubling.replace(12, 3, "g20") + "</defs>"));

    road::Random random(1);
    std::string points;
    for (int i = 0; i < 1000; ++i) points += fmt::format("{} ", random.below(1000));
    EXPECT_PRED_FORMAT2(::testing::IsSubstring, "crosses itself", complaint("<polygon points='" + points + "'/>"));

    Figure crowded = read("<circle r='500'/>").at(0);
    crowded.shapes.resize(700, Shape(crowded.shapes[0]));
    EXPECT_FALSE(bake(crowded, {}));
}

TEST_F(SvgTest, DamagedDrawingsGiveAMeshOrAnError) {
    constexpr std::string_view kSound =
        "<path d='M0 0C9-40 30-40 40 0a20 9 30 1 0-9 9zm5 5h9v9z' stroke='#fff' transform='scale(1 2)'/>";
    constexpr std::string_view kTypos = "0019-.e zaM";
    road::Random random(7);
    for (int round = 0; round < 500; ++round) {
        std::string damaged(kSound);
        for (int i = 0; i < 2; ++i) damaged[9 + random.below(kSound.size() - 12)] = kTypos[random.below(kTypos.size())];
        const std::vector<Figure> figures = read(damaged);
        ASSERT_NE(figures.size() == 1, diagnostics.hasErrors()) << damaged;
        for (const Figure& figure : figures) {
            ASSERT_TRUE(std::isfinite(paintedArea(bake(figure, {}).value_or(Artwork{}).meshes[kFinest]))) << damaged;
        }
    }
}

}  // namespace
}  // namespace hairpin::themes
