#include "game/world/land_view.hpp"

namespace hairpin::world {
namespace {

constexpr double kNearestCut = 0.2;
constexpr double kHillsRiseFrom = 0.62;  ///< of the reach
/// Radians of turn.
constexpr double kSinkingFrom = 0.55;
constexpr double kSunkAt = 1.75;
constexpr double kFloorShare = 0.9;
constexpr std::size_t kMostUsualCuts = 256;

LandView::Outline outlineOf(const Land& land, const road::Projected& at, double side,
                            const LandView::Reshaping& reshaping, gfx::Rect viewport) {
    LandView::Outline outline{land.flankAt(at.distance, side)};
    for (int i = 0; i < Flank::kColumns; ++i) {
        LandPoint& point = outline.flank.points[i];
        point.up = reshaping.apply(point.out, point.up);
        outline.points[i] = pointAt(at, side * (at.halfWidth + point.out), point.up);
    }
    // Far enough that the edge between two such points stays off the screen too.
    const gfx::Point last = outline.points[Flank::kColumns - 1];
    outline.points.back() = {
        side * at.across > 0 ? std::max(last.x, viewport.right() + 1) : std::min(last.x, viewport.left - 1), last.y};
    return outline;
}

}  // namespace

float LandView::Reshaping::apply(float out, float up) const {
    const float sinking = sunk * road::smoothstep(road::ramp(out, 12.0F, 150.0F));
    return road::mix(up > 0 ? up * risen : up, std::min(up, floor), sinking);
}

float LandView::heightSeen(std::size_t slice, double depth, float out, float up) const {
    const Cut& near = cuts_[slice];
    const Cut& far = cuts_[slice + 1];
    return road::mix(near.reshaping.apply(out, up), far.reshaping.apply(out, up),
                     static_cast<float>(road::ramp(depth, near.at.depth, far.at.depth)));
}

void LandView::look(const road::Road& road, const Land& land, const road::RoadView& view, gfx::Rect viewport) {
    viewport_ = viewport;
    const std::span<const road::Slice> slices = view.slices();
    const road::Camera& camera = view.camera();
    cuts_.reserve(kMostUsualCuts);
    skylines_.reserve(kMostUsualCuts);
    cuts_.resize(slices.size() + 1);
    skylines_.resize(cuts_.size());
    Skyline skyline;
    skyline.fill(viewport.bottom());
    const double valleyFloor = road.heightAt(camera.origin) - kFloorShare * land.altitudeAt(camera.origin) - 1;
    double turned = 0;
    for (std::size_t i = 0; i < cuts_.size(); ++i) {
        Cut& here = cuts_[i];
        here.at = i == 0 ? view.project(camera.distance() + camera.facing * kNearestCut) : slices[i - 1].far;
        turned = std::max(turned, std::abs(view.curves().rateAt(here.at.distance) + camera.swing));
        here.reshaping = {static_cast<float>(
                              road::smoothstep(road::ramp(here.at.depth, camera.reach, kHillsRiseFrom * camera.reach))),
                          static_cast<float>(road::smoothstep(road::ramp(turned, kSinkingFrom, kSunkAt))),
                          static_cast<float>(valleyFloor - road.heightAt(here.at.distance))};
        for (const double side : {-1.0, 1.0})
            here.sides[sideIndex(side)] = outlineOf(land, here.at, side, here.reshaping, viewport);
        // A tunnel's hill has a hole in it.
        if (i > 0 && road.segment(slices[i - 1].firstSegment).structure != road::Structure::Tunnel)
            raise(skyline, here);
        skylines_[i] = skyline;
    }
}

void LandView::raise(Skyline& skyline, const Cut& cut) const {
    const float binWidth = viewport_.width / kBins;
    const bool forwards = cut.at.across > 0;
    const auto& left = cut.sides[forwards ? 0 : 1].points;
    const auto& right = cut.sides[forwards ? 1 : 0].points;
    std::array<gfx::Point, 2 * (Flank::kColumns + 1)> line;
    std::copy(right.begin(), right.end(), std::reverse_copy(left.begin(), left.end(), line.begin()));
    std::size_t next = 1;
    const auto advanceTo = [&](float x, float& lowest) {
        for (; next + 1 < line.size() && line[next].x <= x; ++next) lowest = std::max(lowest, line[next].y);
        const gfx::Point from = line[next - 1];
        const gfx::Point to = line[next];
        return to.x > from.x ? road::mix(from.y, to.y, (x - from.x) / (to.x - from.x)) : to.y;
    };
    float ignored = 0;
    float atEdge = advanceTo(viewport_.left, ignored);
    for (int bin = 0; bin < kBins; ++bin) {
        float lowest = atEdge;
        atEdge = advanceTo(viewport_.left + binWidth * static_cast<float>(bin + 1), lowest);
        skyline[bin] = std::min(skyline[bin], std::max(lowest, atEdge));
    }
}

std::span<const float> LandView::binsOf(std::size_t cutIndex, float left, float right) const {
    const auto bin = [&](float x) {
        return static_cast<std::size_t>(std::clamp((x - viewport_.left) / viewport_.width * kBins, 0.0F, kBins - 1.0F));
    };
    return std::span(skylines_[cutIndex]).subspan(bin(left), bin(right) - bin(left) + 1);
}

float LandView::hiddenBelow(std::size_t cutIndex, float left, float right) const {
    const std::span<const float> bins = binsOf(cutIndex, left, right);
    return *std::max_element(bins.begin(), bins.end());
}

float LandView::clearAbove(std::size_t cutIndex, float left, float right) const {
    const std::span<const float> bins = binsOf(cutIndex, left, right);
    return *std::min_element(bins.begin(), bins.end());
}

}  // namespace hairpin::world
