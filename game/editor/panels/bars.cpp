#include <fmt/format.h>

#include "game/editor/gui/widgets.hpp"
#include "game/editor/menu_actions.hpp"
#include "game/editor/panels/panels.hpp"
#include "game/ui/label.hpp"

namespace hairpin::editor {
namespace {

constexpr auto kMouseHelp = std::to_array<std::pair<const char*, const char*>>({
    {"Move a point", "Drag it"},
    {"Add a point", "Click the ground"},
    {"Insert a point", "Click the road"},
    {"Select several", "Drag a box, or Shift+click"},
    {"Select along the road", "Ctrl+click, or the Stretch tool"},
    {"Draw a straight", "Shift+click with the pen"},
    {"Nudge by 1 m or 10 m", "Arrows, Shift+arrows"},
    {"Break Bézier handles", "Ctrl+drag one"},
    {"Cancel a drag", "Escape"},
    {"Pan", "Right-drag or middle-drag"},
    {"Zoom", "Wheel"},
    {"Type an exact value", "Click its field"},
    {"Height and width", "Drag in the profile"},
    {"Back from a test drive", "Escape"},
});

void menuButton(Desk& desk, const char* label, std::initializer_list<MenuName> menus) {
    ImGui::PushStyleColor(ImGuiCol_Button, 0);
    if (ImGui::Button(label)) ImGui::OpenPopup(label);
    ImGui::PopStyleColor();
    const ImVec2 below{ImGui::GetItemRectMin().x, ImGui::GetItemRectMax().y};
    ImGui::SameLine(0, 0);
    if (ImGui::IsPopupOpen(label)) ImGui::SetNextWindowPos(below);
    if (!ImGui::BeginPopup(label)) return;
    for (const MenuName menu : menus) {
        if (menu != *menus.begin()) ImGui::Separator();
        showMenuItems(desk, menu);
    }
    if (keyPressed(input::Key::Escape)) ImGui::CloseCurrentPopup();
    ImGui::EndPopup();
}

void buttonGroup(Desk& desk, std::initializer_list<std::pair<const char*, std::string>> buttons) {
    float gap = em(1.2F);
    for (const auto& [name, explanation] : buttons) {
        ImGui::SameLine(0, gap);
        commandButton(desk, name, explanation);
        gap = em(0.25F);
    }
}

void helpRow(const char* what, const std::string& how) {
    ImGui::TableNextColumn();
    ImGui::TextUnformatted(what);
    ImGui::TableNextColumn();
    say(how, ui::kCool);
}

std::string summaryOf(const Desk& desk) {
    if (desk.map) return {};
    std::string words = fmt::format("{} {}", desk.count(), desk.hasBends() ? "bends" : "points");
    if (desk.outline()) words += fmt::format("     {:.2f} km", desk.outline()->length() / 1000);
    if (desk.pace() != nullptr) words += fmt::format("     AI lap {}", ui::clockLabel(desk.pace()->lapTime).view());
    return words;
}

}  // namespace

void commandButton(Desk& desk, const char* name, std::string_view explanation) {
    const MenuAction& command = commandNamed(name);
    const std::string keys = command.keys();
    const std::string words = std::string(explanation) + (keys.empty() ? "" : "  (" + keys + ")");
    bool on = command.ticked != nullptr && command.ticked(desk);
    if (command.ticked != nullptr ? toggleButton(name, on, words) : button(name, words, command.applies(desk))) {
        command.perform(desk);
    }
}

void showToolbar(Desk& desk) {
    menuButton(desk, "File", {MenuName::File});
    menuButton(desk, "Edit", {MenuName::Edit, MenuName::Selection, MenuName::Track});
    menuButton(desk, "Shape", {MenuName::Tools, MenuName::Shape});
    menuButton(desk, "Add", {MenuName::Add});
    menuButton(desk, "View", {MenuName::View});
    const model::Document& document = desk.document();
    buttonGroup(desk, {{"New", "Start another track"},
                       {"Open", "Open a track"},
                       {"Save", "Save to " + desk.workspace.saveTarget().string()}});
    buttonGroup(desk, {{"Undo", "Undo: " + document.undoName()}, {"Redo", "Redo: " + document.redoName()}});
    buttonGroup(desk, {{"Fit", "Show the whole track"},
                       {"Grid", "Show the grid"},
                       {"Snap", "Put points on the grid"},
                       {"Motion", "Compare a lap at a steady speed with one at a steady spline parameter"}});
    buttonGroup(desk, {{"Shortcuts", "All that the mouse and the keys do"}});

    ImGui::SameLine(0, em(1.2F));
    const float driveLeft = ImGui::GetWindowWidth() - em(9.6F);
    const ImVec2 corner = ImGui::GetWindowPos();
    ImGui::PushClipRect(corner, corner + ImVec2{driveLeft - em(0.5F), ImGui::GetWindowHeight()}, true);
    ImGui::TextUnformatted(desk.track().name.c_str());
    ImGui::SameLine();
    ImGui::TextDisabled("%s", document.dirty() ? "(unsaved)" : "");
    ImGui::PopClipRect();
    ImGui::SameLine(driveLeft);
    if (mainButton("   TEST DRIVE  (T)   ", "Drive from the selected point, or from the preview. Esc comes back.")) {
        commandNamed("Test drive").perform(desk);
    }
}

void showStatus(const Desk& desk) {
    const std::string& problem = desk.workspace.recoveryProblem();
    const char* usual = "Drag the points to shape the road, press T to drive it, and Ctrl+S to save it";
    if (problem.empty()) {
        say(desk.hint.empty() ? usual : desk.hint, ui::kMuted);
    } else {
        say(problem, kCaution);
    }
    const std::string summary = summaryOf(desk);
    ImGui::SameLine(ImGui::GetWindowWidth() - ImGui::CalcTextSize(summary.c_str()).x - em(0.8F));
    ImGui::TextUnformatted(summary.c_str());
}

void showShortcuts(Desk& desk) {
    if (!beginDialog("Shortcuts", 74)) return;
    if (ImGui::BeginTable("columns", 6, ImGuiTableFlags_SizingStretchSame)) {
        for (const auto& [what, how] : kMouseHelp) helpRow(what, how);
        ImGui::TableNextRow(0, em());
        ImGui::TableNextRow();
        for (const MenuAction& command : allCommands()) {
            if (!command.keys().empty()) helpRow(command.name, command.keys());
        }
        ImGui::EndTable();
    }
    if (mainButton("Close") || keyPressed(input::Key::Escape) || keyPressed(input::Key::Enter)) {
        desk.showShortcuts = false;
        ImGui::CloseCurrentPopup();
    }
    ImGui::EndPopup();
}

}  // namespace hairpin::editor
