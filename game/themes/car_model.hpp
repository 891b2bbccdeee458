#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <vector>

#include "game/themes/car_space.hpp"
#include "road/text/diagnostics.hpp"

namespace hairpin::themes {

enum class CarMaterial : std::uint8_t {
    Paint,
    Stripe,
    Trim,
    Black,
    Glass,
    Chrome,
    Gold,
    White,
    Leather,
    Skin,
    Tail,
    Amber,
    Head
};
inline constexpr std::size_t kCarMaterialCount = 13;

enum class CarDetail : std::uint8_t { Near, Mid, Far };
inline constexpr std::size_t kCarDetailCount = 3;

struct CarCorner {
    Vec3 position;
    Vec3 normal;
    float tone = 0;  ///< added to the lighting: -1 is the material's darkest, 1 its brightest
};

inline constexpr std::size_t kMostFaceCorners = 64;
/// Unused corners at the end of a mesh, so that any four in a row can be read.
inline constexpr std::size_t kSpareCorners = 3;

/// A convex polygon.
struct CarFace {
    std::uint32_t firstCorner = 0;
    std::uint16_t cornerCount = 0;
    CarMaterial material = CarMaterial::Paint;
};

/// A node of a binary space partition. Its faces lie in its plane and look the same way: a panel, then its decals.
struct CarNode {
    Plane plane;
    std::uint32_t firstFace = 0;
    std::uint32_t faceCount = 0;
    std::uint32_t front = 0;  ///< 0 for none, because the root is nobody's child
    std::uint32_t back = 0;
};

/// The sprung body at one level of detail. Walking the nodes gives the painting order from any viewpoint.
struct CarMesh {
    std::vector<CarNode> nodes;
    std::vector<CarFace> faces;
    std::vector<CarCorner> corners;
};

/// A pair of wheels. Those ahead of the middle steer.
struct CarAxle {
    float z = 0;
    float radius = 0;
    float tyreWidth = 0;
};

struct CarWheels {
    std::vector<CarAxle> axles;  ///< from the rear forwards
    CarMaterial rim = CarMaterial::Chrome;
    float rimShare = 0.7F;  ///< of the tyre's radius
    int spokes = 5;
};

/// Where a pair of lamps glows: the right one of the two.
struct CarGlow {
    Vec3 position;
    float halfWidth = 0;
    CarMaterial material = CarMaterial::Tail;
};

/// A vehicle, in metres about the ground under its middle.
struct CarModel {
    float width = 0;
    float length = 0;
    float height = 0;
    float reach = 0;      ///< from the origin to the furthest point
    float rearAxleZ = 0;  ///< negative
    float halfTrack = 0;  ///< to the middle of a rear tyre

    std::array<CarMesh, kCarDetailCount> meshes;
    CarWheels wheels;
    std::vector<CarGlow> glows;
    std::vector<Vec3> exhausts;  ///< where boost flames start
};

/// Reads a body in the format of docs/car-bodies.md. Nothing if the file has errors.
std::optional<CarModel> loadCarModel(const std::filesystem::path& file, road::Diagnostics& diagnostics);

}  // namespace hairpin::themes
