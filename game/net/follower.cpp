#include "game/net/follower.hpp"

#include <algorithm>
#include <cmath>

#include "road/math/scalar.hpp"

namespace hairpin::net {
namespace {

using road::Vec2;

constexpr std::size_t kMostSamples = 48;
constexpr double kShortestRejoin = 0.1;
constexpr double kLongestRejoin = 2;
/// In seconds for the square root of a metre, which makes every rejoin about as gentle.
constexpr double kRejoinPace = 0.25;
constexpr double kNegligible = 1e-9;

/// Fritsch and Carlson: a cubic whose end slopes are 0 to 3 times its chord's never turns back or overshoots.
double monotone(double slope, double chordSlope) {
    return std::clamp(slope, std::min(0.0, 3 * chordSlope), std::max(0.0, 3 * chordSlope));
}

Motion along(const road::Cubic<Vec2>& curve, double seconds, double duration) {
    return {curve.point(seconds / duration), curve.velocity(seconds / duration) / duration};
}

Motion hermiteBetween(const Motion& from, const Motion& to, double seconds, double duration) {
    const Vec2 chord = (to.place - from.place) / duration;
    // A car that has changed direction sideways really did go beyond both places.
    const bool turned = from.velocity.x * to.velocity.x < 0;
    const auto limited = [&](Vec2 velocity) {
        return Vec2{turned ? velocity.x : monotone(velocity.x, chord.x), monotone(velocity.y, chord.y)};
    };
    const auto curve = road::hermite(from.place, limited(from.velocity), to.place, limited(to.velocity), duration);
    return along(curve, seconds, duration);
}

Motion reckon(const Motion& from, double seconds) {
    constexpr double kLimit = Follower::kReckoningSeconds;
    const double slowing = road::ramp(seconds, kLimit, 2 * kLimit);
    const double travelled = std::min(seconds, kLimit) + kLimit * slowing * (1 - slowing / 2);
    return {from.place + from.velocity * travelled, from.velocity * (1 - slowing)};
}

}  // namespace

bool isLeap(double metres, double seconds) {
    constexpr double kFasterThanAnyCar = 200;
    constexpr double kFurtherThanAnyShove = 100;
    return std::abs(metres) > kFurtherThanAnyShove + kFasterThanAnyCar * std::abs(seconds);
}

void Correction::add(double time, const Motion& before, const Motion& after) {
    const Vec2 change = before.place - after.place;
    const Vec2 velocityChange = before.velocity - after.velocity;
    if (length(change) + length(velocityChange) < kNegligible) return;
    const Motion remaining = at(time);
    const Vec2 gap = remaining.place + change;
    start_ = time;
    duration_ = std::clamp(kRejoinPace * std::sqrt(length(gap)), kShortestRejoin, kLongestRejoin);
    curve_ = road::hermite(gap, remaining.velocity + velocityChange, Vec2{}, Vec2{}, duration_);
}

Motion Correction::at(double time) const {
    if (duration_ == 0 || time >= start_ + duration_) return {};
    return along(curve_, std::max(0.0, time - start_), duration_);
}

void Follower::add(double time, const Motion& motion) {
    if (!samples_.empty() && isLeap(motion.place.y - samples_.back().motion.place.y, time - samples_.back().time)) {
        if (time <= samples_.back().time) return;
        *this = {};
    }
    const auto next = std::find_if(samples_.begin(), samples_.end(), [&](const Sample& s) { return s.time >= time; });
    if (next != samples_.end() && next->time == time) return;

    const Motion before = drawn_ ? estimate(last_.time, Smoothing::Hermite) : Motion{};
    samples_.insert(next, {time, motion});
    if (samples_.size() > kMostSamples) samples_.erase(samples_.begin());
    if (drawn_) correction_.add(last_.time, before, estimate(last_.time, Smoothing::Hermite));
}

Motion Follower::estimate(double time, Smoothing method) const {
    const auto last = std::find_if(samples_.rbegin(), samples_.rend(), [&](const Sample& s) { return s.time <= time; });
    if (last == samples_.rend()) return {samples_.front().motion.place, {}};
    const double seconds = time - last->time;
    if (last == samples_.rbegin())
        return method == Smoothing::Linear ? Motion{last->motion.place, {}} : reckon(last->motion, seconds);

    const Sample& next = *std::prev(last);
    const double duration = next.time - last->time;
    if (method == Smoothing::Hermite) return hermiteBetween(last->motion, next.motion, seconds, duration);
    const Vec2 velocity = (next.motion.place - last->motion.place) / duration;
    return {last->motion.place + velocity * seconds, velocity};
}

Motion Follower::follow(double time, Smoothing method) {
    Motion motion = estimate(time, method);
    if (method == Smoothing::Hermite) {
        const Motion correction = correction_.at(time);
        motion = {motion.place + correction.place, motion.velocity + correction.velocity};
        // A car that was drawn too far on waits for the truth to catch up.
        const bool oncoming = samples_.back().motion.velocity.y < 0;
        if (drawn_ && !oncoming && motion.place.y < last_.motion.place.y)
            motion = {{motion.place.x, last_.motion.place.y}, {motion.velocity.x, 0}};
    }
    drawn_ = true;
    last_ = {time, motion};
    return motion;
}

double Follower::error() const {
    return drawn_ ? length(last_.motion.place - estimate(last_.time, Smoothing::Hermite).place) : 0;
}

}  // namespace hairpin::net
