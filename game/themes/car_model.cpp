#include "game/themes/car_model.hpp"

#include <algorithm>

#include "game/themes/car_decal.hpp"
#include "game/themes/car_loft.hpp"
#include "game/themes/car_partition.hpp"

namespace hairpin::themes {
namespace {

struct CarCoarseness {
    float shape = 0;  ///< metres by which a part's outline may change
    float order = 0;  ///< metres by which panels may overlap in the wrong order
    int archSides = 0;
};

constexpr std::array<CarCoarseness, kCarDetailCount> kCarCoarseness{
    {{0, 0.008F, 14}, {0.11F, 0.05F, 0}, {0.22F, 0.15F, 0}}};
constexpr float kArchGap = 0.055F;

void addWheelArches(CarPart& hull, const CarDesign& design, int sides) {
    if (sides == 0) return;
    for (const CarAxle& axle : design.wheels.axles) {
        hull.decals.push_back(
            {.from = CarView::Side,
             .outline = discOutline(CarView::Side, {0, axle.radius, axle.z}, axle.radius + kArchGap, sides),
             .material = CarMaterial::Black,
             .depth = {design.width / 2 - axle.tyreWidth, kAnyDepth}});
    }
}

std::optional<CarMesh> buildCarMesh(const CarDesign& design, CarDetail detail) {
    const CarCoarseness coarseness = kCarCoarseness[static_cast<std::size_t>(detail)];
    std::vector<CarPart> parts;
    std::vector<CarPolygon> panels;
    for (const CarPart& original : design.parts) {
        if (original.detail < detail) continue;
        CarPart part = simplified(original, coarseness.shape);
        std::erase_if(part.decals, [detail](const CarDecal& decal) {
            return decal.detail < detail || (decal.standIn && detail == CarDetail::Near);
        });
        if (parts.empty()) addWheelArches(part, design, coarseness.archSides);
        for (CarPolygon& panel : loft(part, 2 * coarseness.order)) {
            panel.part = parts.size();
            panels.push_back(std::move(panel));
        }
        parts.push_back(std::move(part));
    }
    return partition(std::move(panels), parts, coarseness.order);
}

}  // namespace

std::optional<CarModel> loadCarModel(const std::filesystem::path& file, road::Diagnostics& diagnostics) {
    road::Diagnostics own(file.string());
    std::optional<CarDesign> design = readCarDesign(file, own);
    CarModel model;
    for (std::size_t level = 0; design && level < kCarDetailCount && !own.hasErrors(); ++level) {
        std::optional<CarMesh> mesh = buildCarMesh(*design, static_cast<CarDetail>(level));
        if (!mesh) {
            own.error({}, "this body has too many faces to draw; remove some sections, parts or decals");
        } else if (mesh->nodes.empty()) {
            own.error({}, "this body would vanish in the distance; give its main part detail = \"far\"");
        } else {
            model.meshes[level] = std::move(*mesh);
        }
    }
    diagnostics.merge(own);
    if (!design || own.hasErrors()) return std::nullopt;

    model.width = design->width;
    model.length = design->length;
    model.reach = length({design->width / 2, 0, design->length / 2});
    for (const CarCorner& corner : model.meshes[0].corners) {
        model.height = std::max(model.height, corner.position.y);
        model.reach = std::max(model.reach, length(corner.position));
    }
    for (const CarAxle& axle : design->wheels.axles) {
        model.reach = std::max(model.reach, length({design->width / 2, axle.radius, axle.z}) + axle.radius);
    }
    for (const Vec3 exhaust : design->exhausts) model.reach = std::max(model.reach, length(exhaust));
    model.rearAxleZ = design->wheels.axles.front().z;
    model.halfTrack = (design->width - design->wheels.axles.front().tyreWidth) / 2;
    model.wheels = std::move(design->wheels);
    model.glows = std::move(design->glows);
    model.exhausts = std::move(design->exhausts);
    return model;
}

}  // namespace hairpin::themes
