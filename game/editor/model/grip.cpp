#include "game/editor/model/grip.hpp"

#include <algorithm>
#include <limits>
#include "game/editor/model/outline.hpp"
#include "game/editor/model/rounding.hpp"
#include "game/editor/model/selected_runs.hpp"

namespace hairpin::editor::model {
namespace {

constexpr double kOutOfReach = std::numeric_limits<double>::infinity();
/// Metres of road that follow for each metre aside, or up. A hill is then under 10% steep.
constexpr double kReachPerMove = 3;
constexpr double kReachPerRise = 16;

}  // namespace

double usualFalloff(const road::Track& track) {
    constexpr std::size_t kFewestSurveyed = 60;
    constexpr double kWidestSurveyStep = 30;
    constexpr double kFalloff = 80;
    double metres = 0;
    for (std::size_t i = 1; i < track.points.size(); ++i)
        metres += length(track.points[i].position - track.points[i - 1].position);
    const std::size_t anchors = track.points.size() / strideOf(track);
    return anchors >= kFewestSurveyed && metres < kWidestSurveyStep * static_cast<double>(anchors) ? kFalloff : 0;
}

Grip::Grip(const Document& document, const Selection& chosen, double falloff) : falloff_(falloff) {
    const road::Track& track = document.track();
    const std::optional<Outline> outline = Outline::of(track);
    const auto count = static_cast<int>(track.points.size());
    std::vector<double> distances;
    for (int index = 0; index < count; ++index) {
        distances.push_back(outline ? outline->distanceOfPlace(anchorOf(track, index)) : 0);
        const double onRoad = document.valid() ? document.level()->road.heightAt(distances.back()) : 0;
        held_.push_back({track.points[index], track.points[index].height.value_or(onRoad), kOutOfReach, index});
    }
    for (const int index : chosen) {
        if (index >= 0 && index < count) held_[anchorOf(track, index)].away = 0;
    }
    if (!outline || count == 0) return;
    longestReach_ = outline->length() / 3;
    for (const int way : {1, -1}) {
        for (int step = 1; step < (track.closed ? 2 * count : count); ++step) {
            const int index = way > 0 ? step % count : count - 1 - step % count;
            const int from = (index - way + count) % count;
            double gap = std::abs(distances[index] - distances[from]);
            if (track.closed) gap = std::min(gap, outline->length() - gap);
            if (held_[from].away + gap >= held_[index].away) continue;
            held_[index].away = held_[from].away + gap;
            held_[index].nearest = held_[from].nearest;
        }
    }
}

void Grip::spare(const Selection& points) {
    for (const int index : points) held_[index].spared = true;
}

double Grip::weightOf(int index, double reach) const {
    const Held& held = held_[index];
    if (held.spared) return 0;
    return held.away == 0 ? 1 : held.away >= reach ? 0 : road::smoothstep(1 - held.away / reach);
}

double Grip::reachFor(double wanted) const {
    return falloff_ > 0 ? std::max(falloff_, std::min(wanted, longestReach_)) : 0;
}

bool Grip::moveBy(Document& document, road::Vec2 by) const {
    const double reach = reachFor(kReachPerMove * length(by));
    return held_.size() == document.track().points.size() && document.edit("Move points", [&](Draft& draft) {
        for (int index = 0; index < std::ssize(held_); ++index) {
            const road::Vec2 was = held_[index].point.position;
            const double weight = weightOf(index, reach);
            draft.track.points[index].position = weight > 0 ? rounded(was + by * weight, kMillimetres) : was;
        }
    });
}

bool Grip::raise(Document& document, const char* name, const std::function<double(const Held&)>& riseOf) const {
    const auto count = static_cast<int>(held_.size());
    std::vector<double> weights(count);
    for (int index = 0; index < count; ++index)
        weights[index] = weightOf(index, reachFor(kReachPerRise * std::abs(riseOf(held_[held_[index].nearest]))));
    return held_.size() == document.track().points.size() && document.edit(name, [&](Draft& draft) {
        const int stride = strideOf(draft.track);
        const auto moves = [&](int index) {
            return (draft.track.closed || (index >= 0 && index < count)) && weights[(index + count) % count] > 0;
        };
        for (int index = 0; index < count; index += stride) {
            const Held& held = held_[index];
            std::optional<double>& height = draft.track.points[index].height;
            height = held.point.height;
            // A point without a height would follow its neighbour, so those next to what rises are pinned.
            const bool pinned = !height && (held.spared || moves(index - stride) || moves(index + stride));
            if (moves(index) || pinned)
                height = rounded(held.height + weights[index] * riseOf(held_[held.nearest]), kCentimetres);
        }
    });
}

bool Grip::raiseBy(Document& document, double metres, const char* name) const {
    return raise(document, name, [=](const Held&) { return metres; });
}

bool Grip::levelAt(Document& document, double height) const {
    return raise(document, "Set height", [=](const Held& chosen) { return height - chosen.height; });
}

}  // namespace hairpin::editor::model
