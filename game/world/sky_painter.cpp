#include "game/world/sky_painter.hpp"

#include <numbers>

namespace hairpin::world {
namespace {

/// In screen heights for each radian of turn: a layer of rate 1, and the sun and stars.
constexpr double kLayerScroll = 0.26;
constexpr double kSunScroll = 0.5;
constexpr double kSunAtStart = 0.42;
/// Screen heights that the horizon sinks for each metre over the valley floor, and the nearest layer by more.
constexpr double kSinkPerMetre = 0.0014;
constexpr double kMostSink = 0.13;
constexpr double kNearLayersSink = 0.45;
/// Where the gradient's colours lie, in screen heights above the horizon.
constexpr std::array<float, 4> kGradientHeights{0.56F, 0.3F, 0.13F, 0};
constexpr int kStarCount = 170;

struct SkyFrame {
    float horizon;
    float unit;  ///< the pixels in one screen height
    double heading;
    double sink;
};

SkyFrame frameOf(const Shot& shot) {
    const road::Camera& camera = shot.view.camera();
    const double sink = kMostSink * std::tanh(shot.land().altitudeAt(camera.origin) * kSinkPerMetre / kMostSink);
    const double heading =
        shot.land().headingAt(camera.origin) + std::atan(camera.swing) + (camera.facing < 0 ? std::numbers::pi : 0);
    return {static_cast<float>(camera.centre.y + sink * shot.unit), shot.unit, heading, sink};
}

/// Screen x of something that comes round once in a full turn.
float bearingToScreen(const Shot& shot, const SkyFrame& frame, double heightsFromAhead) {
    const double period = 2 * std::numbers::pi * kSunScroll;
    const double x = std::remainder(heightsFromAhead - frame.heading * kSunScroll, period);
    return shot.viewport.centre().x + static_cast<float>(x) * frame.unit;
}

void paintGradient(const Shot& shot, const SkyFrame& frame) {
    const auto& colors = shot.air().sky.gradient;
    float top = shot.viewport.top;
    for (std::size_t band = 0; band < colors.size(); ++band) {
        const float bottom = frame.horizon - kGradientHeights[band] * frame.unit;
        if (band > 0 || bottom > top) {
            shot.list.rect({shot.viewport.left, top, shot.viewport.width, bottom - top},
                           colors[band > 0 ? band - 1 : 0], colors[band]);
        }
        top = bottom;
    }
}

void paintStars(const Shot& shot, const SkyFrame& frame) {
    for (int star = 0; star < kStarCount; ++star) {
        const float height = 0.08F + 0.55F * noise(star, 1);
        const float x = bearingToScreen(shot, frame, 2 * std::numbers::pi * kSunScroll * noise(star, 2));
        const float size = std::max(1.0F, frame.unit * (0.0012F + 0.0022F * noise(star, 3) * noise(star, 4)));
        const auto twinkle = static_cast<float>(0.8 + 0.2 * std::sin(shot.seconds * 2 + star));
        shot.list.rect({x, frame.horizon - height * frame.unit, size, size},
                       faded(gfx::kWhite, twinkle * std::min(1.0F, height * 3)));
    }
}

void paintSun(const Shot& shot, const SkyFrame& frame) {
    const themes::Sky& sky = shot.air().sky;
    if (sky.sunRadius == 0) return;
    const gfx::Point centre{bearingToScreen(shot, frame, kSunAtStart), frame.horizon - sky.sunHeight * frame.unit};
    const gfx::Point radii = gfx::Point{1, 1} * (sky.sunRadius * frame.unit);
    shot.list.ellipse(centre, radii + gfx::Point{1, 1} * (0.13F * frame.unit), faded(sky.sun, 0.5F), faded(sky.sun, 0));
    shot.list.ellipse(centre, radii * 1.22F, faded(sky.sun, 0.3F), faded(sky.sun, 0.2F));
    shot.list.ellipse(centre, radii, shaded(sky.sun, 0.5F), sky.sun);
}

void paintLayers(const Shot& shot, const SkyFrame& frame, const themes::Theme& theme, float presence) {
    const std::vector<themes::BackdropLayer>& layers = theme.backdrop;
    const float scale = frame.unit / 100;
    const double sink = 0.004 + kNearLayersSink * frame.sink;
    for (std::size_t i = 0; i < layers.size(); ++i) {
        const themes::BackdropLayer& layer = layers[i];
        const double period = layer.period * scale;
        const double scrolled =
            frame.heading * kLayerScroll * layer.rate * frame.unit + shot.seconds * layer.drift * scale;
        const float y =
            frame.horizon +
            static_cast<float>(sink * static_cast<double>(i + 1) / static_cast<double>(layers.size())) * frame.unit;
        const Tint tint{shot.air().sky.haze,
                        road::mix(1.0F, road::mix(layer.haze, 1.0F, shot.air().overcast), presence),
                        std::min(1.0F, 2 * presence)};
        const double origin = shot.viewport.centre().x - scrolled;
        const double firstTile = std::ceil((shot.viewport.left - origin - layer.artwork.right * scale) / period);
        for (double x = origin + firstTile * period; x + layer.artwork.left * scale < shot.viewport.right();
             x += period) {
            paintFlat(shot.list, layer.artwork, {static_cast<float>(x), y}, {scale, scale}, tint);
        }
    }
}

/// Seen from a hilltop, the road ends well below the horizon.
void paintPlain(const Shot& shot, const SkyFrame& frame) {
    const float groundTop =
        shot.landView.hiddenBelow(shot.view.slices().size(), shot.viewport.left, shot.viewport.right());
    if (groundTop <= frame.horizon) return;
    const double reach = shot.view.camera().reach;
    const gfx::Color ground = shot.palette().ground;
    shot.list.rect({shot.viewport.left, frame.horizon, shot.viewport.width, groundTop - frame.horizon + 1},
                   shot.air().hazed(ground, 3 * reach), shot.air().hazed(ground, reach));
}

}  // namespace

void paintOpenSky(const Shot& shot, float belowHorizon) {
    const SkyFrame frame = frameOf(shot);
    paintGradient(shot, frame);
    shot.list.rect({shot.viewport.left, frame.horizon, shot.viewport.width, belowHorizon},
                   shot.air().sky.gradient.back());
}

void paintSky(const Shot& shot) {
    const road::Camera& camera = shot.view.camera();
    const SkyFrame frame = frameOf(shot);
    if (shot.air().sky.stars) paintStars(shot, frame);
    paintSun(shot, frame);
    paintPlain(shot, frame);
    // Between stages, one horizon melts into the haze as the next comes out of it.
    const ThemeSchedule::Change change = shot.scene.themes.changeAt(camera.origin);
    if (change.share > 0.4F)
        paintLayers(shot, frame, shot.scene.themes.ofStage(change.to), road::ramp(change.share, 0.4F, 1.0F));
    if (change.share < 0.6F)
        paintLayers(shot, frame, shot.scene.themes.ofStage(change.from), road::ramp(change.share, 0.6F, 0.0F));
}

}  // namespace hairpin::world
