#pragma once

#include <span>

#include "game/themes/theme.hpp"

namespace hairpin::themes {

/// The most variants on one sheet, which keeps it to a size that image viewers open.
inline constexpr std::size_t kMostSheetVariants = 400;

/// The theme's backdrop, then each variant of the given kinds, which it must have, close up and at the three far levels
/// of detail.
gfx::Texture contactSheetOf(const Theme& theme, std::span<const std::string> kinds);

}  // namespace hairpin::themes
