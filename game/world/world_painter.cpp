#include "game/world/world_painter.hpp"

#include <numbers>

#include "game/world/ground_painter.hpp"
#include "game/world/sky_painter.hpp"
#include "game/world/tunnel_painter.hpp"
#include "game/world/wall_painter.hpp"
#include "game/world/weather_painter.hpp"

namespace hairpin::world {
namespace {

constexpr double kHorizonShare = 0.455;
/// The camera tilts by this share of the slope. Less than all of it, so that a hill still looks like one.
constexpr double kTiltShare = 0.72;
constexpr double kSlopeSpan = 9;
/// Scenery this far behind the camera may still reach forwards into view.
constexpr double kDeepestScenery = 90;
/// A car alongside a wall is in front of it.
constexpr double kWallLead = 4;
constexpr double kParticlesVisibleTo = 160;
constexpr double kHeadlightsVisibleTo = 110;
constexpr std::size_t kMostUsualItems = 4096;

road::Camera cameraFor(const road::Road& road, const Viewpoint& viewpoint, gfx::Rect viewport) {
    const double unit = screenUnit(viewport);
    const double focalLength = unit / 2 / std::tan(viewpoint.fieldOfView * std::numbers::pi / 360);
    const double ahead = road.heightAt(viewpoint.distance + 1.5 * kSlopeSpan);
    const double behind = road.heightAt(viewpoint.distance - kSlopeSpan / 2);
    const double tilt = kTiltShare * std::clamp((ahead - behind) / (2 * kSlopeSpan), -0.6, 0.6);
    const double horizon = viewport.centre().y + (kHorizonShare - 0.5) * unit;
    const double height = road.heightAt(viewpoint.distance) + viewpoint.height - tilt * viewpoint.back;
    return {.origin = viewpoint.distance,
            .back = viewpoint.back,
            .offset = viewpoint.offset,
            .height = std::max(height, road.heightAt(viewpoint.distance - viewpoint.back) + 0.8),
            .reach = viewpoint.reach,
            .focalLength = focalLength,
            .centre = {viewport.centre().x + viewpoint.shake.x * unit,
                       horizon + tilt * focalLength + viewpoint.shake.y * unit}};
}

/// Where something is on the lap that the camera is looking along.
double onCameraLap(const Shot& shot, double distance) {
    constexpr double kJustBehind = 8;
    const double from = shot.view.camera().distance() - kJustBehind;
    return from + shot.road().wrap(distance - from);
}

void paintVehicle(const Shot& shot, const Vehicle& vehicle, double distance) {
    const road::Camera& camera = shot.view.camera();
    const bool inTunnel = shot.road().segmentAt(distance).structure == road::Structure::Tunnel;
    CarPose pose = vehicle.pose;
    pose.centre = {static_cast<float>(camera.centre.x), static_cast<float>(camera.centre.y)};
    pose.focalLength = static_cast<float>(camera.focalLength);
    pose.x = static_cast<float>(shot.view.curves().shiftAt(distance) + vehicle.offset - camera.offset);
    pose.y = static_cast<float>(shot.road().heightAt(distance) - camera.height);
    pose.z = static_cast<float>(distance - camera.distance());
    pose.yaw += static_cast<float>(std::atan(shot.view.curves().rateAt(distance)));
    pose.slope = static_cast<float>(
        std::atan((shot.road().heightAt(distance + 1.5) - shot.road().heightAt(distance - 1.5)) / 3));

    const themes::Sky& sky = shot.air().sky;
    const themes::Palette& palette = shot.palette();
    CarLook look = vehicle.look;
    // Cars are kept brighter than their surroundings, to be easy to read.
    look.light = inTunnel ? mix(palette.tunnelLight, palette.tunnel, 0.3F) : mix(sky.light, gfx::kWhite, 0.4F);
    look.sky = inTunnel ? palette.tunnelLight : sky.gradient[2];
    look.haze = sky.haze;
    look.hazeShare = shot.air().hazeAt(pose.z);
    look.lampsOn = inTunnel || shot.air().time != road::TimeOfDay::Day || shot.air().overcast > 0;
    // A car between the camera and the followed one would hide it.
    look.opacity *= static_cast<float>(road::ramp<double>(pose.z, 0.3 * camera.back, 0.62 * camera.back));
    if (look.opacity > 0) paintCar(shot.list, *vehicle.model, pose, look);
}

}  // namespace

WorldPainter::WorldPainter() {
    items_.reserve(kMostUsualItems);
}

int WorldPainter::paint(gfx::DrawList& list, gfx::Rect viewport, const Scene& scene, const Viewpoint& viewpoint,
                        const Actors& actors) {
    view_.look(scene.road(), cameraFor(scene.road(), viewpoint, viewport));
    const Shot shot{list, viewport, scene, view_, actors.seconds};
    items_.clear();
    gatherScenery(shot);
    gatherActors(shot, actors);
    gatherWalls(shot);
    std::sort(items_.begin(), items_.end(), [](const Item& a, const Item& b) {
        return std::tie(a.ridge, a.order, a.index) > std::tie(b.ridge, b.order, b.index);
    });

    list.setClip(viewport);
    paintSky(shot);
    // The ground of each nearer ridge covers whatever its crest hides, so nothing needs cutting.
    auto item = items_.begin();
    for (int ridge = view_.slices().back().ridge; ridge >= 0; --ridge) {
        paintRidgeGround(shot, ridge, actors);
        for (; item != items_.end() && item->ridge == ridge; ++item) paintItem(shot, *item, actors);
    }
    paintPrecipitation(shot, viewpoint.speed);
    paintSpeedLines(shot, viewpoint.speedLines);
    return static_cast<int>(std::count_if(items_.begin(), items_.end(), [](const Item& each) {
        return each.kind == Kind::Scenery || each.kind == Kind::Vehicle;
    }));
}

void WorldPainter::add(Kind kind, std::size_t index, double distance, double lead) {
    items_.push_back({view_.sliceAt(distance).ridge, static_cast<float>(distance + lead - view_.camera().distance()),
                      kind, static_cast<int>(index), distance});
}

void WorldPainter::gatherScenery(const Shot& shot) {
    const std::vector<Placement>& placements = shot.scene.placements;
    const double from = view_.camera().distance() - kDeepestScenery;
    const double to = view_.camera().distance() + view_.camera().reach;
    // A short loop is seen more than once.
    for (double lapStart = from - shot.road().wrap(from); lapStart < to; lapStart += shot.road().length()) {
        auto piece = std::partition_point(placements.begin(), placements.end(),
                                          [&](const Placement& each) { return lapStart + each.distance < from; });
        for (; piece != placements.end() && lapStart + piece->distance < to; ++piece) {
            const double distance = lapStart + piece->distance;
            if (inView(shot, *piece, distance))
                add(Kind::Scenery, piece - placements.begin(), distance, piece->paintLead);
        }
        if (!shot.road().closed) break;
    }
}

void WorldPainter::gatherActors(const Shot& shot, const Actors& actors) {
    const road::Camera& camera = view_.camera();
    for (std::size_t i = 0; i < actors.vehicles.size(); ++i) {
        const Vehicle& vehicle = actors.vehicles[i];
        const double distance = onCameraLap(shot, vehicle.distance);
        const double depth = distance - camera.distance();
        if (depth < road::RoadView::kNearPlane || depth > camera.reach) continue;
        const road::Projected at = view_.project(distance);
        const double fromMiddle = std::abs(pointAt(at, vehicle.offset).x - shot.viewport.centre().x);
        const bool offScreen = fromMiddle - 2 * vehicle.model->length * at.scale > shot.viewport.width / 2;
        if (offScreen || view_.hidden(at, vehicle.model->height)) continue;
        // Of two cars side by side, the one further to the side is behind.
        add(Kind::Vehicle, i, distance, std::min(std::abs(vehicle.offset - camera.offset), kWallLead / 2));
    }
    if (actors.effects == nullptr) return;
    const std::span<const Particle> particles = actors.effects->particles();
    for (std::size_t i = 0; i < particles.size(); ++i) {
        if (!particles[i].alive()) continue;
        const double distance = onCameraLap(shot, particles[i].distance);
        const double depth = distance - camera.distance();
        if (depth > 2 * road::RoadView::kNearPlane && depth < kParticlesVisibleTo) add(Kind::Particle, i, distance, 0);
    }
}

void WorldPainter::gatherWalls(const Shot& shot) {
    const std::span<const road::Slice> slices = view_.slices();
    for (std::size_t i = 0; i < slices.size(); ++i) {
        if (hasWalls(shot, slices[i])) add(Kind::Walls, i, slices[i].near.distance, kWallLead);
        if (startsTunnel(shot, slices[i])) add(Kind::Portal, i, slices[i].near.distance, 0);
    }
}

void WorldPainter::paintRidgeGround(const Shot& shot, int ridge, const Actors& actors) const {
    const std::span<const road::Slice> slices = view_.slices();
    std::for_each(slices.rbegin(), slices.rend(), [&](const road::Slice& slice) {
        if (slice.ridge == ridge && slice.groundVisible()) paintGround(shot, slice);
    });
    paintTimingLines(shot, ridge);
    if (actors.effects != nullptr) paintSkidMarks(shot, ridge, *actors.effects);
    if (!shot.air().dark) return;
    for (const Vehicle& vehicle : actors.vehicles) {
        const double ahead = shot.road().gap(view_.camera().origin, vehicle.distance);
        if (ahead < -view_.camera().back || ahead > kHeadlightsVisibleTo) continue;
        const bool followed = std::abs(ahead) < 1e-6;
        const auto strength = static_cast<float>(followed ? 1 : 0.3 * road::ramp(ahead, kHeadlightsVisibleTo, 40.0));
        paintHeadlights(shot, ridge, view_.camera().origin + ahead, vehicle.offset, std::sin(vehicle.pose.yaw),
                        strength * vehicle.look.opacity);
    }
}

void WorldPainter::paintItem(const Shot& shot, const Item& item, const Actors& actors) {
    switch (item.kind) {
        case Kind::Scenery: return paintPlacement(shot, shot.scene.placements[item.index], item.distance);
        case Kind::Vehicle: return paintVehicle(shot, actors.vehicles[item.index], item.distance);
        case Kind::Walls: return paintWalls(shot, view_.slices()[item.index]);
        case Kind::Portal: return paintPortal(shot, view_.slices()[item.index]);
        case Kind::Particle: return paintParticle(shot, actors.effects->particles()[item.index], item.distance);
    }
}

}  // namespace hairpin::world
