#include <fmt/format.h>
#include <gtest/gtest.h>

#include "game/content/folders.hpp"
#include "game/themes/bake.hpp"
#include "game/themes/kind_catalog.hpp"
#include "game/themes/svg/read_svg.hpp"
#include "road/text/text_file.hpp"
#include "tests/support/project_paths.hpp"
#include "tests/support/scratch_folder.hpp"
#include "tests/support/track_reading.hpp"

namespace hairpin::themes {
namespace {

constexpr gfx::Color kLeafGreen = gfx::rgb(0x22aa22);
constexpr gfx::Color kPureRed = gfx::rgb(0xff0000);
constexpr gfx::Color kPureBlue = gfx::rgb(0x0000ff);

class EditorsSvg : public ::testing::Test {
protected:
    /// The file must hold one variant, or be refused.
    void read(std::string_view text) {
        road::Diagnostics diagnostics("a.svg");
        const std::vector<Figure> figures =
            svg::readFigures(text, {.fontsFolder = content::assetsFolder() / "fonts", .plainKind = "it"}, diagnostics);
        messages = testing::messagesOf(diagnostics);
        ASSERT_EQ(figures.size(), diagnostics.hasErrors() ? 0U : 1U);
        art = figures.empty() ? Artwork() : bake(figures[0], {}).value();
        picture = thumbnailOf(art, 100);
    }
    void readSample(const std::string& name) {
        road::Diagnostics diagnostics;
        read(road::readText(testing::faultSample("svg") / (name + ".svg"), diagnostics).value());
    }
    void readPage(std::string_view content) { read(fmt::format("<svg viewBox='0 0 100 100'>{}</svg>", content)); }
    /// In hundredths of the picture, from its top left.
    gfx::Color at(int x, int y) const { return picture.pixels.at(y * 100 + x); }

    /// Of the finest mesh, since the far ones are rounded outwards.
    Box extent() const {
        Contour points;
        for (const ArtVertex& vertex : art.meshes.back().vertices) points.push_back({vertex.x, vertex.y});
        return points.empty() ? Box() : boundsOf(points);
    }
    void expectStanding(double width, double height) const {
        EXPECT_NEAR(extent().low.x, -width / 2, 0.02);
        EXPECT_NEAR(extent().high.x, width / 2, 0.02);
        EXPECT_NEAR(extent().high.y, height, 0.02);
        EXPECT_NEAR(extent().low.y, 0, 0.02);
    }

    Artwork art;
    gfx::Texture picture;
    std::string messages;
};

TEST_F(EditorsSvg, TheSamplesAreSquaresOnTheOrigin) {
    const std::vector<std::pair<std::string, gfx::Color>> samples{
        {"affinity-rgb", {235, 80, 30}},    {"hidden-layer", kLeafGreen},         {"illustrator-classes", kLeafGreen},
        {"inkscape-font-size", kLeafGreen}, {"inkscape-moved-group", kLeafGreen}, {"named-colour", kPureRed},
        {"symbol-viewbox", kLeafGreen},     {"visibility-hidden", kLeafGreen}};
    for (const auto& [name, color] : samples) {
        SCOPED_TRACE(name);
        readSample(name);
        EXPECT_EQ(messages, "");
        expectStanding(6, 6);
        EXPECT_EQ(at(50, 50), color);
    }
}

TEST_F(EditorsSvg, TheOtherSamplesAreAsTheySay) {
    readSample("illustrator-gradient-href");
    EXPECT_GT(at(50, 1).r, 240);
    EXPECT_GT(at(50, 98).b, 240);
    readSample("paint-order");
    EXPECT_EQ(at(25, 50), kLeafGreen);
    EXPECT_EQ(at(15, 50), gfx::kBlack);
    readSample("inkscape-two-lines");
    EXPECT_NEAR(art.top, 4 + 0.71 * 3, 0.1);
    EXPECT_LT(art.right, 1.5);
    EXPECT_EQ(at(40, 50).a, 0);
    readSample("inkscape-page-coords");
    EXPECT_TRUE(testing::mentions(messages, "a.svg:3:1: warning: this 'thing' is 20 m from and 30 m below its origin"));
    expectStanding(6, 6);
}

TEST_F(EditorsSvg, ALineMayBeSpacedInEms) {
    read("<svg><g data-kind='a'><text y='-60' font-size='40'>E<tspan x='0' dy='1.5em'>E</tspan></text></g></svg>");
    EXPECT_NEAR(extent().low.y, 0, 0.02);
}

TEST_F(EditorsSvg, WhatIsPartlyUndergroundIsPointedOutUnlessMeant) {
    read("<svg><g data-kind='a'><circle r='40'/></g></svg>");
    EXPECT_TRUE(testing::mentions(messages, "much of it is underground"));
    EXPECT_NEAR(extent().low.y, -4, 0.02);
    read("<svg><g data-kind='a' data-sunken='yes'><rect width='9' height='40'/></g></svg>");
    EXPECT_EQ(messages, "");
    EXPECT_EQ(art.below, 4);
}

TEST_F(EditorsSvg, APlainDrawingStandsOnItsLowestPointWhateverItsUnits) {
    for (const char* text :
         {"<svg width='210mm' height='297mm' viewBox='0 0 210 297'><ellipse cx='90' cy='200' rx='20' ry='40'/></svg>",
          "<svg width='4000' height='4000'><rect x='1in' y='10%' width='1000' height='2000'/></svg>",
          "<s:svg xmlns:s='http://www.w3.org/2000/svg'><s:rect x='-9' y='5' width='.1' height='.2'/></s:svg>",
          "<svg viewBox='0 0 9 9'><rect width='1' height='2'/><rect y='20' width='5' height='5'/>"
          "<rect width='9' height='9' opacity='0'/></svg>"}) {
        SCOPED_TRACE(text);
        read(text);
        EXPECT_EQ(messages, "");
        expectStanding(3, 6);
        EXPECT_FALSE(art.mirrors);
    }
    readPage("<rect width='100' height='10'/>");
    expectStanding(12, 1.2);
    read("<svg data-height='20'><rect width='1' height='2'/></svg>");
    expectStanding(10, 20);
}

TEST_F(EditorsSvg, APlainDrawingIsNamedAfterItsFile) {
    const testing::ScratchFolder folder;
    folder.write("art/Old barn.svg", "<svg><circle r='5'/></svg>");
    road::Diagnostics diagnostics;
    const auto theme = loadThemeFile(folder.write("a.toml", "art = ['art/Old barn.svg']"), {}, diagnostics);
    ASSERT_TRUE(theme);
    EXPECT_EQ(theme->kinds.at("Old barn").size(), 1U);
}

TEST_F(EditorsSvg, ColoursAreReadInEveryForm) {
    const std::vector<std::pair<std::string_view, gfx::Color>> colors{{"rgb(100%, 50%, 0%)", {255, 128, 0}},
                                                                      {"rgba(1,2,3,0.2)", {1, 2, 3, 51}},
                                                                      {"rgb(1 2 3 / 20%)", {1, 2, 3, 51}},
                                                                      {"hsl(210, 50%, 40%)", {51, 102, 153}},
                                                                      {"SteelBlue", gfx::rgb(0x4682b4)},
                                                                      {"#01020333", {1, 2, 3, 51}},
                                                                      {"#f003", {255, 0, 0, 51}},
                                                                      {"#f00 icc-color(a, 1, 0)", kPureRed},
                                                                      {"var(--fill-0, #00f)", kPureBlue},
                                                                      {"color(display-p3 .9175 .2003 .1386)", kPureRed},
                                                                      {"inherit", kLeafGreen}};
    for (const auto& [text, color] : colors) {
        readPage(fmt::format("<g fill='#2a2'><rect width='9' height='9' style='fill:{}'/></g>", text));
        EXPECT_EQ(art.meshes.back().vertices.at(0).color, color) << text;
    }
}

TEST_F(EditorsSvg, StyleSheetsCascade) {
    for (const char* content :
         {"<style>.b{fill:red} .a{fill:blue}</style><rect class='a b' fill='red' width='9' height='9'/>",
          "<style>#i{fill:blue} .a,rect{fill:red}</style><rect id='i' class='a' width='9' height='9'/>",
          "<style>rect.a{fill:blue} .a{fill:red} g.a{fill:red}</style><rect class='a' width='9' height='9'/>",
          "<style>.a{fill:red}</style><rect class='a' style='fill:blue' width='9' height='9'/>",
          "<style><![CDATA[*{fill:blue !important}]]></style><rect style='fill:red' width='9' height='9'/>"}) {
        readPage(content);
        EXPECT_EQ(messages, "");
        EXPECT_EQ(at(50, 50), kPureBlue) << content;
    }
}

TEST_F(EditorsSvg, IllustratorsEntitiesSwitchAndClipAreFollowed) {
    read(R"svg(<?xml version="1.0"?><!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "svg11.dtd" [
        <!ENTITY ns_ai "urn:editor"> <!ENTITY st0 "fill:#00F;clip-path:url(#c);"> ]>
        <svg xmlns:i="&ns_ai;" x="0px" y="0px" viewBox="0 0 100 100" style="enable-background:new 0 0 100 100;">
        <switch><foreignObject requiredExtensions="&ns_ai;" width="1" height="1"><i:pgfRef/></foreignObject>
        <g i:extraneous="self" data-name="Layer 1"><defs><circle id="d" cx="50" cy="50" r="20"/></defs>
        <clipPath id="c"><use xlink:href="#d" overflow="visible"/></clipPath>
        <rect style="&st0;" width="100" height="100"/></g><rect width="100" height="100"/></switch><i:pgf>AAAA</i:pgf></svg>)svg");
    EXPECT_EQ(messages, "");
    expectStanding(6, 6);
    EXPECT_EQ(at(50, 50), kPureBlue);
    EXPECT_EQ(at(5, 5).a, 0);
}

TEST_F(EditorsSvg, FigmasFrameClipsWithoutAWord) {
    read(R"svg(<svg width="100" height="100" viewBox="0 0 100 100" fill="none"><g clip-path="url(#clip0_1_2)">
        <path d="M10 10H300V300H10Z" fill="red"/></g><defs><clipPath id="clip0_1_2">
        <rect width="40" height="80" fill="white" transform="translate(10 10)"/></clipPath></defs></svg>)svg");
    EXPECT_EQ(messages, "");
    expectStanding(3, 6);
}

TEST_F(EditorsSvg, EveryStopOfAGradientShows) {
    const std::string stops =
        "<stop offset='.2' stop-color='red'/><stop offset='.4' stop-color='#2a2'/>"
        "<stop offset='.6' stop-color='#2a2'/><stop offset='.6' stop-color='blue'/>";
    const std::string square = "<rect width='100' height='100' fill='url(\"#g\")'/>";
    readPage("<linearGradient id='g'>" + stops + "</linearGradient>" + square);
    EXPECT_EQ(std::tuple(at(15, 50), at(58, 50), at(62, 50)), std::tuple(kPureRed, kLeafGreen, kPureBlue));
    readPage("<radialGradient id='g'>" + stops + "</radialGradient>" + square);
    EXPECT_EQ(std::tuple(at(54, 52), at(52, 25), at(3, 3)), std::tuple(kPureRed, kLeafGreen, kPureBlue));
    EXPECT_EQ(messages, "");
}

TEST_F(EditorsSvg, StrokesHaveTheirCapsAndJoins) {
    const auto bend = [&](std::string_view attributes) {
        readPage(fmt::format("<path d='M20 80V20H80' fill='none' stroke='red' stroke-width='40' {}/>", attributes));
    };
    bend("stroke-linecap='square'");
    EXPECT_EQ(std::tuple(at(2, 2), at(97, 2), at(30, 30)), std::tuple(kPureRed, kPureRed, kPureRed));
    bend("stroke-linecap='round' stroke-linejoin='round'");
    EXPECT_EQ(std::tuple(at(3, 3).a, at(96, 3).a, at(8, 8), at(97, 20)), std::tuple(0, 0, kPureRed, kPureRed));
    bend("stroke-linecap='square' stroke-linejoin='bevel'");
    EXPECT_EQ(at(8, 8).a, 0);
}

TEST_F(EditorsSvg, WhatCannotBeDrawnGetsAMessage) {
    const std::vector<std::pair<std::string_view, std::string_view>> cases{
        {"<clipPath id='c'><path d='M0 0H9V9L5 1 0 9z'/></clipPath><g clip-path='url(#c)'/>", "only one convex shape"},
        {"<mask id='m'/><g mask='url(#m)'/>", "'mask' is not supported"},
        {"<pattern id='p'/><rect width='9' height='9' fill='url(#p)'/>", "a <pattern> cannot be painted with"},
        {"<image href='a.png'/>", "[[sprite]]"},
        {"<text y='50' font-family='Some Serif'>A</text>", "the game's own typeface"},
        {"<g opacity='.5'><circle r='9'/><circle r='7'/></g>", "show through one another"}};
    for (const auto& [content, message] : cases) {
        readPage(fmt::format("<circle r='5'/>{}", content));
        EXPECT_TRUE(testing::mentions(messages, message));
    }
    readPage("<image href='a.png'/>");
    EXPECT_TRUE(testing::mentions(messages, "error: in <svg>: this 'it' has nothing on its page"));
}

TEST_F(EditorsSvg, EntitiesAndRulesCannotMultiplyWithoutLimit) {
    const std::string large(100'000, 'x');
    std::string users;
    for (int i = 0; i < 1000; ++i) users += "<g class='a' id='&e;'/>";
    read("<!DOCTYPE svg [<!ENTITY e '" + large + "'>]><svg>" + users + "</svg>");
    EXPECT_TRUE(testing::mentions(messages, "the entities come to too much"));
    read("<svg><style>.a{" + large + "}</style>" + users + "</svg>");
    EXPECT_TRUE(testing::mentions(messages, "the style sheets come to too much"));
}

}  // namespace
}  // namespace hairpin::themes
