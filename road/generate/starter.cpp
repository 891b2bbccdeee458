#include <fmt/format.h>

#include "road/generate/circuit.hpp"
#include "road/track/write_track.hpp"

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
width = {width}  # metres, kerb to kerb
lanes = {lanes}
{time}  # day, sunset or night
{weather}  # clear, rain, snow or fog

# The road runs smoothly through these points, in order: [east, north, height] in metres.
# Points close together make a tight corner, and four in line make a straight.
points = [
{points}]

# Places are counted in points: 2.5 is halfway from point 2 to point 3.{rest})";

constexpr std::string_view kStarterExamples = R"( Remove the # signs to try these.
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

/// A key that the track leaves to its theme is shown with an example, as a comment.
template <typename Choice>
std::string choiceLine(std::string_view key, std::optional<Choice> choice, Choice example,
                       std::span<const std::string_view> names) {
    return fmt::format(R"({}{} = "{}")", choice ? "" : "# ", key,
                       names[static_cast<std::size_t>(choice.value_or(example))]);
}

/// The keys and lists that the text above has no place for.
std::string restOf(const Track& track) {
    const std::string rest = trackToToml({.ease = track.ease,
                                          .seed = track.seed,
                                          .sections = track.sections,
                                          .scenery = track.scenery,
                                          .items = track.items,
                                          .names = track.names});
    const std::string always = trackToToml({});
    return rest == always ? std::string(kStarterExamples) : '\n' + rest.substr(always.size());
}

}  // namespace

Circuit starterCircuit() {
    return {{.points = {{{0, 0}, 0},
                        {{200, 0}, 0},
                        {{330, 0}, 1},
                        {{470, 70}, 6},
                        {{490, 230}, 14},
                        {{380, 330}, 20},
                        {{230, 290}, 14},
                        {{100, 210}, 8},
                        {{-40, 240}, 6},
                        {{-180, 340}, 8},
                        {{-235, 345}, 8},
                        {{-245, 290}, 7},
                        {{-230, 190}, 4},
                        {{-310, 90}, 1},
                        {{-270, 10}, 0},
                        {{-190, 0}, 0},
                        {{-120, 0}, 0}}},
            {{0, "start and finish"}, {3, "sweeper"}, {5, "the top of the hill"}, {10, "hairpin"}}};
}

std::string commentedToml(const Circuit& circuit) {
    const Track& track = circuit.track;
    std::string points;
    for (std::size_t i = 0; i < track.points.size(); ++i) {
        const std::string note = circuit.notes.contains(i) ? ": " + circuit.notes.at(i) : "";
        points += fmt::format("  {:<21} # {}{}\n", tomlPoint(track.points[i]) + ',', i, note);
    }
    const std::string name = track.name.empty() ? R"(# name = "My Track"  # without one, the file's name)"
                                                : "name = " + tomlString(track.name);
    return fmt::format(fmt::runtime(kStarterText), fmt::arg("name", name), fmt::arg("theme", track.theme),
                       fmt::arg("width", track.width), fmt::arg("lanes", track.lanes),
                       fmt::arg("time", choiceLine("time", track.time, TimeOfDay::Sunset, kTimeNames)),
                       fmt::arg("weather", choiceLine("weather", track.weather, Weather::Rain, kWeatherNames)),
                       fmt::arg("points", points), fmt::arg("rest", restOf(track)));
}

}  // namespace hairpin::road
