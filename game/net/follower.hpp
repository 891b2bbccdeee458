#pragma once

#include <vector>

#include "game/net/smoothing.hpp"
#include "road/math/vec2.hpp"
#include "road/spline/cubic.hpp"

namespace hairpin::net {

/// In the road's coordinates: x is the offset, and y the distance, which counts on through the laps.
struct Motion {
    road::Vec2 place;
    road::Vec2 velocity;
};

/// The difference between where a vehicle is drawn and where it is now thought to be. It dies away along a Hermite
/// curve, so that neither the place nor the velocity jumps.
class Correction {
public:
    /// At `time`, what was thought to be `before` turned out to be `after`.
    void add(double time, const Motion& before, const Motion& after);
    Motion at(double time) const;

private:
    road::Cubic<road::Vec2> curve_;
    double start_ = 0;
    double duration_ = 0;
};

/// Draws one vehicle's path through the samples that have arrived, in any order.
class Follower {
public:
    /// Dead reckoning keeps the last velocity for this long, and then takes as long again to come to rest.
    static constexpr double kReckoningSeconds = 0.25;

    /// A second sample for the same time is ignored.
    void add(double time, const Motion& motion);
    /// Where to draw it. Times must not decrease, and there must be a sample.
    Motion follow(double time, Smoothing method);
    /// How far the last place drawn is from the best that is now known of that moment.
    double error() const;

private:
    struct Sample {
        double time = 0;
        Motion motion;
    };

    Motion estimate(double time, Smoothing method) const;

    std::vector<Sample> samples_;  ///< by time
    Correction correction_;
    bool drawn_ = false;
    Sample last_;  ///< drawn
};

/// Whether no vehicle could have driven from one place to the other: traffic that everyone has passed goes on ahead.
bool isLeap(double metres, double seconds);

}  // namespace hairpin::net
