#include <fmt/format.h>

#include "game/editor/gui/widgets.hpp"
#include "game/editor/panels/key_field.hpp"
#include "game/editor/panels/panels.hpp"

namespace hairpin::editor {
namespace {

constexpr road::Bend kNewBend{.enter = 40, .hold = 60, .leave = 40, .radius = 120};

void showBend(Desk& desk, int index) {
    road::Bend bend = desk.track().bends[index];
    ImGui::TableNextColumn();
    ImGui::AlignTextToFramePadding();
    if (ImGui::Selectable(std::to_string(index).c_str(), desk.document().isSelected(index))) desk.choose(index);

    bool changed = false;
    for (const road::Key<road::Bend>& key : road::keysOf(bend)) {
        ImGui::TableNextColumn();
        ImGui::BeginDisabled(key.name == "hold" && bend.angle);
        const double radians =
            bend.radius == 0 ? 0 : (bend.enter / 3 + bend.held() + bend.leave / 2) / std::abs(bend.radius);
        if (bend.angle) bend.hold = std::round(bend.held());
        changed |= keyField(
            desk, key, bend,
            {.labelled = false,
             .inherited = key.name == "angle" ? std::optional(radians * 180 / std::numbers::pi) : std::nullopt});
        ImGui::EndDisabled();
        if (ImGui::IsItemActivated()) desk.choose(index);
    }
    if (changed) model::setBend(desk.editing(), index, bend);

    ImGui::TableNextColumn();
    if (button("+", "Insert a bend after this one")) model::insertBend(desk.document(), index + 1, kNewBend);
    ImGui::SameLine();
    if (button("x", "Delete this bend", desk.count() > 1)) {
        desk.choose(index);
        model::deleteSelection(desk.document());
    }
}

/// The point or bend that is written at a place in the file.
std::optional<int> entryAt(const road::Track& track, road::SourcePosition position) {
    const auto find = [&](const auto& entries) -> std::optional<int> {
        for (int index = 0; index < std::ssize(entries); ++index) {
            const road::SourcePosition source = entries[index].source;
            if (source.line == position.line && source.column == position.column) return index;
        }
        return std::nullopt;
    };
    return track.bends.empty() ? find(track.points) : find(track.bends);
}

}  // namespace

void showBends(Desk& desk) {
    const road::Keys<road::Bend> keys = road::keysOf(kNewBend);
    if (!ImGui::BeginTable("bends", static_cast<int>(keys.size()) + 2, ImGuiTableFlags_ScrollY)) return;
    ImGui::TableSetupScrollFreeze(0, 1);
    ImGui::TableSetupColumn("Bend");
    for (const road::KeyInfo& key : keys) ImGui::TableSetupColumn(labelOf(key).c_str());
    ImGui::TableSetupColumn(" ");
    ImGui::TableHeadersRow();
    ImGuiListClipper visible;
    visible.Begin(desk.count());
    while (visible.Step()) {
        for (int index = visible.DisplayStart; index < visible.DisplayEnd; ++index) {
            ImGui::TableNextRow();
            ImGui::PushID(index);
            if (index < desk.count()) showBend(desk, index);
            ImGui::PopID();
        }
    }
    ImGui::EndTable();
}

void showProblems(Desk& desk) {
    const std::vector<road::Diagnostic> problems = desk.document().diagnostics().inFileOrder();
    if (problems.empty()) say("The checker finds nothing wrong.", ui::kGood);
    for (const road::Diagnostic& problem : problems) {
        say(fmt::format("Line {}: {}", problem.position.line, problem.message),
            problem.severity == road::Severity::Error ? ui::kHot : kCaution);
        if (!ImGui::IsItemClicked()) continue;
        if (const std::optional<int> index = entryAt(desk.track(), problem.position)) {
            desk.choose(*index);
            desk.camera.lookAt(desk.positionOf(*index));
        }
    }
}

}  // namespace hairpin::editor
