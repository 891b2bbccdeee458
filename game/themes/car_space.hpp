#pragma once

#include <cmath>

namespace hairpin::themes {

/// In metres. On a car: x right, y up and z forwards, from the ground under its middle.
struct Vec3 {
    float x = 0;
    float y = 0;
    float z = 0;

    friend constexpr Vec3 operator+(Vec3 a, Vec3 b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
    friend constexpr Vec3 operator-(Vec3 a, Vec3 b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
    friend constexpr Vec3 operator*(Vec3 a, float scale) { return {a.x * scale, a.y * scale, a.z * scale}; }
};

constexpr float dot(Vec3 a, Vec3 b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

constexpr Vec3 cross(Vec3 a, Vec3 b) {
    return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

constexpr Vec3 lerp(Vec3 a, Vec3 b, float t) {
    return a + (b - a) * t;
}

constexpr Vec3 mirrored(Vec3 a) {
    return {-a.x, a.y, a.z};
}

inline float length(Vec3 a) {
    return std::sqrt(dot(a, a));
}

/// Zero stays zero.
inline Vec3 unit(Vec3 a) {
    return a * (1 / (length(a) + 1e-12F));
}

struct Plane {
    Vec3 normal;
    float offset = 0;

    /// Positive in front.
    constexpr float distanceTo(Vec3 point) const { return dot(normal, point) - offset; }
};

}  // namespace hairpin::themes
