#pragma once

#include <imgui.h>

#include "game/ui/canvas.hpp"

namespace hairpin::editor {

inline constexpr draw::Color kBackdrop = draw::rgb(0x0b0e21);
inline constexpr draw::Color kSurface = draw::rgb(0x171b38);
inline constexpr draw::Color kField = draw::rgb(0x272d57);
inline constexpr draw::Color kDim = draw::rgb(0x8690bd);
inline constexpr draw::Color kCaution = draw::rgb(0xff9f3d);

constexpr ImU32 packed(draw::Color color) {
    return std::bit_cast<ImU32>(color);
}

/// The height of the lettering in a window of this size. Every other measure follows from it.
float fontSizeFor(draw::Point windowSize);
ImGuiStyle editorStyle(float fontSize);

/// Within a frame: so many heights of the lettering, in pixels.
inline float em(float count = 1) {
    return count * ImGui::GetFontSize();
}

}  // namespace hairpin::editor
