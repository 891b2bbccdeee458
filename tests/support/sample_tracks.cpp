#include "tests/support/sample_tracks.hpp"

#include <cmath>
#include <numbers>
#include <stdexcept>
#include <utility>

#include "road/build/build_road.hpp"
#include "road/check/faults.hpp"
#include "road/math/random.hpp"
#include "road/math/trigonometry.hpp"

namespace hairpin::testing {

road::Track trackThrough(const std::vector<road::Vec2>& points, bool closed) {
    road::Track track{.closed = closed};
    int line = 1;
    for (const road::Vec2 point : points) track.points.push_back({.position = point, .source = {++line, 1}});
    return track;
}

road::Track trackOfBends(std::vector<road::Bend> bends) {
    return {.closed = false, .bends = std::move(bends)};
}

road::Track straightTrack(int hundredsOfMetres) {
    return trackOfBends(std::vector<road::Bend>(hundredsOfMetres, {.hold = 100}));
}

road::Track randomLoop(std::uint64_t seed) {
    road::Random random(seed);
    const int count = 10 + random.below(14);
    std::vector<road::Vec2> points;
    for (int i = 0; i < count; ++i) {
        const double angle = 2 * std::numbers::pi * (i + random.between(0, 0.5)) / count;
        const double centimetres = random.between(30'000, 70'000);
        points.push_back(
            {std::round(centimetres * road::sine(angle)) / 100, std::round(centimetres * road::cosine(angle)) / 100});
    }
    return trackThrough(points);
}

road::Road built(const road::Track& track) {
    road::Diagnostics diagnostics;
    std::optional<road::Road> road = road::buildRoad(track, diagnostics);
    if (!road) throw std::runtime_error(buildMessages(track));
    return std::move(*road);
}

std::string buildMessages(const road::Track& track) {
    road::Diagnostics diagnostics;
    const std::optional<road::Road> accepted = road::buildRoad(track, diagnostics);
    if (accepted) road::warnOfFaults(track, *accepted, diagnostics);
    std::string text;
    for (const road::Diagnostic& diagnostic : diagnostics.all()) text += road::describe(diagnostic) + '\n';
    return accepted ? text : text + "refused";
}

}  // namespace hairpin::testing
