#pragma once

#include <imgui.h>

#include "game/ui/canvas.hpp"

namespace hairpin::editor {

inline constexpr gfx::Color kBackdrop = gfx::rgb(0x0b0e21);
inline constexpr gfx::Color kSurface = gfx::rgb(0x171b38);
inline constexpr gfx::Color kField = gfx::rgb(0x272d57);
inline constexpr gfx::Color kDim = gfx::rgb(0x8690bd);
inline constexpr gfx::Color kCaution = gfx::rgb(0xff9f3d);

constexpr ImU32 packed(gfx::Color color) {
    return std::bit_cast<ImU32>(color);
}

/// The height of the lettering in a window of this size. Every other measure follows from it.
float fontSizeFor(gfx::Point windowSize);
ImGuiStyle editorStyle(float fontSize);

/// Within a frame: so many heights of the lettering, in pixels.
inline float em(float count = 1) {
    return count * ImGui::GetFontSize();
}

}  // namespace hairpin::editor
