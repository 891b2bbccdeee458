#include <numbers>

#include "road/build/build_road.hpp"
#include "road/check/faults.hpp"
#include "tests/support/track_reading.hpp"

namespace hairpin::road {
namespace {

using testing::mentions;
using testing::readTrackText;

constexpr const char* kHook = R"(<path d="M0 0H100V50"/>)";

testing::TrackReading readDrawing(const std::string& body, const ImportOptions& options = {.length = 1500}) {
    return readTrackText("<svg viewBox='0 0 400 300'>" + body + "</svg>", "a.svg", options);
}

Road roadOfDrawing(const std::string& body, const ImportOptions& options = {.length = 1500}) {
    Diagnostics diagnostics;
    return buildRoad(readDrawing(body, options).good(), diagnostics).value();
}

void expectEndNear(const std::string& body, Vec2 end) {
    const Road road = roadOfDrawing(body);
    EXPECT_LT(length(road.endPosition - end), 12) << body;
}

TEST(Svg, IsNotMirroredAndFollowsTransforms) {
    expectEndNear(kHook, {1000, -500});
    expectEndNear(R"x(<g transform="scale(1 -2)"><polyline points="0,0 100,0 100,25"/></g>)x", {1000, 500});
    expectEndNear(R"x(<g transform="rotate(90)"><path transform="translate(7)" d="M0 0h100M100 0v50"/></g>)x",
                  {-500, -1000});
    expectEndNear(R"x(<defs><path id="a" d="M0 0h50v50"/></defs><use xlink:href="#a" transform="scale(2 1)"/>)x",
                  {1000, -500});
}

TEST(Svg, ACircleIsRoundAndRunsClockwise) {
    const Road road = roadOfDrawing("<circle cx='50%' cy='9mm' r='0.3'/>", {.length = 5000});
    ASSERT_TRUE(road.closed);
    for (int i = 0; i < road.count(); ++i) ASSERT_NEAR(road.curvature(i) * 5000 / (2 * std::numbers::pi), 1, 0.05) << i;
}

TEST(Svg, SharpCornersAreDrivableAtTheLengthAskedFor) {
    for (const char* shape : {"<rect width='80' height='30'/>", "<polygon points='0 0 90 0 20 50'/>",
                              "<path d='M0 0h90v60h-30v-30h-30v30h-30z'/>", "<ellipse rx='90' ry='25'/>"}) {
        for (const double metres : {600.0, 8000.0}) {
            const Track track = readDrawing(shape, {.length = metres}).good();
            Diagnostics diagnostics;
            const Road road = buildRoad(track, diagnostics).value();
            EXPECT_TRUE(road.closed) << shape;
            EXPECT_NEAR(road.length(), metres, metres / 1000) << shape;
            EXPECT_TRUE(findFaults(track, road).empty()) << shape << metres;
        }
    }
}

TEST(Svg, IsALoopIfClosedOrItsEndsMeet) {
    EXPECT_TRUE(roadOfDrawing("<path d='M0 0h90v60h-90V1'/>").closed);
    EXPECT_FALSE(roadOfDrawing("<path d='M0 0h90v60h-90'/>").closed);
    EXPECT_TRUE(roadOfDrawing("<path d='M0 0h90v60h-90'/>", {.closed = true, .length = 900}).closed);
    EXPECT_FALSE(roadOfDrawing("<circle r='9'/>", {.closed = false, .length = 900}).closed);
}

TEST(Svg, PassesOverWhatIsHiddenAndBackgrounds) {
    for (const std::string other : {
             "<g style='display: none'><circle r='99'/></g>",
             "<g visibility='hidden'><circle r='99'/></g>",
             "<circle r='99' opacity='0.0'/>",
             "<style>/* x */ .a, .b{fill:red;display:none;}</style><circle class='c b' r='99'/>",
             "<clipPath><circle r='99'/></clipPath><defs><circle r='99'/></defs><symbol><circle r='99'/></symbol>",
             "<rect width='100%' height='100%' rx='9' fill='white'/>",
             "<path d='M0 0H200V200H0z' fill='white'/>",
             "<rect x='1' y='1' width='398' height='298' stroke='black'/>",
         }) {
        EXPECT_EQ(readDrawing(other + kHook).messages, "") << other;
        EXPECT_EQ(roadOfDrawing(other + kHook).hash, roadOfDrawing(kHook).hash) << other;
    }
}

TEST(Svg, ChoosesTheLongestOnThePageOrTheFeature) {
    const std::string both = std::string(kHook) + "<circle r='1' transform='scale(50)'/>";
    EXPECT_TRUE(roadOfDrawing(both).closed);
    EXPECT_TRUE(mentions(readDrawing(both).messages, "of 2 lines, the longest is read: number 1"));
    EXPECT_EQ(roadOfDrawing(both, {.feature = 0, .length = 1500}).hash, roadOfDrawing(kHook).hash);
    EXPECT_TRUE(mentions(readDrawing(both, {.feature = 2, .length = 1500}).messages, "from 0 to 1"));
}

TEST(Svg, ExplainsWhatIsWrong) {
    std::string bomb = "<g id='a0'/>";
    for (int i = 1; i < 12; ++i) {
        bomb += "<g id='a" + std::to_string(i) + "'>" +
                testing::repeated("<use href='#a" + std::to_string(i - 1) + "'/>", 9) + "</g>";
    }
    testing::expectMessages(
        "a.svg", {
                     {"<svg><circle r='9'/><circle r='5'/></svg>", ":1:1: error", "--length"},
                     {"<svg><text>Hi</text></svg>", ":1:1: error", "no visible path"},
                     {"<svg>\n<path d='M0 0 L9 x'/></svg>", ":2:1: error", "in <path>: expected a number at 'x'"},
                     {"<svg>\n<use id='a' href='#a'/></svg>", ":2:1: error", "leads back to itself"},
                     {"<html/>", ":1:1: error", "export it as SVG"},
                 });
    EXPECT_TRUE(mentions(readDrawing(bomb).messages, "draws too much"));
}

TEST(Svg, IsNotTakenForATrackByItsName) {
    EXPECT_FALSE(isTrackFile("art.svg"));
    const std::vector<std::string_view> extensions = trackExtensions();
    EXPECT_EQ(std::count(extensions.begin(), extensions.end(), ".svg"), 0);
}

}  // namespace
}  // namespace hairpin::road
