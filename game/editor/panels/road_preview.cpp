#include "game/editor/panels/road_preview.hpp"

#include "game/content/car_catalog.hpp"
#include "game/editor/gui/widgets.hpp"

namespace hairpin::editor {
namespace {

constexpr float kPreviewAspect = 16.0F / 9;
constexpr double kMetresPerNotch = 10;

}  // namespace

void RoadPreview::paint(gfx::DrawList& list, gfx::Rect area) {
    const std::shared_ptr<const world::Scene>& scene = desk_.scenes.scene();
    if (!scene) return list.rect(area, kBackdrop);
    const content::CarSpec& car = content::carById(desk_.app.profile.settings.car);
    world::Vehicle vehicle{.model = &desk_.app.garage.bodyOfCar(car.id), .distance = desk_.previewDistance};
    vehicle.look.paint = gfx::rgb(car.paint);
    // From higher than in a race, to see further round a bend.
    painter_.paint(list, area, *scene, {.distance = desk_.previewDistance, .back = 10, .height = 4.2},
                   {.vehicles = {&vehicle, 1}});
}

void RoadPreview::show() {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const float width = ImGui::GetContentRegionAvail().x;
    const gfx::Rect area{corner.x, corner.y, width, std::floor(width / kPreviewAspect)};
    ImGui::Dummy({area.width, area.height});
    if (ImGui::IsItemHovered()) {
        desk_.previewDistance += ImGui::GetIO().MouseWheel * kMetresPerNotch;
        desk_.hint = "Wheel: move along the road";
    }
    ImGui::PushClipRect(corner, {area.right(), area.bottom()}, true);
    desk_.gui.paint([this, area](gfx::DrawList& list) { paint(list, area); });
    if (!desk_.document().valid() || !desk_.scenes.problem().empty()) {
        plate(corner, desk_.scenes.scene() ? "The last road without errors" : "No road to show", kCaution);
    }
    ImGui::PopClipRect();

    const double start = 0;
    const double end = desk_.road() != nullptr ? desk_.road()->length() : 0;
    ImGui::SliderScalar(labelled("##scrubber").c_str(), ImGuiDataType_Double, &desk_.previewDistance, &start, &end,
                        "Preview at %.0f m", ImGuiSliderFlags_AlwaysClamp);
}

}  // namespace hairpin::editor
