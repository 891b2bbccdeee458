#pragma once

#include <span>
#include <string>
#include <string_view>

#include "game/editor/gui/look.hpp"

/// Widgets in the editor's look. Those that edit a value return whether they changed it.
namespace hairpin::editor {

inline ImVec2 operator+(ImVec2 a, ImVec2 b) {
    return {a.x + b.x, a.y + b.y};
}
inline ImVec2 operator-(ImVec2 a, ImVec2 b) {
    return {a.x - b.x, a.y - b.y};
}
inline ImVec2 operator*(ImVec2 a, float scale) {
    return {a.x * scale, a.y * scale};
}

struct NumberRange {
    double least = 0;
    double most = 0;
    float perPixel = 1;
    const char* format = "%.2f m";
};

/// Words are shown as they are, and wrapped.
void say(std::string_view words, gfx::Color color = gfx::kWhite);
void heading(std::string_view words);
/// Explains the last widget while the pointer is over it.
void tip(std::string_view words);
bool button(const char* label, std::string_view explanation = {}, bool enabled = true);
/// The one thing that a panel most invites.
bool mainButton(const char* label, std::string_view explanation = {}, bool enabled = true);
bool toggleButton(const char* label, bool& on, std::string_view explanation);

/// Puts the label on the left, and returns the name for a widget that fills the rest of the row.
/// A label that starts with ## is not shown.
std::string labelled(const char* label);
bool numberField(const char* label, double& value, NumberRange range);
bool textField(const char* label, std::string& text, ImGuiInputTextFlags flags = 0);
bool nameField(const char* label, std::string& chosen, std::span<const std::string> names);

/// Opens a dialog in the middle of the window, if it isn't open. Call ImGui::EndPopup() if this returns true.
bool beginDialog(const char* title, float widthInEms);
/// Words on a dark plate, over a drawing. Returns the plate's size.
ImVec2 plate(ImVec2 topLeft, std::string_view words, gfx::Color color = gfx::kWhite);

}  // namespace hairpin::editor
