#include "game/world/effects.hpp"

#include "game/world/ground_painter.hpp"

namespace hairpin::world {
namespace {

constexpr float kSparkGravity = 14;
constexpr float kSparkStreakSeconds = 0.035F;
constexpr double kMarksVisibleTo = 70;
constexpr double kTyreHalfWidth = 0.17;

}  // namespace

void Effects::advance(double seconds) {
    const auto step = static_cast<float>(seconds);
    for (Particle& particle : particles_) {
        if (!particle.alive()) continue;
        const float fall = particle.spark ? kSparkGravity * step : 0;
        particle.age += step;
        particle.distance += particle.forwards * step;
        particle.offset += particle.sideways * step;
        particle.height = std::max(0.0F, particle.height + (particle.upwards - fall / 2) * step);
        particle.upwards -= fall;
        particle.radius += particle.growth * step;
    }
}

void paintParticle(const Shot& shot, const Particle& particle, double distance) {
    const road::Projected at = shot.view.project(distance);
    const gfx::Point centre = pointAt(at, particle.offset, particle.height);
    const auto radius = static_cast<float>(particle.radius * at.scale);
    const float left = 1 - particle.age / particle.life;
    if (particle.spark) {
        const gfx::Point tail =
            pointAt(shot.view.project(distance + 0.3), particle.offset - particle.sideways * kSparkStreakSeconds,
                    particle.height - particle.upwards * kSparkStreakSeconds);
        shot.list.line(tail, centre, std::max(1.2F, radius), faded(particle.color, 2 * left));
        return;
    }
    // Close to the lens a puff would fill the screen.
    const gfx::Color color = faded(particle.color, left * static_cast<float>(road::ramp(at.depth, 2.0, 4.5)));
    shot.list.ellipse(centre, {radius, 0.85F * radius}, color, faded(color, 0.12F));
}

void paintSkidMarks(const Shot& shot, int ridge, const Effects& effects) {
    const double camera = shot.view.camera().distance();
    // A ridge that begins beyond the marks' reach has none to show.
    if (shot.view.sliceAt(camera + kMarksVisibleTo).ridge < ridge) return;
    for (const SkidMark& mark : effects.marks()) {
        const double ahead = shot.road().gap(camera, mark.from.x);
        if (ahead < 0 || ahead > kMarksVisibleTo) continue;
        const road::Vec2 toThisLap{camera + ahead - mark.from.x, 0};
        const auto near = static_cast<float>(road::ramp(ahead, kMarksVisibleTo, kMarksVisibleTo / 2));
        paintPatch(shot, ridge, mark.from + toThisLap, mark.to + toThisLap, kTyreHalfWidth,
                   faded(gfx::kBlack, mark.darkness * near));
    }
}

}  // namespace hairpin::world
