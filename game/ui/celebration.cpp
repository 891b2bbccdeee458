#include "game/ui/celebration.hpp"

#include <cmath>
#include <numbers>

#include "game/ui/page.hpp"
#include "road/math/random.hpp"

namespace hairpin::ui {
namespace {

constexpr float kWholeCircle = 2 * std::numbers::pi_v<float>;

/// `life` runs from 0 to 1.
void drawBurst(Canvas& canvas, gfx::Point centre, float radius, float life, gfx::Color color) {
    constexpr int kSparks = 44;
    const auto sparkAt = [&](int spark, float when) {
        const float reach = radius * (spark % 2 == 0 ? 1 : 0.6F) * easedOut(when);
        return canvas.toPixels(centre + bearing(kWholeCircle * static_cast<float>(spark) / kSparks) * reach +
                               gfx::Point{0, 40 * when * when});
    };
    const float glow = 2 * (1 - life);
    for (int spark = 0; spark < kSparks; ++spark) {
        const gfx::Point head = sparkAt(spark, life);
        canvas.list().line(sparkAt(spark, 0.6F * life), head, 2 * canvas.scale(), faded(color, 0.6F * glow));
        canvas.list().ellipse(head, gfx::Point{4, 4} * canvas.scale(), faded(gfx::kWhite, glow), faded(color, 0));
    }
}

}  // namespace

gfx::Color partyColor(std::uint64_t number) {
    constexpr std::array kColors{kAccent, kHot, kCool, kGood, gfx::kWhite, gfx::rgb(0xff8ae0)};
    return kColors[number % kColors.size()];
}

void drawConfetti(Canvas& canvas, double seconds) {
    constexpr int kPieces = 170;
    constexpr double kMargin = 20;
    road::Random random(2);
    for (int piece = 0; piece < kPieces; ++piece) {
        const double across = random.between(0, canvas.width());
        const double speed = random.between(90, 200);
        const double fallen = seconds * speed - random.between(0, canvas.height());
        const double spin = seconds * speed / 30 + piece;
        if (fallen < 0) continue;
        const gfx::Point centre{static_cast<float>(across + 22 * std::sin(0.4 * spin)),
                                static_cast<float>(std::fmod(fallen, canvas.height() + 2 * kMargin) - kMargin)};
        const auto facing = static_cast<float>(std::cos(spin));
        const gfx::Point along = bearing(static_cast<float>(0.5 * spin)) * 6;
        canvas.list().line(canvas.toPixels(centre - along), canvas.toPixels(centre + along),
                           (1 + 6 * std::abs(facing)) * canvas.scale(),
                           shaded(partyColor(piece), facing < 0 ? -0.25F : 0));
    }
}

void drawFireworks(Canvas& canvas, gfx::Rect sky, double seconds, bool flashes) {
    constexpr int kLaunchers = 6;
    constexpr double kPeriod = 2.6;
    constexpr float kClimb = 0.25F;  ///< of the period
    for (int launcher = 0; launcher < kLaunchers; ++launcher) {
        const double rounds = seconds / kPeriod + 0.382 * launcher;  // the golden section keeps bursts apart
        const auto phase = static_cast<float>(rounds - std::floor(rounds));
        road::Random random(static_cast<std::uint64_t>(rounds) * kLaunchers + launcher);
        const gfx::Point centre{sky.left + sky.width * static_cast<float>((launcher + random.unit()) / kLaunchers),
                                sky.top + sky.height * static_cast<float>(random.between(0.2, 0.65))};
        const auto radius = static_cast<float>(random.between(65, 120));
        const gfx::Color color = partyColor(random.next());
        if (phase < kClimb) {
            const float y = std::lerp(sky.bottom(), centre.y, phase / kClimb);
            canvas.rect({centre.x - 1, y, 2, 36}, gfx::kWhite, faded(color, 0));
            continue;
        }
        const float life = (phase - kClimb) / (1 - kClimb);
        if (flashes && life < 0.4F) {
            canvas.list().ellipse(canvas.toPixels(centre), gfx::Point{radius, radius} * (1.4F * canvas.scale()),
                                  faded(color, 0.4F - life), faded(color, 0));
        }
        drawBurst(canvas, centre, radius, life, color);
    }
}

void drawRays(Canvas& canvas, gfx::Point centre, float radius, double seconds, gfx::Color color) {
    constexpr int kRays = 14;
    for (int ray = 0; ray < kRays; ++ray) {
        const float angle = kWholeCircle * static_cast<float>(ray) / kRays + static_cast<float>(0.25 * seconds);
        const gfx::Point hub = canvas.toPixels(centre);
        canvas.list().quad(hub, hub, canvas.toPixels(centre + bearing(angle) * radius),
                           canvas.toPixels(centre + bearing(angle + kWholeCircle / kRays / 2) * radius),
                           faded(color, 0.8F), faded(color, 0));
    }
}

void drawRisers(Canvas& canvas, double seconds, bool lanterns) {
    constexpr int kRisers = 46;
    constexpr double kMargin = 70;
    road::Random random(5);
    for (int riser = 0; riser < kRisers; ++riser) {
        const auto size = static_cast<float>(5 + 17.0 * riser * riser / (kRisers * kRisers));
        const double risen =
            std::fmod(seconds * size * (lanterns ? 2 : 4) + random.between(0, 2000), canvas.height() + 2 * kMargin);
        const gfx::Point at{
            static_cast<float>(random.between(0, canvas.width()) + size * std::sin(0.7 * seconds + riser)),
            static_cast<float>(canvas.height() + kMargin - risen)};
        const gfx::Color color = lanterns ? gfx::rgb(0xffb040) : partyColor(riser);
        const auto oval = [&](gfx::Point centre, gfx::Point radii, gfx::Color middle, gfx::Color rim) {
            canvas.list().ellipse(canvas.toPixels(centre), radii * (size * canvas.scale()), middle, rim);
        };
        if (lanterns) {
            oval(at, {2.6F, 2.6F}, faded(color, 0.45F), faded(color, 0));
            oval(at - gfx::Point{0, 0.5F * size}, {0.72F, 0.5F}, color, shaded(color, -0.2F));
            canvas.rect({at.x - 0.62F * size, at.y - 0.5F * size, 1.24F * size, 1.3F * size}, color,
                        gfx::rgb(0xfff4c0));
            continue;
        }
        canvas.stroke(std::array{at, at + gfx::Point{0.2F, 3.2F} * size}, 1.2F, faded(gfx::kWhite, 0.7F));
        oval(at, {0.85F, 1.05F}, shaded(color, 0.15F), shaded(color, -0.15F));
        oval(at - gfx::Point{0.3F, 0.4F} * size, {0.2F, 0.28F}, faded(gfx::kWhite, 0.8F), faded(gfx::kWhite, 0));
    }
}

}  // namespace hairpin::ui
