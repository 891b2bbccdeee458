#pragma once

#include "road/view/road_view.hpp"

namespace hairpin::world {

/// A stripe's length in segments. Each is a power of two, as slices are, so no slice straddles two stripes.
inline constexpr int kKerbStripe = 4;
inline constexpr int kDash = 8;
inline constexpr int kGroundStripe = 8;

/// From -1 to 1 and back with each stripe, fading to 0 with distance so that it doesn't shimmer.
inline float stripeOf(const road::Slice& slice, int segments) {
    // A stripe has faded to its average at this many times its length, just before slices outgrow it.
    constexpr double kFadeDepth = 34;
    const auto contrast =
        static_cast<float>(road::ramp(slice.near.depth, segments * kFadeDepth, segments * kFadeDepth / 3));
    return (slice.firstSegment & segments) == 0 ? contrast : -contrast;
}

}  // namespace hairpin::world
