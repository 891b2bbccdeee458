#include "game/ui/minimap.hpp"

namespace hairpin::ui {
namespace {

/// The outline strays from the road by about this share of the map's size at most.
constexpr double kMapTolerance = 0.0012;

}  // namespace

Minimap::Minimap(const road::Road& road) : road_(&road) {
    road::Vec2 low = road.position(0);
    road::Vec2 high = low;
    for (int i = 1; i <= road.count(); ++i) {
        const road::Vec2 place = road.position(i);
        low = {std::min(low.x, place.x), std::min(low.y, place.y)};
        high = {std::max(high.x, place.x), std::max(high.y, place.y)};
    }
    centre_ = (low + high) / 2;
    size_ = high - low + road::Vec2{1, 1};

    // An arc of length L that turns by θ lies Lθ/8 from its chord.
    const double tolerance = kMapTolerance * std::max(size_.x, size_.y);
    double run = 0;
    double turn = 0;
    outline_.push_back(road.position(0));
    for (int i = 1; i <= road.count(); ++i) {
        run += road.segmentLength;
        turn += std::abs(road.segment(i - 1).rawCurvature) * road.segmentLength;
        if (run * turn / 8 < tolerance && i < road.count()) continue;
        outline_.push_back(road.position(i));
        run = turn = 0;
    }
    fitted_.resize(outline_.size());
}

gfx::Point Minimap::fit(road::Vec2 place, gfx::Rect box) const {
    const road::Vec2 fromCentre = (place - centre_) * std::min(box.width / size_.x, box.height / size_.y);
    return box.centre() + gfx::Point{static_cast<float>(fromCentre.x), static_cast<float>(-fromCentre.y)};
}

gfx::Point Minimap::pointAt(double distance, gfx::Rect box) const {
    return fit(road_->positionAt(distance), box);
}

void Minimap::draw(Canvas& canvas, gfx::Rect box, float thickness) {
    std::transform(outline_.begin(), outline_.end(), fitted_.begin(),
                   [&](road::Vec2 place) { return fit(place, box); });
    canvas.stroke(fitted_, thickness + 5, faded(kInk, 0.8F));
    canvas.stroke(fitted_, thickness, gfx::kWhite);
    for (const int index : {0, road_->count() - 1}) {
        const road::Vec2 along = road_->position(index + 1) - road_->position(index);
        const gfx::Point across =
            gfx::Point{static_cast<float>(along.y), static_cast<float>(along.x)} * (1.9F * thickness);
        const gfx::Point at = fit(road_->position(index), box);
        canvas.stroke(std::array{at - across * 1.2F, at + across * 1.2F}, thickness + 3, kInk);
        canvas.stroke(std::array{at - across, at + across}, thickness - 1, kHot);
        if (road_->closed) break;
    }
}

}  // namespace hairpin::ui
