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

road::Track switchbacks(int legs, double gradient) {
    std::vector<road::Vec2> points;
    for (int leg = 0; leg < legs; ++leg) {
        const double way = leg % 2 == 0 ? 1 : -1;
        for (int x = -150; x <= 150; x += 50) points.push_back({way * x, 40.0 * leg});
        for (int eighth = 1; eighth < 4 && leg + 1 < legs; ++eighth) {
            const double angle = eighth * std::numbers::pi / 4;
            points.push_back({way * (150 + 20 * std::sin(angle)), 40.0 * leg + 20 - 20 * std::cos(angle)});
        }
    }
    road::Track track = trackThrough(points, false);
    double climbed = 0;
    for (std::size_t i = 0; i < points.size(); ++i) {
        climbed += i > 0 ? gradient * length(points[i] - points[i - 1]) : 0;
        track.points[i].height = climbed;
    }
    return track;
}

road::Track figureOfEight(double rise) {
    constexpr int kPoints = 24;
    const auto angle = [](int i) { return 2 * std::numbers::pi * i / kPoints; };
    std::vector<road::Vec2> points(kPoints);
    for (int i = 0; i < kPoints; ++i) points[i] = {400 * std::cos(angle(i)), 200 * std::sin(2 * angle(i))};
    road::Track track = trackThrough(points);
    for (int i = 0; i < kPoints; ++i) track.points[i].height = -rise / 2 * std::sin(angle(i));
    return track;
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
