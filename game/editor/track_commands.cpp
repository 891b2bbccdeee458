#include "game/editor/track_commands.hpp"

#include <fmt/format.h>
#include "game/editor/model/selected_runs.hpp"

namespace hairpin::editor {
namespace {

/// Far enough back to see a tunnel's mouth.
constexpr double kViewingDistance = 35;

void lookAtStartOf(Desk& desk, road::WaypointRange range) {
    desk.previewDistance = std::max(0.0, desk.road()->distanceOfWaypoint(range.from) - kViewingDistance);
}

}  // namespace

void refuse(Desk& desk, std::string why) {
    desk.app.notices.show("editor", std::move(why), ui::Notices::Tone::Warning);
}

void copyRoad(Desk& desk) {
    desk.app.clipboard->write(model::copySelection(desk.document()));
    desk.app.notices.show("editor", "Copied. Select a point, and paste to go on from it.");
}

void pasteRoad(Desk& desk) {
    if (!model::paste(desk.document(), desk.app.clipboard->read()))
        refuse(desk, "The clipboard holds no points that this road can take.");
}

void simplifyRoad(Desk& desk) {
    const int before = desk.count();
    if (!model::simplify(desk.document(), desk.simplifyWithin))
        return refuse(desk, fmt::format("No point can go without moving the road by {:g} m.", desk.simplifyWithin));
    desk.app.notices.show("editor", fmt::format("{} points became {}.", before, desk.count()));
    desk.falloff = model::usualFalloff(desk.track());
}

void addSection(Desk& desk, road::Section section) {
    section.range = desk.rangeForNewEntry();
    if (!model::addEntry(desk.document(), section)) return;
    desk.openSection = static_cast<int>(desk.track().sections.size()) - 1;
    desk.wantsSections = true;
    lookAtStartOf(desk, section.range);
}

void addTokens(Desk& desk) {
    const road::ItemRule row{.range = desk.rangeForNewEntry(), .kind = road::ItemKind::Token};
    if (!model::addEntry(desk.document(), row)) return;
    desk.chooseObject({model::ObjectEntry(row).index(), static_cast<int>(desk.track().items.size()) - 1});
    lookAtStartOf(desk, row.range);
}

void addJump(Desk& desk) {
    const double place = desk.previewPlace();
    const road::ItemRule ramp{.range = {place, place},
                              .kind = road::ItemKind::Ramp,
                              .width = std::ceil(desk.road()->widthAt(desk.previewDistance))};
    if (!model::addEntry(desk.document(), ramp)) return;
    desk.chooseObject({model::ObjectEntry(ramp).index(), static_cast<int>(desk.track().items.size()) - 1});
    lookAtStartOf(desk, ramp.range);
}

}  // namespace hairpin::editor
