#include "game/editor/plan/map_sheet.hpp"

#include <algorithm>
#include "game/editor/gui/look.hpp"
#include "road/import/places/map_drive.hpp"
#include "road/import/places/osm_file.hpp"
#include "road/import/projection.hpp"
#include "road/text/strings.hpp"

namespace hairpin::editor {
namespace {

using road::Vec2;
using road::places::MapData;

constexpr float kShortestStepPixels = 2.5F;
/// A city has more buildings than are worth drawing until they can be told apart.
constexpr float kSmallestOutlinePixels = 5;

std::optional<gfx::Color> colorOf(MapData::Cover cover) {
    switch (cover) {
        case MapData::Cover::Water:
        case MapData::Cover::Coast: return gfx::rgb(0x2a7fff);
        case MapData::Cover::Wood: return gfx::rgb(0x2c6a44);
        case MapData::Cover::Building: return kField;
        default: return std::nullopt;
    }
}

/// A ferry or a motorway may run far out of an extract.
road::Bounds mostOf(std::vector<Vec2> points) {
    const auto at = [&](double Vec2::*axis, double share) {
        const auto nth = points.begin() + static_cast<std::ptrdiff_t>(share * static_cast<double>(points.size() - 1));
        std::ranges::nth_element(points, nth, {}, axis);
        return (*nth).*axis;
    };
    constexpr double kLeftOut = 0.02;
    return {{at(&Vec2::x, kLeftOut), at(&Vec2::y, kLeftOut)}, {at(&Vec2::x, 1 - kLeftOut), at(&Vec2::y, 1 - kLeftOut)}};
}

}  // namespace

std::optional<MapSheet> MapSheet::read(const std::filesystem::path& file, const road::ImportOptions& options,
                                       road::Diagnostics& diagnostics) {
    const std::optional<MapData> map = road::places::readOsmFile(file, diagnostics);
    if (!map) return std::nullopt;
    std::vector<Vec2> places;
    for (const MapData::Street& street : map->streets)
        places.insert(places.end(), street.places.begin(), street.places.end());
    road::Diagnostics whyNoCircuit;
    const std::optional<road::places::MapDrive> lap =
        road::places::chooseDrive(*map, {}, places.empty() ? diagnostics : whyNoCircuit);
    if (places.empty()) return std::nullopt;

    const road::Bounds degrees = mostOf(std::move(places));
    const Vec2 middle = lerp(degrees.min, degrees.max, 0.5);
    MapSheet sheet{.file = file, .options = options, .frame = {middle, middle}};
    const road::Projection projection(sheet.frame);
    sheet.bounds = {projection.toMetres(degrees.min), projection.toMetres(degrees.max)};
    const auto add = [&](std::span<const Vec2> outline, Line line) {
        for (const Vec2 place : outline) line.points.push_back(projection.toMetres(place));
        if (line.points.size() > 1) sheet.lines.push_back(std::move(line));
    };
    for (const MapData::Feature& feature : map->features) {
        const std::optional<gfx::Color> color = colorOf(feature.cover);
        if (!color) continue;
        for (const std::vector<Vec2>& outline : feature.outlines) add(outline, {.color = *color});
    }
    for (const MapData::Street& street : map->streets) {
        constexpr double kMainRoadCost = 1.3;
        const bool main = street.cost > 0 && street.cost < kMainRoadCost;
        if (street.cost > 0 || street.raceway)
            add(street.places, {.color = main ? gfx::kWhite : kDim,
                                .thickness = main ? 2.0F : 1.2F,
                                .drivable = true,
                                .name = road::printable(street.name)});
    }
    if (!lap) return sheet;
    sheet.circuit = road::printable(lap->name);
    std::vector<Vec2> course{lap->steps.front().from};
    for (const road::places::MapDrive::Step& step : lap->steps) course.push_back(step.to);
    add(course, {.color = ui::kAccent, .thickness = 3});
    return sheet;
}

MapSheet::Spot MapSheet::nearest(Vec2 position) const {
    Spot best{position};
    double least = std::numeric_limits<double>::infinity();
    for (const Line& line : lines) {
        for (std::size_t i = 0; line.drivable && i < line.points.size(); ++i) {
            const Vec2 away = line.points[i] - position;
            if (dot(away, away) >= least) continue;
            least = dot(away, away);
            best = {line.points[i], &line};
        }
    }
    return best;
}

void MapSheet::paint(gfx::DrawList& list, const PlanCamera& camera) const {
    const auto pixelsBetween = [](gfx::Point a, gfx::Point b) { return std::abs(a.x - b.x) + std::abs(a.y - b.y); };
    for (const Line& line : lines) {
        gfx::Point from = camera.toPixels(line.points.front());
        const float shortest = line.drivable ? kShortestStepPixels : kSmallestOutlinePixels;
        for (std::size_t i = 1; i < line.points.size(); ++i) {
            const gfx::Point to = camera.toPixels(line.points[i]);
            const float step = pixelsBetween(from, to);
            if (step < (i + 1 < line.points.size() ? shortest : 1)) continue;
            if (camera.sees(to, step)) list.line(from, to, line.thickness, line.color);
            from = to;
        }
    }
}

}  // namespace hairpin::editor
