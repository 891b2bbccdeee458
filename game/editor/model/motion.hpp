#pragma once

#include <optional>

#include "game/editor/model/outline.hpp"

namespace hairpin::editor::model {

struct Mover {
    road::Vec2 position;
    road::Vec2 tangent;  ///< a unit vector; road::rightOf gives the normal
    double u = 0;
    double distance = 0;
    double speed = 0;               ///< m/s
    road::CubicBezier piece;        ///< the one that it is on
    road::Lerps<road::Vec2> lerps;  ///< de Casteljau's construction of its position
};

/// Shows why a road is cut by arc length: a dot laps at a steady speed, and a ring in the same time at a steady u.
class RoadMotion {
public:
    static constexpr double kLapSeconds = 20;

    /// Call when the track has changed. The dot stays where it is, as nearly as the new curve allows.
    void follow(const road::Track& track);
    void advance(double seconds);

    bool paused() const { return paused_; }
    void setPaused(bool paused) { paused_ = paused; }

    /// False while the track makes no curve. There is then no dot and no ring.
    bool visible() const { return outline_.has_value(); }
    double length() const { return outline_ ? outline_->line().length() : 0; }
    Mover dot() const;
    Mover ring() const;

private:
    std::optional<Outline> outline_;
    double lapShare_ = 0;
    bool paused_ = false;
};

}  // namespace hairpin::editor::model
