#pragma once

#include <algorithm>

namespace hairpin::road {

/// std::lerp's rounding differs between standard libraries; this one's doesn't.
template <typename Number>
constexpr Number mix(Number from, Number to, Number t) {
    return from + (to - from) * t;
}

/// How far `value` is from `from` towards `to`, held to 0..1.
template <typename Number>
constexpr Number ramp(Number value, Number from, Number to) {
    return std::clamp((value - from) / (to - from), Number{0}, Number{1});
}

template <typename Number>
constexpr Number smoothstep(Number t) {
    return t * t * (3 - 2 * t);
}

/// Moves `value` towards `target` by `step` at most.
template <typename Number>
constexpr Number approach(Number value, Number target, Number step) {
    return value + std::clamp(target - value, -step, step);
}

template <typename Number>
constexpr Number sign(Number value) {
    return static_cast<Number>((value > 0) - (value < 0));
}

}  // namespace hairpin::road
