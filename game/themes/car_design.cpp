#include "game/themes/car_design.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "game/themes/car_decal.hpp"
#include "game/themes/car_lettering.hpp"
#include "road/text/toml_reader.hpp"

namespace hairpin::themes {
namespace {

using road::TomlTable;
using road::TomlValue;

constexpr std::array<std::string_view, kCarMaterialCount> kCarMaterialNames{
    "paint", "stripe", "trim", "black", "glass", "chrome", "gold", "white", "leather", "skin", "tail", "amber", "head"};
constexpr std::array<std::string_view, kCarDetailCount> kCarDetailNames{"near", "mid", "far"};
constexpr std::array<std::string_view, 4> kCarViewNames{"rear", "front", "side", "top"};
constexpr road::Range kCarMetres{-15, 15};
constexpr road::Range kCarTones{-2, 2};
constexpr std::size_t kMostCarItems = 64;
constexpr std::size_t kMostCarPoints = 16;

float carNumber(const TomlValue& value, road::Range range, float fallback = 0) {
    return static_cast<float>(value.number(range).value_or(fallback));
}

/// Empty, after an error, if the list is too short or too long.
std::vector<TomlValue> carList(const TomlValue& value, std::size_t fewest, std::size_t most) {
    std::vector<TomlValue> items = value.list();
    if (!value.isList() || (items.size() >= fewest && items.size() <= most)) return items;
    const std::string wanted = fewest == most ? std::to_string(most) : fmt::format("{} to {}", fewest, most);
    value.error(fmt::format("this list needs {} items, but has {}", wanted, items.size()));
    return {};
}

template <std::size_t Count>
std::array<float, Count> carNumbers(const TomlValue& value, road::Range range = kCarMetres) {
    std::array<float, Count> numbers{};
    std::ranges::transform(carList(value, Count, Count), numbers.begin(),
                           [range](const TomlValue& item) { return carNumber(item, range); });
    return numbers;
}

template <typename Read>
void forEachCarTable(const std::vector<TomlValue>& items, Read read) {
    for (const TomlValue& item : items) {
        if (std::optional<TomlTable> table = item.table()) {
            read(*table, item);
            table->warnOfUnknownKeys();
        }
    }
}

CarMaterial carMaterial(const TomlValue& value, CarMaterial fallback) {
    return value.choice<CarMaterial>(kCarMaterialNames).value_or(fallback);
}

CarDetail carDetail(const TomlValue& value) {
    return value.choice<CarDetail>(kCarDetailNames).value_or(CarDetail::Near);
}

std::vector<Vec3> readDecalOutline(TomlTable& table, CarView view) {
    if (const TomlValue rect = table["rect"]) {
        const auto [u0, v0, u1, v1] = carNumbers<4>(rect);
        return {seenFrom(view, u0, v0), seenFrom(view, u1, v0), seenFrom(view, u1, v1), seenFrom(view, u0, v1)};
    }
    if (const TomlValue disc = table["disc"]) {
        const auto [u, v, radius] = carNumbers<3>(disc);
        return discOutline(view, seenFrom(view, u, v), radius, 10);
    }
    std::vector<Vec3> outline;
    for (const TomlValue& point : carList(table["points"], 3, kMostCarPoints)) {
        const auto [u, v] = carNumbers<2>(point);
        outline.push_back(seenFrom(view, u, v));
    }
    return outline;
}

/// Fills the decal's rectangle with letters.
void readDecalText(const TomlValue& value, CarDecal decal, std::vector<CarDecal>& decals) {
    const std::string text = value.text().value_or("");
    const auto strokes = text.size() <= kMostCarPoints ? letterStrokes(text) : std::nullopt;
    if (!strokes || decal.outline.size() != 4 || decal.from != CarView::Rear) {
        value.error(fmt::format(R"(text needs from = "rear", a rect and up to {} characters out of "{}")",
                                kMostCarPoints, kCarLetters));
        return;
    }
    const Vec3 origin = decal.outline[0];
    const Vec3 size = decal.outline[2] - origin;
    const auto at = [&](float u, float v) { return origin + Vec3{size.x * u, size.y * v, 0}; };
    decal.mirrors = false;
    for (const auto [left, bottom, right, top] : *strokes) {
        decal.outline = {at(left, bottom), at(right, bottom), at(right, top), at(left, top)};
        decals.push_back(decal);
    }
}

void readDecal(TomlTable& table, const TomlValue& whole, std::vector<CarDecal>& decals) {
    CarDecal decal;
    decal.from = table["from"].required().choice<CarView>(kCarViewNames).value_or(CarView::Rear);
    decal.outline = readDecalOutline(table, decal.from);
    if (!isConvexOutline(decal.outline)) whole.error("a decal needs a rect, a disc or points around a convex area");
    decal.material = carMaterial(table["material"].required(), CarMaterial::Trim);
    decal.tone = carNumbers<2>(table["tone"], kCarTones);
    decal.detail = carDetail(table["detail"]);
    if (const TomlValue depth = table["depth"]) decal.depth = carNumbers<2>(depth);
    decal.standIn = table["stand_in"].boolean().value_or(false);
    decal.mirrors = std::ranges::all_of(decal.outline, [](Vec3 point) { return point.x >= 0; });
    if (const TomlValue text = table["text"]) {
        readDecalText(text, decal, decals);
        return;
    }
    const int copies = table["copies"].integer({1, 16}).value_or(1);
    const auto [u, v] = carNumbers<2>(copies > 1 ? table["step"].required() : table["step"]);
    for (int copy = 0; copy < copies; ++copy) {
        decals.push_back(decal);
        for (Vec3& point : decal.outline) point = point + seenFrom(decal.from, u, v);
    }
}

std::vector<CarSection> readCarSections(const TomlValue& value) {
    std::vector<CarSection> sections;
    for (const TomlValue& row : carList(value, 2, 2 * kMostCarPoints)) {
        const std::vector<TomlValue> items = carList(row, 3, 1 + kMostCarPoints);
        if (items.empty()) continue;
        const float z = carNumber(items[0], kCarMetres);
        CarSection section;
        for (std::size_t i = 1; i < items.size(); ++i) {
            const auto [x, y] = carNumbers<2>(items[i], {0, kCarMetres.max});
            section.push_back({x, y, z});
        }
        if (!sections.empty() && section.size() != sections[0].size()) {
            row.error(
                fmt::format("this section has {} points, but the first has {}", section.size(), sections[0].size()));
        } else if (!sections.empty() && z <= sections.back()[0].z) {
            row.error("sections run from the rear forwards; give this one a larger z than the one before");
        } else {
            sections.push_back(section);
        }
    }
    return sections;
}

std::vector<CarSection> readCarBox(const TomlValue& value) {
    const auto [halfWidth, bottom, top, rear, front] = carNumbers<5>(value);
    if (halfWidth <= 0 || top <= bottom || front <= rear) {
        value.error("a box is [half width, bottom, top, rear, front], with some size each way");
    }
    return {{{halfWidth, bottom, rear}, {halfWidth, top, rear}}, {{halfWidth, bottom, front}, {halfWidth, top, front}}};
}

CarPart readCarPart(TomlTable& table) {
    CarPart part;
    const TomlValue box = table["box"];
    part.sections = box ? readCarBox(box) : readCarSections(table["sections"].required());
    const CarMaterial material = carMaterial(table["material"], CarMaterial::Paint);
    const TomlValue bands = table["bands"];
    if (!part.sections.empty()) {
        const std::size_t count = part.sections[0].size();
        for (const TomlValue& band : carList(bands, count, count)) part.bands.push_back(carMaterial(band, material));
        part.bands.resize(count, material);
    }
    part.ends = material;
    part.at = carNumber(table["at"], kCarMetres);
    part.twin = table["twin"].boolean().value_or(true) && part.at != 0;
    part.tone = carNumber(table["tone"], kCarTones);
    part.detail = carDetail(table["detail"]);
    forEachCarTable(carList(table["decals"], 0, kMostCarItems),
                    [&](TomlTable& decal, const TomlValue& whole) { readDecal(decal, whole, part.decals); });
    return part;
}

CarWheels readCarWheels(TomlTable& table) {
    CarWheels wheels;
    wheels.rim = carMaterial(table["rim"], wheels.rim);
    wheels.rimShare = carNumber(table["rim_share"], {0.3, 0.85}, wheels.rimShare);
    wheels.spokes = table["spokes"].integer({0, 12}).value_or(wheels.spokes);
    forEachCarTable(carList(table["axles"].required(), 2, 6), [&](TomlTable& axle, const TomlValue&) {
        wheels.axles.push_back({carNumber(axle["z"].required(), kCarMetres),
                                carNumber(axle["radius"].required(), {0.1, 1.5}),
                                carNumber(axle["width"].required(), {0.1, 1})});
    });
    std::ranges::sort(wheels.axles, {}, &CarAxle::z);
    return wheels;
}

void readCarGlows(const TomlValue& value, CarMaterial material, std::vector<CarGlow>& glows) {
    for (const TomlValue& item : carList(value, 0, kMostCarPoints)) {
        const auto [x, y, z, halfWidth] = carNumbers<4>(item);
        glows.push_back({{x, y, z}, std::abs(halfWidth), material});
    }
}

}  // namespace

std::optional<CarDesign> readCarDesign(const std::filesystem::path& file, road::Diagnostics& diagnostics) {
    const std::optional<road::TomlDocument> document = road::TomlDocument::read(file, diagnostics);
    if (!document) return std::nullopt;
    TomlTable root = document->root();
    if (!root.checkFormat(1)) return std::nullopt;

    CarDesign design;
    design.width = carNumber(root["width"].required(), {0.5, 5});
    design.length = carNumber(root["length"].required(), {1, 30});
    forEachCarTable({root["wheels"].required()},
                    [&](TomlTable& table, const TomlValue&) { design.wheels = readCarWheels(table); });
    forEachCarTable(carList(root["part"].required(), 1, kMostCarItems),
                    [&](TomlTable& table, const TomlValue&) { design.parts.push_back(readCarPart(table)); });
    readCarGlows(root["tail_glows"], CarMaterial::Tail, design.glows);
    readCarGlows(root["head_glows"], CarMaterial::Head, design.glows);
    for (const TomlValue& item : carList(root["exhausts"], 0, kMostCarPoints)) {
        const auto [x, y, z] = carNumbers<3>(item);
        design.exhausts.push_back({x, y, z});
        if (x != 0) design.exhausts.push_back({-x, y, z});
    }
    root.warnOfUnknownKeys();
    if (diagnostics.hasErrors()) return std::nullopt;
    return design;
}

}  // namespace hairpin::themes
