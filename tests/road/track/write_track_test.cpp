#include "road/track/write_track.hpp"

#include "tests/support/track_reading.hpp"

namespace hairpin::road {
namespace {

std::string rewritten(std::string_view text, const char* name = "a.toml") {
    return trackToToml(testing::readTrackText(text, name).good());
}

TEST(WriteTrack, KeepsEveryKey) {
    constexpr std::string_view kTidy = R"(format = 1
name = "Côte \"d'Or\" \\ \u000Alaps = 9"
author = "Anon"
theme = "desert"
closed = true
laps = 5
width = 10.3
lanes = 2
spline = "chordal"
ease = 0
banking = 0.5
seed = 1000000
traffic = 4
time = "day"
weather = "fog"

points = [
  [0, 0],
  [0.1, 400, -6],
  { x = 260, y = 1e-05, height = 14, width = 9 },
  { x = 200, y = -90, bank = 0 },
]

checkpoints = [
  1.5,
]

[[sections]]
from = 0
to = 1
kind = "tunnel"
walls = "cliff"
surface = "ice"
lanes = 1
theme = "alpine"

[[sections]]
from = 2
to = 0.5
left = "quay"
right = "hillside"

[[scenery]]
at = 1
kind = "palm"

[[scenery]]
from = 1
to = 2
action = "replace"
side = "left"
run = "grove"
every = 9
offset = 2
scale = 1.5
solid = 0

[[prompts]]
at = 0
text = ""
)";
    EXPECT_EQ(rewritten(kTidy), kTidy);
}

TEST(WriteTrack, WritesBendsAndLeavesOutDefaults) {
    EXPECT_EQ(
        rewritten("closed = false\nwidth = 12\nbends = [{enter = 1, hold = 2, leave = 3, radius = -40, rise = 5,"
                  "width = 6, bank = -7}, {hold = 90, radius = 0}]"),
        "format = 1\nname = \"a\"\nclosed = false\n\nbends = [\n"
        "  { enter = 1, hold = 2, leave = 3, radius = -40, rise = 5, width = 6, bank = -7 },\n  { hold = 90 },\n]\n");
}

TEST(WriteTrack, ShowsNoRoundingErrorsOfAnImport) {
    EXPECT_TRUE(testing::mentions(rewritten("0,0,2.1,2.2\n0,200,5,5", "a.csv"), "width = 4.3 }"));
    EXPECT_TRUE(testing::mentions(rewritten("lat,lon\n0,0\n0.002,0", "a.csv"), "[0, 221.149],"));
}

}  // namespace
}  // namespace hairpin::road
