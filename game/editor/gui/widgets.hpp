#pragma once

#include <optional>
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
bool countField(const char* label, int& value, int least, int most);
bool textField(const char* label, std::string& text, ImGuiInputTextFlags flags = 0);
bool nameField(const char* label, std::string& chosen, std::span<const std::string> names);
/// With `none`, an entry of that name comes first and means no choice.
bool indexField(const char* label, std::optional<std::size_t>& chosen, std::span<const std::string_view> names,
                const char* none);

template <typename Enum>
bool choiceField(const char* label, std::optional<Enum>& value, std::span<const std::string_view> names,
                 const char* none) {
    std::optional<std::size_t> index;
    if (value) index = static_cast<std::size_t>(*value);
    if (!indexField(label, index, names, none)) return false;
    value = index ? std::optional(static_cast<Enum>(*index)) : std::nullopt;
    return true;
}

template <typename Enum>
bool choiceField(const char* label, Enum& value, std::span<const std::string_view> names) {
    std::optional<Enum> chosen = value;
    if (!choiceField(label, chosen, names, nullptr) || !chosen) return false;
    value = *chosen;
    return true;
}

/// Opens a dialog in the middle of the window, if it isn't open. Call ImGui::EndPopup() if this returns true.
bool beginDialog(const char* title, float widthInEms);
/// Words on a dark plate, over a drawing. Returns the plate's size.
ImVec2 plate(ImVec2 topLeft, std::string_view words, gfx::Color color = gfx::kWhite);

}  // namespace hairpin::editor
