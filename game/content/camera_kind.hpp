#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace hairpin::content {

enum class CameraKind : std::uint8_t {
    Chase,
    Far,
    Bumper,
    Television,  ///< cuts by itself between cameras beside the road and on the car; not for driving
};
/// Those that a driver can choose.
inline constexpr std::array<std::string_view, 3> kCameraNames{"chase", "far", "bumper"};
inline constexpr std::array<std::string_view, 4> kEveryCameraName{"chase", "far", "bumper", "television"};

constexpr std::string_view cameraName(CameraKind kind) {
    return kEveryCameraName[static_cast<std::size_t>(kind)];
}

/// Goes round the first `choices` kinds.
constexpr CameraKind nextCamera(CameraKind kind, std::size_t choices = kCameraNames.size()) {
    return static_cast<CameraKind>((static_cast<std::size_t>(kind) + 1) % choices);
}

}  // namespace hairpin::content
