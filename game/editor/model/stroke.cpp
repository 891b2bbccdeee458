#include "game/editor/model/stroke.hpp"

#include <algorithm>
#include "road/build/shape.hpp"
#include "road/track/limits.hpp"
#include "road/track/simplify_track.hpp"

namespace hairpin::editor::model {
namespace {

using road::Vec2;

/// In pixels.
constexpr double kSampleStep = 3;
constexpr double kTolerance = 2.5;
constexpr int kSmoothingPasses = 24;

std::vector<Vec2> evenlyAlong(std::span<const Vec2> stroke, double step) {
    std::vector<Vec2> samples{stroke.front()};
    for (const Vec2 towards : stroke) {
        while (length(towards - samples.back()) >= step)
            samples.push_back(lerp(samples.back(), towards, step / length(towards - samples.back())));
    }
    return samples;
}

}  // namespace

std::vector<Vec2> pointsOfStroke(std::span<const Vec2> stroke, double pixel) {
    if (stroke.empty()) return {};
    std::vector<Vec2> samples = evenlyAlong(stroke, kSampleStep * pixel);
    for (int pass = 0; pass < kSmoothingPasses; ++pass) {
        const std::vector<Vec2> old = samples;
        for (std::size_t i = 1; i + 1 < old.size(); ++i)
            samples[i] = lerp(old[i], lerp(old[i - 1], old[i + 1], 0.5), 0.5);
    }
    // It is thinned as a road with a metre to the pixel, or more if that would be too short for a road.
    const double enlarged =
        std::max(1.0, 2 * road::kMinRoadLength / (kSampleStep * static_cast<double>(samples.size())));
    road::Track line{.closed = false};
    for (const Vec2 sample : samples) line.points.push_back({(sample - samples.front()) * (enlarged / pixel)});
    road::Diagnostics ignored;
    const std::optional<road::Road> road = road::shapeFromPoints(line, ignored);
    if (!road) return {samples.back()};
    std::vector<Vec2> points;
    for (const int index :
         road::pointsToKeep(line, *road, kTolerance * enlarged, std::vector<bool>(samples.size(), true)))
        points.push_back(samples[index]);
    return points;
}

}  // namespace hairpin::editor::model
