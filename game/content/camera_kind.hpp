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

}  // namespace hairpin::content
