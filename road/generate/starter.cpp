#include <fmt/core.h>

#include "road/generate/circuit.hpp"

namespace hairpin::road {
namespace {

constexpr std::string_view kStarterText =
    R"(# A Hairpin track. Run `hairpin play` on this file and leave it running: each save updates the road.
# `hairpin check` lists any problems, and `hairpin map` draws a plan with the points numbered.
format = 1
{name}
author = ""
theme = "{theme}"  # a built-in theme, or a theme file beside this one
closed = true  # false makes a stage from the first point to the last (then remove laps)
laps = 3
width = 12  # metres, kerb to kerb
lanes = 3
# time = "sunset"  # day, sunset or night
# weather = "rain"  # clear, rain, snow or fog

# The road runs smoothly through these points, in order: [east, north, height] in metres.
# Points close together make a tight corner, and four in line make a straight.
points = [
{points}]

# Places are counted in points: 2.5 is halfway from point 2 to point 3. Remove the # signs to try these.
# [[sections]]
# from = 2
# to = 3
# kind = "tunnel"

# [[scenery]]
# from = 0.2
# to = 1
# kind = "billboard"
# every = 40
)";

}  // namespace

Circuit starterCircuit() {
    return {.points = {{{0, 0}, 0, "start and finish"},
                       {{200, 0}, 0},
                       {{330, 0}, 1},
                       {{470, 70}, 6, kSweeperNote},
                       {{490, 230}, 14},
                       {{380, 330}, 20, "the top of the hill"},
                       {{230, 290}, 14},
                       {{100, 210}, 8},
                       {{-40, 240}, 6},
                       {{-180, 340}, 8},
                       {{-235, 345}, 8, kHairpinNote},
                       {{-245, 290}, 7},
                       {{-230, 190}, 4},
                       {{-310, 90}, 1},
                       {{-270, 10}, 0},
                       {{-190, 0}, 0},
                       {{-120, 0}, 0}}};
}

std::string commentedToml(const Circuit& circuit) {
    std::string points;
    for (std::size_t i = 0; i < circuit.points.size(); ++i) {
        const CircuitPoint& point = circuit.points[i];
        const std::string numbers = fmt::format("[{}, {}, {}],", point.position.x, point.position.y, point.height);
        points += fmt::format("  {:<21} # {}{}{}\n", numbers, i, point.note.empty() ? "" : ": ", point.note);
    }
    const std::string name = circuit.name.empty() ? R"(# name = "My Track"  # without one, the file's name)"
                                                  : fmt::format(R"(name = "{}")", circuit.name);
    return fmt::format(fmt::runtime(kStarterText), fmt::arg("name", name), fmt::arg("theme", circuit.theme),
                       fmt::arg("points", points));
}

}  // namespace hairpin::road
