#include "road/generate/relief.hpp"

#include "road/math/scalar.hpp"
#include "road/math/trigonometry.hpp"

namespace hairpin::road {
namespace {

/// Waves die away over this many metres, towards the start.
constexpr double kWavesFade = 500;
/// Two waves that are too long to lift a car. Only humps do that, and they have a straight to land on.
constexpr std::array<double, 2> kWavelengths{1500, 680};
constexpr std::array<double, 2> kWaveShares{0.4, 0.14};

/// From 0 to 1 at a nearly even slope, but level at both ends.
double evenClimb(double t) {
    constexpr double kRounded = 0.15;
    const double foot = std::min(t, kRounded);
    const double brow = std::max(0.0, t - (1 - kRounded));
    return (t - foot + (foot * foot - brow * brow) / (2 * kRounded)) / (1 - kRounded);
}

}  // namespace

Relief::Relief(const Lap& lap, const RoadCharacter& character, Random& random)
    : length_(lap.length()),
      hills_(character.hills * random.between(0.75, 1.25)),
      phases_{random.between(0, 2 * std::numbers::pi), random.between(0, 2 * std::numbers::pi)} {
    summit_ = length_ * random.between(0.35, 0.65);
    summitHeight_ = hills_;
    if (character.climb == 0) return;
    for (const LapPiece& piece : lap.pieces) {
        if (lap.positionAt(piece.middle()).y > lap.positionAt(summit_).y) summit_ = piece.middle();
    }
    summitHeight_ = character.climb * (std::min(summit_, length_ - summit_) - Lap::kStartStraight);
}

double Relief::heightAt(double distance) const {
    const double foot = distance < summit_ ? Lap::kStartStraight : length_ - Lap::kStartStraight;
    double height = summitHeight_ * evenClimb(ramp(distance, foot, summit_));
    const double fade = smoothstep(ramp(std::min(distance, length_ - distance) - Lap::kStartStraight, 0.0, kWavesFade));
    for (std::size_t i = 0; i < phases_.size(); ++i) {
        const double wave = sine(phases_[i] + 2 * std::numbers::pi * distance / kWavelengths[i]);
        height += fade * hills_ * kWaveShares[i] * (1 + wave);
    }
    for (const Hump& hump : humps) {
        height += hump.height * smoothstep(ramp(distance, hump.foot.from, hump.top.from)) *
                  smoothstep(ramp(distance, hump.foot.to, hump.top.to));
    }
    return height;
}

}  // namespace hairpin::road
