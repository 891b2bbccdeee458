#include "game/world/car_scene.hpp"
#include "road/math/scalar.hpp"

namespace hairpin::world {
namespace {

using gfx::Color;
using themes::Vec3;

/// Level flames would point out of the bottom of the chase view.
constexpr float kFlameRise = 0.12F;

/// A level rectangle with its corners cut off.
std::array<Vec3, 8> carFootprint(const CarScene& scene, const CarFrame& frame, float margin) {
    const float x = scene.model.width / 2 + margin;
    const float z = scene.model.length / 2 - 0.15F + margin;
    const float cut = 0.25F + 0.6F * margin;
    std::array<Vec3, 8> corners{{{x - cut, 0, -z},
                                 {x, 0, cut - z},
                                 {x, 0, z - cut},
                                 {x - cut, 0, z},
                                 {cut - x, 0, z},
                                 {-x, 0, z - cut},
                                 {-x, 0, cut - z},
                                 {cut - x, 0, -z}}};
    for (Vec3& corner : corners) corner = frame.place(corner);
    return corners;
}

float carVisibility(const CarLook& look) {
    return look.opacity * (1 - look.hazeShare);
}

float lampStrength(const CarLook& look, themes::CarMaterial material) {
    if (material == themes::CarMaterial::Tail && look.braking) return 1;
    return look.lampsOn ? 0.6F : 0;
}

void paintLampGlow(const CarScene& scene, const themes::CarGlow& glow, Vec3 position) {
    const bool tail = glow.material == themes::CarMaterial::Tail;
    const float facing = unit(scene.body.eye() - position).z * (tail ? -1.0F : 1.0F);
    const float strength = lampStrength(scene.look, glow.material);
    const float opacity = strength * road::ramp(facing, 0.1F, 0.6F) * carVisibility(scene.look);
    const Vec3 centre = scene.body.place(position);
    const float halo = 0.16F + 0.2F * strength;
    scene.canvas.glow(centre, {glow.halfWidth * facing + halo, halo},
                      gfx::faded(gfx::rgb(tail ? 0xff2818 : 0xfff0c0), 0.55F * opacity));
    if (scene.detail != themes::CarDetail::Near) return;
    scene.canvas.glow(centre, {glow.halfWidth + 0.55F * strength, 0.045F},
                      gfx::faded(gfx::rgb(tail ? 0xffb898 : 0xffffff), 0.8F * opacity));
}

/// A tongue of fire that always turns its broad side to the camera.
void paintFlameTongue(const CarScene& scene, Vec3 root, Vec3 tip, float radius, Color hot, Color cool) {
    const Vec3 across = unit(cross(tip - root, root)) * radius;
    const Vec3 belly = lerp(root, tip, 0.35F);
    const Color edge = gfx::mix(hot, cool, 0.7F);
    scene.canvas.polygon({{belly, hot},
                          {root + across * 0.55F, hot},
                          {belly + across, edge},
                          {tip, cool},
                          {belly - across, edge},
                          {root - across * 0.55F, hot},
                          {root + across * 0.55F, hot}});
}

}  // namespace

void paintCarShadow(const CarScene& scene) {
    const Color dark = gfx::faded(
        gfx::rgb(0x06040e), 0.66F * carVisibility(scene.look) * scene.look.opacity / (1 + 0.1F * scene.pose.lift));
    const bool soft = scene.detail == themes::CarDetail::Near;
    const std::array<Vec3, 8> core = carFootprint(scene, scene.shadow, soft ? -0.02F : 0.1F);
    const std::size_t stride = scene.detail == themes::CarDetail::Far ? 2 : 1;
    scene.canvas.polygon(core.size() / stride, [&](std::size_t i) { return CarPoint{core[i * stride], dark}; });
    if (!soft) return;
    const std::array<Vec3, 8> rim = carFootprint(scene, scene.shadow, 0.24F + 0.1F * scene.pose.lift);
    const Color clear = gfx::faded(dark, 0);
    for (std::size_t i = 0; i < core.size(); ++i) {
        const std::size_t next = (i + 1) % core.size();
        scene.canvas.polygon({{core[i], dark}, {core[next], dark}, {rim[next], clear}, {rim[i], clear}});
    }
}

void paintCarFloor(const CarScene& scene) {
    const CarFrame floor = scene.body.moved({0, 0.6F * scene.model.wheels.axles.front().radius, 0});
    for (const auto& [margin, hex] : {std::pair(-0.04F, 0x191a22U), std::pair(-0.6F, 0x3a3d4aU)}) {
        const std::array<Vec3, 8> corners = carFootprint(scene, floor, margin);
        const Color color = gfx::faded(gfx::rgb(hex), scene.look.opacity);
        scene.canvas.polygon(corners.size(), [&](std::size_t i) { return CarPoint{corners[i], color}; });
    }
}

void paintCarGlows(const CarScene& scene) {
    for (const themes::CarGlow& glow : scene.model.glows) {
        if (lampStrength(scene.look, glow.material) == 0) continue;
        paintLampGlow(scene, glow, glow.position);
        paintLampGlow(scene, glow, mirrored(glow.position));
    }
}

void paintCarFlames(const CarScene& scene) {
    const float length = scene.look.flame;
    if (length <= 0) return;
    const float visibility = carVisibility(scene.look);
    const auto fire = [visibility](std::uint32_t hex, float opacity) {
        return gfx::faded(gfx::rgb(hex), opacity * visibility);
    };
    const float radius = 0.07F + 0.06F * std::min(length, 1.5F);
    for (const Vec3 exhaust : scene.model.exhausts) {
        const Vec3 root = scene.body.place(exhaust);
        const Vec3 tip = root + (scene.body.up * kFlameRise - scene.body.forward) * length;
        scene.canvas.glow(lerp(root, tip, 0.2F), {3.2F * radius, 2.6F * radius}, fire(0xff8020, 0.55F));
        paintFlameTongue(scene, root, tip, radius, fire(0xffd040, 1), fire(0xff3c10, 0.55F));
        paintFlameTongue(scene, root, lerp(root, tip, 0.55F), 0.55F * radius, fire(0xffffff, 1), fire(0xfff0a0, 0.8F));
        scene.canvas.glow(root, {0.8F * radius, 0.8F * radius}, fire(0x80c8ff, 1));
    }
}

}  // namespace hairpin::world
