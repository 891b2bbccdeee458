#include "game/editor/gui/look.hpp"

#include <cmath>

namespace hairpin::editor {
namespace {

constexpr float kUsualFontSize = 15;
constexpr gfx::Point kUsualWindow{1280, 720};
constexpr float kSmallestFont = 11;
constexpr float kLargestFont = 48;

void colourStyle(ImGuiStyle& style) {
    const auto set = [&](gfx::Color color, std::initializer_list<ImGuiCol> parts) {
        for (const ImGuiCol part : parts) style.Colors[part] = ImGui::ColorConvertU32ToFloat4(packed(color));
    };
    set(gfx::rgb(0xeef1ff), {ImGuiCol_Text});
    set(kDim, {ImGuiCol_TextDisabled, ImGuiCol_ScrollbarGrabActive});
    set(kSurface, {ImGuiCol_WindowBg, ImGuiCol_Tab});
    set(ui::kInk, {ImGuiCol_MenuBarBg, ImGuiCol_ScrollbarBg, ImGuiCol_TableHeaderBg});
    set(ui::kInk, {ImGuiCol_PopupBg});
    set(kField, {ImGuiCol_FrameBg, ImGuiCol_Separator, ImGuiCol_TableBorderLight, ImGuiCol_TableBorderStrong});
    set(gfx::rgb(0x343c73), {ImGuiCol_Button, ImGuiCol_Header, ImGuiCol_FrameBgHovered, ImGuiCol_ScrollbarGrab,
                             ImGuiCol_TitleBg, ImGuiCol_TitleBgActive});
    set(gfx::rgb(0x4652a3), {ImGuiCol_ButtonHovered, ImGuiCol_HeaderHovered, ImGuiCol_FrameBgActive,
                             ImGuiCol_TabHovered, ImGuiCol_TabActive, ImGuiCol_ScrollbarGrabHovered});
    set(gfx::rgb(0x5a69cf), {ImGuiCol_Border, ImGuiCol_ButtonActive, ImGuiCol_HeaderActive, ImGuiCol_TextSelectedBg});
    set(ui::kAccent, {ImGuiCol_CheckMark, ImGuiCol_SliderGrabActive, ImGuiCol_NavHighlight});
    set(faded(ui::kAccent, 0.55F), {ImGuiCol_SliderGrab});
    set(faded(kBackdrop, 0.65F), {ImGuiCol_ModalWindowDimBg});
}

}  // namespace

float fontSizeFor(gfx::Point windowSize) {
    const float scale = std::min(windowSize.x / kUsualWindow.x, windowSize.y / kUsualWindow.y);
    // A large window is worth more as room than as large letters.
    const float eased = scale > 1 ? 1 + (scale - 1) * 0.7F : scale;
    return std::clamp(std::round(kUsualFontSize * eased), kSmallestFont, kLargestFont);
}

ImGuiStyle editorStyle(float fontSize) {
    ImGuiStyle style;
    colourStyle(style);
    style.WindowPadding = {10, 8};
    style.FramePadding = {7, 4};
    style.ItemSpacing = {6, 5};
    style.CellPadding = {2, 2};
    style.FrameRounding = style.GrabRounding = style.TabRounding = style.PopupRounding = 3;
    style.ScrollbarSize = 11;
    style.WindowBorderSize = 0;
    style.WindowTitleAlign = {0.5F, 0.5F};
    style.AntiAliasedLinesUseTex = false;
    style.ScaleAllSizes(fontSize / kUsualFontSize);
    return style;
}

}  // namespace hairpin::editor
