#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace hairpin::sim {

/// What a driver does during one tick, in 16 bits. Keys, gamepads, rivals, replays and the network all reduce to this.
class Input {
public:
    struct Controls {
        double steer = 0;     ///< -1 left to 1 right
        double throttle = 0;  ///< 0 to 1
        double brake = 0;     ///< 0 to 1
        bool slide = false;
        bool boost = false;
    };

    Input() = default;
    explicit Input(const Controls& controls)
        : bits_(static_cast<std::uint16_t>(steps(std::abs(controls.steer), kSteerSteps) |
                                           (controls.steer < 0 ? kLeft : 0) |
                                           steps(controls.throttle, kPedalSteps) << kThrottleShift |
                                           steps(controls.brake, kPedalSteps) << kBrakeShift |
                                           (controls.slide ? kSlide : 0) | (controls.boost ? kBoost : 0))) {}
    /// Any bits make a valid input.
    static Input fromBits(std::uint16_t bits) {
        Input input;
        input.bits_ = bits;
        return input;
    }

    std::uint16_t bits() const { return bits_; }
    double steer() const { return share(0, kSteerSteps) * ((bits_ & kLeft) != 0 ? -1 : 1); }
    double throttle() const { return share(kThrottleShift, kPedalSteps); }
    double brake() const { return share(kBrakeShift, kPedalSteps); }
    bool slide() const { return (bits_ & kSlide) != 0; }
    bool boost() const { return (bits_ & kBoost) != 0; }
    Controls controls() const { return {steer(), throttle(), brake(), slide(), boost()}; }

    friend bool operator==(Input, Input) = default;

private:
    static constexpr unsigned kSteerSteps = 31;
    static constexpr unsigned kLeft = 1U << 5U;
    static constexpr unsigned kPedalSteps = 15;
    static constexpr unsigned kThrottleShift = 6;
    static constexpr unsigned kBrakeShift = 10;
    static constexpr unsigned kSlide = 1U << 14U;
    static constexpr unsigned kBoost = 1U << 15U;

    static unsigned steps(double share, unsigned most) {
        return static_cast<unsigned>(std::floor(std::clamp(share, 0.0, 1.0) * most + 0.5));
    }
    double share(unsigned shift, unsigned most) const { return static_cast<double>(bits_ >> shift & most) / most; }

    std::uint16_t bits_ = 0;
};

}  // namespace hairpin::sim
