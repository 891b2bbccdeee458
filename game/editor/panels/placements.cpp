#include "game/editor/panels/panels.hpp"

#include "game/editor/panels/entry_list.hpp"

namespace hairpin::editor {
namespace {

void showCheckpoints(Desk& desk) {
    heading("Checkpoints");
    if (desk.track().checkpoints.empty()) say("Without any, they are at the thirds of the road.", kDim);
    ImGui::PushID("checkpoints");
    for (int index = 0; index < std::ssize(desk.track().checkpoints); ++index) {
        double place = desk.track().checkpoints[index].at;
        ImGui::PushID(index);
        const bool removed = button("Remove");
        ImGui::SameLine();
        if (placeField(desk, "##at", place)) model::moveCheckpoint(desk.editing(), index, place);
        if (removed) model::removeCheckpoint(desk.document(), index);
        ImGui::PopID();
    }
    ImGui::PopID();
    const double place = desk.previewPlace();
    if (button("Add a checkpoint", "Where the preview is, which must be past the start line",
               place > 0 && place < model::lastPlace(desk.track()))) {
        model::addCheckpoint(desk.document(), place);
    }
}

void offerLandSteps(Desk& desk, const char* label, road::Side side) {
    const std::shared_ptr<const world::Scene> scene = desk.scenes.scene();
    ImGui::PushID(label);
    rowLabel(label);
    for (const double steps : {1, -1}) {
        ImGui::SameLine();
        if (!button(steps > 0 ? "Raise" : "Lower", {}, scene && desk.document().valid())) continue;
        model::raiseLand(desk.document(), desk.rangeForNewEntry(), side, steps,
                         [&](double distance, double offset) { return scene->land.riseAt(distance, offset); });
    }
    ImGui::PopID();
}

}  // namespace

void showSections(Desk& desk) {
    rowLabel("Add");
    for (const char* name : {"Tunnel", "Bridge", "Walls", "Ledge", "Dirt"}) {
        ImGui::SameLine(0, em(0.25F));
        commandButton(desk, name, kWhereEntriesGo);
    }
    showEntries<road::Section>(desk, desk.openSection);
    showCheckpoints(desk);
}

void showScenery(Desk& desk, int& open) {
    showTrackKey(desk, "seed");
    rowLabel("Add");
    const Placeable* chosen = desk.palette.chosen();
    const auto* rule = chosen != nullptr ? std::get_if<road::SceneryRule>(&chosen->entry) : nullptr;
    road::SceneryRule row = rule != nullptr ? *rule : road::SceneryRule{.kind = "billboard"};
    if (row.side != road::Side::Over) row.side = road::Side::Both;
    row.offset = std::max(row.offset, std::ceil(desk.palette.clearanceOf(row)));
    row.every = std::max(row.every, 4 * row.offset);
    offerEntry(desk, open, "A row", row);
    offerEntry(desk, open, "Village", road::SceneryRule{.run = road::RunStyle::Village});
    offerEntry(desk, open, "Clearing", road::SceneryRule{.action = road::SceneryAction::Clear});
    say("Single objects are chosen under the plan, and dragged on it.", kDim);
    showEntries<road::SceneryRule>(desk, open, [](const road::SceneryRule& each) {
        return each.range.from != each.range.to || each.kind.empty();
    });
}

void showLand(Desk& desk, int& openArea, int& openName) {
    say("Beside the stretch that is lit on the plan.", kDim);
    desk.highlight = desk.rangeForNewEntry();
    offerLandSteps(desk, "Left", road::Side::Left);
    ImGui::SameLine();
    offerLandSteps(desk, "Right", road::Side::Right);
    if (!desk.track().land.empty() && button("Back to automatic land", "It then follows the road's heights again"))
        desk.document().edit("Clear the land", [](model::Draft& draft) { draft.track.land.clear(); });
    rowLabel("Add");
    offerEntry(desk, openArea, "Wood", road::Area{.kind = road::AreaKind::Wood});
    offerEntry(desk, openArea, "Field", road::Area{.kind = road::AreaKind::Field});
    offerEntry(desk, openArea, "Water", road::Area{.kind = road::AreaKind::Water, .side = road::Side::Right});
    offerEntry(desk, openName, "Name", road::PlaceName{.text = "A corner"});
    showEntries<road::Area>(desk, openArea);
    showEntries<road::PlaceName>(desk, openName);
}

void showObject(Desk& desk, model::ObjectId id) {
    const std::optional<model::ObjectEntry> entry = model::entryOf(desk.track(), id);
    if (!entry) return;
    std::visit(
        [&]<typename Entry>(const Entry& each) {
            heading(titleOf(each));
            showEntry<Entry>(desk, id.index, model::rangeOf(each).from == model::rangeOf(each).to);
        },
        *entry);
    commandButton(desk, "Delete", "Remove it");
}

}  // namespace hairpin::editor
