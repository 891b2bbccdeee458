#include "game/world/effects.hpp"

#include <numbers>

#include "game/world/road_marks.hpp"

namespace hairpin::world {
namespace {

constexpr float kSparkGravity = 14;
constexpr float kSparkStreakSeconds = 0.035F;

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
    const gfx::Point centre =
        pointAt(at, particle.offset, particle.height + shot.land().surfaceAt(distance, particle.offset));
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
    const gfx::Color color =
        faded(particle.color, std::min(1.0F, 1.7F * left) * static_cast<float>(road::ramp(at.depth, 2.2, 4.8)) *
                                  shot.presence(at.depth));
    // A few crisp lobes, lit from above, which tumble apart and shrink.
    const float size = radius * std::min(1.0F, 0.35F + 1.3F * left);
    for (int lobe = 0; lobe < 3; ++lobe) {
        const float angle = particle.sideways * 9 + 2.1F * static_cast<float>(lobe) + 2.5F * particle.age;
        const gfx::Point middle = centre + gfx::Point{std::cos(angle), 0.6F * std::sin(angle)} * (0.5F * radius);
        const gfx::Color tone = sunlit(color, -0.13F * (1 + std::sin(angle)));
        constexpr std::size_t kCorners = 7;
        const std::span<gfx::Vertex> corners = shot.list.appendPolygon(kCorners);
        for (std::size_t i = 0; i < kCorners; ++i) {
            const float turn = angle + 2 * std::numbers::pi_v<float> * static_cast<float>(i) / kCorners;
            corners[i] = {middle + gfx::Point{std::cos(turn), 0.85F * std::sin(turn)} *
                                       (size * (0.66F - 0.12F * static_cast<float>(lobe))),
                          tone};
        }
    }
}

void paintSkidMark(const Shot& shot, const SkidMark& mark, double distance) {
    const road::Vec2 toThisLap{distance - mark.from.x, 0};
    const auto near =
        static_cast<float>(road::ramp(shot.view.camera().depthOf(distance), kMarksVisibleTo, kMarksVisibleTo / 2));
    paintPatch(shot, mark.from + toThisLap, mark.to + toThisLap, kTyreHalfWidth,
               faded(gfx::kBlack, mark.darkness * near));
}

}  // namespace hairpin::world
