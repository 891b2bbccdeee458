#include "game/editor/gui/widgets.hpp"

#include <cmath>

namespace hairpin::editor {
namespace {

constexpr float kLabelEms = 5.6F;
constexpr float kTipEms = 24;

int growString(ImGuiInputTextCallbackData* data) {
    auto& text = *static_cast<std::string*>(data->UserData);
    text.resize(data->BufTextLen);
    data->Buf = text.data();
    return 0;
}

}  // namespace

void say(std::string_view words, gfx::Color color) {
    ImGui::PushStyleColor(ImGuiCol_Text, packed(color));
    ImGui::TextWrapped("%.*s", static_cast<int>(words.size()), words.data());
    ImGui::PopStyleColor();
}

void heading(std::string_view words) {
    ImGui::Spacing();
    say(words, ui::kAccent);
    ImGui::Separator();
}

void tip(std::string_view words) {
    if (words.empty() || !ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled) || ImGui::IsAnyMouseDown()) return;
    ImGui::BeginTooltip();
    ImGui::PushTextWrapPos(em(kTipEms));
    ImGui::TextUnformatted(words.data(), words.data() + words.size());
    ImGui::PopTextWrapPos();
    ImGui::EndTooltip();
}

bool button(const char* label, std::string_view explanation, bool enabled) {
    ImGui::BeginDisabled(!enabled);
    const bool clicked = ImGui::Button(label);
    ImGui::EndDisabled();
    tip(explanation);
    return clicked;
}

bool mainButton(const char* label, std::string_view explanation, bool enabled) {
    ImGui::PushStyleColor(ImGuiCol_Text, packed(ui::kInk));
    ImGui::PushStyleColor(ImGuiCol_Button, packed(ui::kAccent));
    ImGui::PushStyleColor(ImGuiCol_ButtonHovered, packed(shaded(ui::kAccent, 0.35F)));
    ImGui::PushStyleColor(ImGuiCol_ButtonActive, packed(shaded(ui::kAccent, 0.6F)));
    const bool clicked = button(label, {}, enabled);
    ImGui::PopStyleColor(4);
    tip(explanation);
    return clicked;
}

bool toggleButton(const char* label, bool& on, std::string_view explanation) {
    ImGui::PushStyleColor(ImGuiCol_Text, packed(on ? ui::kCool : ui::kMuted));
    ImGui::PushStyleColor(ImGuiCol_Button, packed(on ? mix(kField, ui::kCool, 0.22F) : kField));
    const bool clicked = ImGui::Button(label);
    ImGui::PopStyleColor(2);
    tip(explanation);
    if (clicked) on = !on;
    return clicked;
}

std::string labelled(const char* label) {
    if (label[0] != '#') {
        const float left = ImGui::GetCursorPosX();
        ImGui::AlignTextToFramePadding();
        ImGui::TextDisabled("%s", label);
        ImGui::SameLine(left + em(kLabelEms));
    }
    ImGui::SetNextItemWidth(-FLT_MIN);
    return std::string("##") + label;
}

bool numberField(const char* label, double& value, NumberRange range) {
    double edited = value;
    ImGui::DragScalar(labelled(label).c_str(), ImGuiDataType_Double, &edited, range.perPixel, &range.least, &range.most,
                      range.format, ImGuiSliderFlags_AlwaysClamp);
    if (!ImGui::IsItemActive()) tip("Drag, or click and type");
    if (edited == value || !std::isfinite(edited)) return false;
    value = edited;
    return true;
}

bool textField(const char* label, std::string& text, ImGuiInputTextFlags flags) {
    return ImGui::InputText(labelled(label).c_str(), text.data(), text.capacity() + 1,
                            flags | ImGuiInputTextFlags_CallbackResize, growString, &text);
}

bool nameField(const char* label, std::string& chosen, std::span<const std::string> names) {
    if (!ImGui::BeginCombo(labelled(label).c_str(), chosen.c_str(), ImGuiComboFlags_HeightLarge)) return false;
    const std::string before = chosen;
    for (const std::string& name : names) {
        if (ImGui::Selectable(name.c_str(), name == before)) chosen = name;
    }
    ImGui::EndCombo();
    return chosen != before;
}

bool beginDialog(const char* title, float widthInEms) {
    if (!ImGui::IsPopupOpen(title)) ImGui::OpenPopup(title);
    ImGui::SetNextWindowPos(ImGui::GetIO().DisplaySize * 0.5F, ImGuiCond_Always, {0.5F, 0.5F});
    ImGui::SetNextWindowSize({std::min(em(widthInEms), ImGui::GetIO().DisplaySize.x), 0});
    return ImGui::BeginPopupModal(title, nullptr, ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove);
}

ImVec2 plate(ImVec2 topLeft, std::string_view words, gfx::Color color) {
    const ImVec2 margin{em(0.45F), em(0.2F)};
    const ImVec2 size = ImGui::CalcTextSize(words.data(), words.data() + words.size()) + margin * 2;
    ImDrawList& ink = *ImGui::GetWindowDrawList();
    ink.AddRectFilled(topLeft, topLeft + size, packed(faded(kBackdrop, 0.82F)), em(0.2F));
    ink.AddText(topLeft + margin, packed(color), words.data(), words.data() + words.size());
    return size;
}

}  // namespace hairpin::editor
