#include "road/math/random.hpp"
#include "road/track/limits.hpp"
#include "tests/support/track_reading.hpp"

namespace hairpin::road {
namespace {

constexpr int kMutants = 4000;

/// One to three slips of the kinds that editing, pasting and a failed save make.
std::string mutate(std::string text, Random& random) {
    constexpr auto kScraps = std::to_array<std::string_view>(
        {",", ".", ";",   "\t",    " ", "\n",   "\r",     "\"",     "'",
         "[", "]", "{",   "}",     "=", "#",    "-",      "\\",     "(",
         "e", "0", "nan", "1e308", "“", "\xFF", "\u00A0", R"(""")", "99999999999999999999"});
    const auto below = [&](std::size_t count) {
        return static_cast<std::size_t>(random.below(static_cast<int>(count)));
    };
    for (std::size_t slips = 1 + below(3); slips > 0 && !text.empty(); --slips) {
        const std::size_t at = below(text.size());
        switch (below(6)) {
            case 0: text.erase(at, 1 + below(8)); break;
            case 1: text.resize(at); break;
            case 2: text[at] = static_cast<char>(below(256)); break;
            case 3: text.insert(at, text.substr(below(text.size()), below(30))); break;
            default: text.insert(at, kScraps[below(kScraps.size())]); break;
        }
    }
    return text;
}

bool withinLimits(const Track& track) {
    return std::all_of(track.points.begin(), track.points.end(), [&](const Waypoint& point) {
        const double width = point.width.value_or(track.width);
        return std::abs(point.position.x) <= kMaxCoordinate && std::abs(point.position.y) <= kMaxCoordinate &&
               std::abs(point.height.value_or(0)) <= kMaxCoordinate && width >= kMinWidth && width <= kMaxWidth;
    });
}

void expectSoundTrackOrError(const std::string& original, const char* name) {
    Random random(1);
    int accepted = 0;
    for (int i = 0; i < kMutants; ++i) {
        const std::string text = mutate(original, random);
        Diagnostics diagnostics;
        const std::optional<Track> track = parseTrack(text, name, diagnostics);
        ASSERT_NE(track.has_value(), diagnostics.hasErrors()) << text;
        ASSERT_TRUE(!track || withinLimits(*track)) << text;
        const auto lines = 1 + std::count_if(text.begin(), text.end(), [](char c) { return c == '\n' || c == '\r'; });
        for (const Diagnostic& diagnostic : diagnostics.all()) ASSERT_LE(diagnostic.position.line, lines) << text;
        accepted += track ? 1 : 0;
    }
    EXPECT_GT(accepted, kMutants / 50);
    EXPECT_LT(accepted, kMutants);
}

TEST(Mutation, OfATomlTrackGivesASoundTrackOrAnError) {
    expectSoundTrackOrError(R"(name = "Mill" # a remark
width = 10.5
checkpoints = [1.5]
points = [
  [0, 0],
  [0, 400.5, 3],
  { x = 260, y = 520, width = 9 },
]
[[sections]]
from = 1
to = 2
kind = "tunnel"
[[scenery]]
at = 1
kind = 'palm'
)",
                            "a.toml");
}

TEST(Mutation, OfACsvTrackGivesASoundTrackOrAnError) {
    expectSoundTrackOrError("Mill\n\nx (m);y;width;note\n0;0;9;\"a;b\"\n0;400,5;9;\n1.260,5;520;10;c\n420;-180;8;\n",
                            "a.csv");
    expectSoundTrackOrError("# lat lon z\n48.1 11.5 500\n48.103 11.5 504\n48.102 11.504 502\n", "a.txt");
    expectSoundTrackOrError("0,0,5,5\n0,400.5,5,4\n260,520,6,5\n420,180,5,5\n", "a.csv");
}

}  // namespace
}  // namespace hairpin::road
