#include "game/world/world_painter.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <optional>
#include <span>
#include <tuple>
#include <vector>

#include "game/sim/race.hpp"
#include "game/world/item_painter.hpp"
#include "game/world/land_painter.hpp"
#include "game/world/other_road_painter.hpp"
#include "game/world/road_marks.hpp"
#include "game/world/road_painter.hpp"
#include "game/world/sky_painter.hpp"
#include "game/world/tunnel_painter.hpp"
#include "game/world/wall_painter.hpp"
#include "game/world/weather_painter.hpp"
#include "road/build/items.hpp"

namespace hairpin::world {
namespace {

/// Scenery this far behind the camera may still reach forwards into view.
constexpr double kDeepestScenery = 90;
/// A car stands on ground as far as this before its middle.
constexpr double kCarFootprint = 2.8;
constexpr double kLongestCast = 6;
constexpr double kParticlesVisibleTo = 160;
constexpr double kHeadlightsVisibleTo = 110;
constexpr double kTimingLineVisibleTo = 150;
constexpr std::size_t kMostUsualItems = 4096;

/// Where something is on the lap that the camera is looking along.
double onCameraLap(const Shot& shot, double distance) {
    constexpr double kJustBehind = 8;
    const int facing = shot.view.camera().facing;
    const double from = shot.view.camera().distance() - facing * kJustBehind;
    return from + facing * shot.road().wrap(facing * (distance - from));
}

/// Calls `visit(index, lap)` for each thing that is in reach, `lap` metres on from its own distance. A short loop is
/// seen more than once.
template <typename Thing, typename DistanceOf, typename Visit>
void forEachInReach(const Shot& shot, const std::vector<Thing>& things, double margin, DistanceOf distanceOf,
                    Visit visit) {
    const road::Camera& camera = shot.view.camera();
    const double from = camera.distance() - margin - (camera.facing < 0 ? camera.reach : 0);
    const double to = camera.distance() + (camera.facing > 0 ? camera.reach : margin);
    for (double lap = from - shot.road().wrap(from); lap < to; lap += shot.road().length()) {
        auto thing = std::partition_point(things.begin(), things.end(), [&](const Thing& each) {
            return lap + std::invoke(distanceOf, each) < from;
        });
        for (; thing != things.end() && lap + std::invoke(distanceOf, *thing) < to; ++thing)
            visit(thing - things.begin(), lap);
        if (!shot.road().closed) break;
    }
}

Shot::Fold nearestFold(const Shot& shot) {
    Shot::Fold fold{shot.view.camera().reach, 0};
    for (const Hairpin& hairpin : shot.land().others().hairpins) {
        const double depth = shot.view.camera().depthOf(onCameraLap(shot, hairpin.apex));
        if (depth < fold.depth && foldAt(depth) > 0) fold = {depth, foldAt(depth)};
    }
    return fold;
}

/// The depth at which the tunnel around the camera ends.
double roofedTo(const Shot& shot) {
    double depth = -kDeepestScenery;
    for (const road::Slice& slice : shot.view.slices()) {
        if (shot.road().segment(slice.firstSegment).structure != road::Structure::Tunnel) break;
        depth = slice.far.depth;
    }
    return depth;
}

void paintGround(const Shot& shot, const road::Slice& slice, double speed) {
    paintLand(shot, slice);
    if (shot.land().onDeck((slice.near.distance + slice.far.distance) / 2)) paintSupports(shot, slice);
    paintRoad(shot, slice, speed);
    if (shot.road().segment(slice.firstSegment).structure == road::Structure::Tunnel) paintTunnel(shot, slice);
    if (startsTunnel(shot, slice)) paintPortal(shot, slice);
}

}  // namespace

WorldPainter::WorldPainter() {
    items_.reserve(kMostUsualItems);
    places_.reserve(std::size_t{4} * (sim::kMaxCars + road::kMaxTraffic));
}

int WorldPainter::paint(gfx::DrawList& list, gfx::Rect viewport, const Scene& scene, const Viewpoint& viewpoint,
                        const Actors& actors) {
    viewpoint_ = viewpoint;
    view_.look(scene.road(), cameraFor(scene.road(), scene.land, viewpoint, viewport));
    // The picture is painted level and then sheared, so it needs more above and below.
    const auto extra = static_cast<float>(std::abs(viewpoint.roll)) * viewport.width / 2;
    const gfx::Rect painted{viewport.left, viewport.top - extra, viewport.width, viewport.height + 2 * extra};
    landView_.look(scene.road(), scene.land, view_, painted);
    Shot shot{list, painted, screenUnit(viewport), scene, view_, landView_, actors.seconds};
    fold_ = shot.fold = nearestFold(shot);
    items_.clear();
    places_.clear();
    followed_.reset();
    gatherScenery(shot, actors.wreckage);
    gatherItems(shot, actors.wreckage);
    gatherPieces(shot, actors);
    gatherVehicles(shot, actors);
    if (actors.effects != nullptr) gatherEffects(shot, *actors.effects);
    gatherRoadside(shot);
    std::sort(items_.begin(), items_.end(), [](const Item& a, const Item& b) {
        return std::tie(a.ridge, a.order, b.kind, a.index) > std::tie(b.ridge, b.order, a.kind, b.index);
    });

    list.setClip(viewport);
    paintOpenSky(shot, extra + 1);
    const std::size_t firstVertex = list.vertices().size();
    paintSky(shot);
    // Nearer ground covers whatever it hides, so it is painted no sooner than something has to stand on it.
    auto slice = view_.slices().rbegin();
    for (const Item& item : items_) {
        for (; slice != view_.slices().rend() && slice->far.depth > item.front; ++slice)
            paintGround(shot, *slice, viewpoint.speed);
        paintGathered(shot, item, actors, slice != view_.slices().rend() ? slice->far.depth : 0);
    }
    for (; slice != view_.slices().rend(); ++slice) paintGround(shot, *slice, viewpoint.speed);
    paintPrecipitation(shot, viewpoint.speed);
    paintSpeedLines(shot, viewpoint.speedLines);
    if (viewpoint.roll != 0)
        list.shear(firstVertex, static_cast<float>(view_.camera().centre.x), static_cast<float>(-viewpoint.roll));
    return static_cast<int>(std::count_if(items_.begin(), items_.end(), [](const Item& each) {
        return each.kind == Kind::Scenery || each.kind == Kind::Vehicle;
    }));
}

std::optional<gfx::Point> WorldPainter::onScreen(double distance, double offset, double height) const {
    const road::Projected at = view_.project(distance);
    gfx::Point point = pointAt(at, offset, height);
    const bool folded = at.depth > fold_.depth && fold_.strength > 0.5F;
    if (folded || point.y > landView_.hiddenBelow(&view_.sliceAt(distance) - view_.slices().data(), point.x, point.x))
        return std::nullopt;
    point.y -= static_cast<float>(viewpoint_.roll * (point.x - view_.camera().centre.x));
    return point;
}

void WorldPainter::add(Kind kind, std::size_t index, double distance, double front, double order, int part) {
    const road::Camera& camera = view_.camera();
    const int ridge = view_.sliceAt(camera.distance() + camera.facing * front).ridge;
    items_.push_back(
        {ridge, static_cast<float>(order), kind, static_cast<int>(index), static_cast<float>(front), distance, part});
}

void WorldPainter::gatherScenery(const Shot& shot, const Wreckage* wreckage) {
    const std::vector<Placement>& placements = shot.scene.placements;
    const double roofed = roofedTo(shot);
    forEachInReach(shot, placements, kDeepestScenery, &Placement::distance, [&](std::size_t index, double lap) {
        const Placement& piece = placements[index];
        const double distance = nearFaceOf(shot, piece, lap);
        const double depth = view_.camera().depthOf(distance);
        // What it casts on the ground before it.
        const double below = piece.artwork->depth == 0 ? piece.artwork->below * piece.height : 0;
        const double shadow = std::clamp(depth * below / (below + viewpoint_.height),
                                         piece.artwork->shadow > 0 ? 1.0 : 0.0, kLongestCast);
        const bool overTheRoof = depth < roofed && piece.rise > 2;
        if (!overTheRoof && inView(shot, piece, distance) &&
            !(piece.loose && wreckage != nullptr && wreckage->isDown(index)))
            add(Kind::Scenery, index, distance, depth - shadow, depth - std::min(shadow, 1.0) + piece.paintLead);
    });
}

void WorldPainter::gatherItems(const Shot& shot, const Wreckage* wreckage) {
    const road::Camera& camera = view_.camera();
    const std::vector<road::Item>& items = shot.road().items;
    forEachInReach(shot, items, road::kLongestItem, &road::Item::distance, [&](std::size_t index, double lap) {
        const double distance = lap + items[index].distance;
        const double depth = camera.depthOf(distance);
        const double half = liesFlat(items[index].kind) ? 1.15 * items[index].halfLength : 0;
        if (depth + half < road::RoadView::kNearPlane || depth + half > std::min(kItemsVisibleTo, camera.reach)) return;
        if (wreckage == nullptr || !wreckage->isGone(static_cast<int>(index), viewpoint_.followed))
            add(Kind::RoadItem, index, distance, depth - half - 0.5, depth + half);
    });
    for (std::size_t i = 0; wreckage != nullptr && i < wreckage->flying().size(); ++i) {
        if (wreckage->flying()[i].life > 0) addSpeck(shot, Kind::Flying, i, wreckage->flying()[i].distance);
    }
}

void WorldPainter::addSpeck(const Shot& shot, Kind kind, std::size_t index, double ownDistance) {
    const double distance = onCameraLap(shot, ownDistance);
    const double depth = view_.camera().depthOf(distance);
    if (depth > 2 * road::RoadView::kNearPlane && depth < kParticlesVisibleTo)
        add(kind, index, distance, depth - 1.5, depth - 1.5);
}

void WorldPainter::gatherPieces(const Shot& shot, const Actors& actors) {
    constexpr double kLongestPiece = 40;
    const std::vector<RoadPiece>& pieces = shot.land().others().pieces;
    forEachInReach(shot, pieces, kLongestPiece, &RoadPiece::distance, [&](std::size_t index, double lap) {
        const RoadPiece& piece = pieces[index];
        const double depth = view_.camera().depthOf(piece.distance() + lap);
        const double half =
            std::abs(piece.ends[1].distance - piece.ends[0].distance) / 2 + 1.2 * std::abs(piece.ends[0].toEdge.x);
        if (depth + half < road::RoadView::kNearPlane || presenceOf(shot, piece, lap) == 0) return;
        // A car up on a wall or an overpass is seen over its near side, and one below is seen on its surface.
        const bool above = piece.ends[0].rise > viewpoint_.height;
        add(Kind::Piece, index, lap, depth - half + 0.01, above ? depth - half : depth + half);
        for (std::size_t i = 0; i < actors.vehicles.size(); ++i) {
            const std::optional<VehiclePlace> place = placeOnPiece(shot, piece, lap, actors.vehicles[i]);
            const bool sameCar = piece.kind == PieceKind::Junction &&
                                 std::abs(shot.road().gap(actors.vehicles[i].distance, piece.distance())) < 50;
            if (place && !sameCar)
                gatherVehicle(
                    shot, actors, i, *place,
                    above ? depth + half + kCarFootprint : view_.camera().depthOf(place->distance) - kCarFootprint);
        }
    });
}

void WorldPainter::gatherVehicle(const Shot& shot, const Actors& actors, std::size_t index, const VehiclePlace& place,
                                 double order) {
    const themes::CarModel& model = *actors.vehicles[index].model;
    const road::Camera& camera = view_.camera();
    const double depth = camera.depthOf(place.distance);
    if (depth < road::RoadView::kNearPlane - model.length / 2 || depth > camera.reach || place.presence == 0) return;
    if (depth > model.length) {
        const road::Projected at = view_.project(place.distance);
        const gfx::Point foot = pointAt(at, place.offset, place.rise);
        const auto scale = static_cast<float>(at.scale);
        const float top = foot.y - (model.height + actors.vehicles[index].pose.lift + 0.5F) * scale;
        if (shot.hides(view_.sliceAt(place.distance), foot.x - model.length * scale, foot.x + model.length * scale,
                       top))
            return;
        if (static_cast<int>(index) == viewpoint_.followed && place.onDrivenRoad)
            followed_ = {foot.x - 1.5F * scale, foot.x + 1.5F * scale, top, foot.y + 0.5F * scale, depth};
    }
    add(Kind::Vehicle, index, place.distance, std::min(order, depth), order, static_cast<int>(places_.size()));
    places_.push_back(place);
}

void WorldPainter::gatherVehicles(const Shot& shot, const Actors& actors) {
    const road::Camera& camera = view_.camera();
    for (std::size_t i = 0; i < actors.vehicles.size(); ++i) {
        const Vehicle& vehicle = actors.vehicles[i];
        const double distance = onCameraLap(shot, vehicle.distance);
        const double depth = camera.depthOf(distance);
        // Of two cars side by side, the one further to the side is behind.
        const double aside = std::min(std::abs(vehicle.offset - camera.offset), 2.0) - 2;
        const VehiclePlace place{distance, vehicle.offset, shot.land().surfaceAt(distance, vehicle.offset), 0,
                                 shot.presence(depth)};
        const bool followed = static_cast<int>(i) == viewpoint_.followed;
        const bool insideCamera = viewpoint_.onBoard && std::abs(depth) < vehicle.model->length &&
                                  std::abs(vehicle.offset - camera.offset) < vehicle.model->width;
        if (!insideCamera) gatherVehicle(shot, actors, i, place, depth - vehicle.model->length / 2 - 0.5 + aside / 2);
        if (!shot.air().dark || depth > kHeadlightsVisibleTo) continue;
        for (std::size_t part = 0; part + 1 < kBeamReaches.size() && (followed || depth > 0); ++part) {
            const auto [near, far] = std::minmax(
                {camera.depthOf(distance + kBeamReaches[part]), camera.depthOf(distance + kBeamReaches[part + 1])});
            if (near > 0) add(Kind::Beam, i, distance, near, far, static_cast<int>(part));
        }
    }
}

void WorldPainter::gatherEffects(const Shot& shot, const Effects& effects) {
    const road::Camera& camera = view_.camera();
    const std::span<const Particle> particles = effects.particles();
    for (std::size_t i = 0; i < particles.size(); ++i) {
        if (particles[i].alive()) addSpeck(shot, Kind::Particle, i, particles[i].distance);
    }
    const std::span<const SkidMark> marks = effects.marks();
    for (std::size_t i = 0; i < marks.size(); ++i) {
        const double distance = onCameraLap(shot, marks[i].from.x);
        const double depth = camera.depthOf(distance);
        const double length = marks[i].to.x - marks[i].from.x;
        if (depth > 0 && depth < kMarksVisibleTo)
            add(Kind::SkidMark, i, distance, depth - (camera.facing < 0 ? length : 0), depth + length);
    }
}

void WorldPainter::gatherRoadside(const Shot& shot) {
    for (const road::Slice& slice : view_.slices()) {
        if (shot.road().segment(slice.firstSegment).structure == road::Structure::Tunnel) continue;
        add(Kind::Walls, shot.indexOf(slice), slice.near.distance, slice.near.depth + 0.01, slice.near.depth);
    }
    for (const double line : {0.0, shot.road().length()}) {
        const double distance = onCameraLap(shot, line);
        const double depth = view_.camera().depthOf(distance + kTimingLineLength / 2);
        if (std::abs(depth) < kTimingLineVisibleTo)
            add(Kind::TimingLine, 0, distance, depth - kTimingLineLength / 2, depth + kTimingLineLength / 2);
        if (shot.road().closed) break;
    }
}

void WorldPainter::paintGathered(const Shot& shot, const Item& item, const Actors& actors, double groundDepth) const {
    switch (item.kind) {
        case Kind::Piece: return paintRoadPiece(shot, shot.land().others().pieces[item.index], item.distance);
        case Kind::TimingLine: return paintTimingLine(shot, item.distance);
        case Kind::SkidMark: return paintSkidMark(shot, actors.effects->marks()[item.index], item.distance);
        case Kind::Scenery: {
            Placement piece = shot.scene.placements[item.index];
            const bool endsRace = piece.atFinish != nullptr && actors.laps > 0 &&
                                  item.distance > (actors.laps - 0.5) * shot.road().length();
            if (endsRace) piece.artwork = piece.atFinish;
            return paintPlacement(shot, piece, item.distance, groundDepth, followed_);
        }
        case Kind::Walls: return paintWalls(shot, view_.slices()[item.index]);
        case Kind::Vehicle: return paintVehicle(shot, actors.vehicles[item.index], places_[item.part]);
        case Kind::Particle: return paintParticle(shot, actors.effects->particles()[item.index], item.distance);
        case Kind::RoadItem: return paintItem(shot, shot.road().items[item.index], item.distance);
        case Kind::Flying: return paintFlying(shot, actors.wreckage->flying()[item.index], item.distance);
        case Kind::Beam: break;
    }
    const Vehicle& vehicle = actors.vehicles[item.index];
    const double strength = item.index == viewpoint_.followed
                                ? 1
                                : 0.3 * road::ramp(view_.camera().depthOf(item.distance), kHeadlightsVisibleTo, 40.0);
    paintBeam(shot, vehicle, item.distance, item.part, static_cast<float>(strength) * vehicle.look.opacity);
}

}  // namespace hairpin::world
