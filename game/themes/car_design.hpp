#pragma once

#include "game/themes/car_model.hpp"

/// A body as its file describes it, before it is turned into meshes.
namespace hairpin::themes {

enum class CarView { Rear, Front, Side, Top };

inline constexpr float kAnyDepth = 100;

/// A convex outline projected on to both halves of a part.
struct CarDecal {
    CarView from = CarView::Rear;
    std::vector<Vec3> outline;  ///< on the car's right; the coordinate along the view is 0
    CarMaterial material = CarMaterial::Trim;
    std::array<float, 2> tone{};  ///< at the outline's bottom and top, or its rear and front if seen from the top
    CarDetail detail = CarDetail::Near;                 ///< the coarsest level that shows it
    std::array<float, 2> depth{-kAnyDepth, kAnyDepth};  ///< the stretch along the view that it reaches
    bool standIn = false;  ///< takes the place of finer decals, so it is not shown up close
    bool mirrors = true;
};

/// The right half of a cross-section, from the bottom to the top.
using CarSection = std::vector<Vec3>;

/// A skin over cross-sections, symmetrical about x = `at`.
struct CarPart {
    std::vector<CarSection> sections;  ///< from the rear forwards, all with as many points
    std::vector<CarMaterial> bands;    ///< above each point; the last spans the top
    CarMaterial ends = CarMaterial::Paint;
    float at = 0;
    bool twin = false;  ///< has a mirror image on the other side
    float tone = 0;
    CarDetail detail = CarDetail::Near;
    std::vector<CarDecal> decals;
};

struct CarDesign {
    float width = 0;
    float length = 0;
    std::vector<CarPart> parts;
    CarWheels wheels;
    std::vector<CarGlow> glows;
    std::vector<Vec3> exhausts;
};

/// Nothing if the file has errors.
std::optional<CarDesign> readCarDesign(const std::filesystem::path& file, road::Diagnostics& diagnostics);

}  // namespace hairpin::themes
