#include "game/editor/model/motion.hpp"

#include <cmath>

namespace hairpin::editor::model {
namespace {

/// A curve that passes this near to where the dot was has not moved there.
constexpr double kUnmoved = 0.01;
/// How much farther than the nearest place the dot's old u may have gone, and still be its own stretch of road.
constexpr double kCarriedFactor = 3;
constexpr double kCarriedSlack = 5;

/// Where the dot's own piece was dragged, it goes along; the nearest place might lie on a road that crosses it.
double distanceAfterEdit(const Mover& dot, int piecesBefore, const Outline& outline) {
    const CurvePlace nearest = outline.nearest(dot.position);
    const road::Path& path = outline.line().path();
    const double carried = road::length(path.point(dot.u) - dot.position);
    const double reach = nearest.away < kUnmoved ? kUnmoved : kCarriedFactor * nearest.away + kCarriedSlack;
    return outline.line().distanceAt(path.count() == piecesBefore && carried <= reach ? dot.u : nearest.u);
}

Mover moverAt(const Outline& outline, double u) {
    const road::Path& path = outline.line().path();
    const road::CubicBezier& piece = path.pieces[path.pieceAt(u)];
    return {.position = path.point(u),
            .tangent = path.tangent(u),
            .u = u,
            .distance = outline.line().distanceAt(u),
            .piece = piece,
            .lerps = piece.lerps(u - path.pieceAt(u))};
}

}  // namespace

void RoadMotion::follow(const road::Track& track) {
    std::optional<Outline> outline = Outline::of(track);
    if (outline && outline_) {
        lapShare_ = distanceAfterEdit(dot(), outline_->line().path().count(), *outline) / outline->line().length();
    }
    outline_ = std::move(outline);
}

void RoadMotion::advance(double seconds) {
    if (paused_) return;
    lapShare_ += seconds / kLapSeconds;
    lapShare_ -= std::floor(lapShare_);
}

Mover RoadMotion::dot() const {
    if (!outline_) return {};
    Mover mover = moverAt(*outline_, outline_->line().parameterAt(lapShare_ * length()));
    mover.speed = length() / kLapSeconds;
    return mover;
}

Mover RoadMotion::ring() const {
    if (!outline_) return {};
    const road::Path& path = outline_->line().path();
    Mover mover = moverAt(*outline_, lapShare_ * path.count());
    mover.speed = road::length(path.velocity(mover.u)) * path.count() / kLapSeconds;
    return mover;
}

}  // namespace hairpin::editor::model
