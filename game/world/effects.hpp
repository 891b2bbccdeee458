#pragma once

#include <array>

#include "game/world/shot.hpp"
#include "road/math/random.hpp"

namespace hairpin::world {

/// In the road's coordinates.
struct Particle {
    double distance = 0;
    float offset = 0;
    float height = 0;
    float forwards = 0;  ///< metres a second
    float sideways = 0;
    float upwards = 0;
    float radius = 0;
    float growth = 0;  ///< of the radius, a second
    float life = 0;    ///< seconds
    float age = 0;
    gfx::Color color;
    bool spark = false;  ///< falls, and is drawn as a streak

    bool alive() const { return age < life; }
};

struct SkidMark {
    road::Vec2 from;  ///< distance and offset
    road::Vec2 to;
    float darkness = 0;
};

/// Smoke, dust, sparks and skid marks. The oldest make way for the newest, so it never allocates.
class Effects {
public:
    void advance(double seconds);
    void add(const Particle& particle) { particles_[nextParticle_++ % particles_.size()] = particle; }
    void add(const SkidMark& mark) { marks_[nextMark_++ % marks_.size()] = mark; }
    /// From -1 to 1, from a generator that the race doesn't share.
    float scatter() { return static_cast<float>(random_.between(-1, 1)); }

    std::span<const Particle> particles() const { return particles_; }
    std::span<const SkidMark> marks() const { return std::span(marks_).first(std::min(nextMark_, marks_.size())); }

private:
    std::array<Particle, 320> particles_;
    std::array<SkidMark, 1500> marks_;
    std::size_t nextParticle_ = 0;
    std::size_t nextMark_ = 0;
    road::Random random_;
};

/// `distance` is the particle's on the camera's lap.
void paintParticle(const Shot& shot, const Particle& particle, double distance);

inline constexpr double kMarksVisibleTo = 70;
/// `distance` is that of its start, on the camera's lap.
void paintSkidMark(const Shot& shot, const SkidMark& mark, double distance);

}  // namespace hairpin::world
