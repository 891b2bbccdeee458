#include "game/editor/plan/plan_marks.hpp"

#include "game/editor/plan/plan_pen.hpp"
#include "road/track/limits.hpp"

namespace hairpin::editor {
namespace {

constexpr float kPictureEms = 2.2F;
/// Closer than this on screen, the objects of a row are not told apart.
constexpr float kRowEms = 0.45F;

void drawFootprint(const PlanPen& pen, const model::PlanObject& object, const road::Building& building,
                   gfx::Color color) {
    const road::Vec2 along = object.heading * (building.length / 2);
    const road::Vec2 across = road::rightOf(object.heading) * (building.depth / 2);
    const auto corner = [&](double ahead, double right) {
        return pen.at(object.position + along * ahead + across * right);
    };
    ImGui::GetWindowDrawList()->AddQuadFilled(corner(-1, -1), corner(-1, 1), corner(1, 1), corner(1, -1),
                                              packed(color));
}

}  // namespace

void drawObjects(Desk& desk) {
    const PlanPen pen(desk.camera);
    std::vector<std::pair<gfx::TextureHandle, gfx::Rect>> pictures;
    road::Vec2 lastDot{road::kMaxCoordinate, 0};
    for (const model::PlanObject& object : desk.objects()) {
        const std::optional<model::ObjectEntry> entry =
            pen.sees(object.position) ? model::entryOf(desk.track(), object.id) : std::nullopt;
        if (!entry) continue;
        const bool chosen = desk.chosenObject() == object.id;
        if (const auto* building = std::get_if<road::Building>(&*entry)) {
            drawFootprint(pen, object, *building, chosen ? ui::kCool : faded(kDim, 0.45F));
        } else if (!object.inRow) {
            const ImVec2 at = pen.at(object.position);
            pen.dot(object.position, kPictureEms * 0.4F, chosen ? mix(kField, ui::kCool, 0.5F) : kField);
            if (chosen) pen.ring(object.position, kPictureEms * 0.45F, ui::kCool);
            const float side = em(kPictureEms * 0.8F);
            pictures.emplace_back(desk.palette.pictureOf(*entry),
                                  gfx::Rect{at.x - side / 2, at.y - side / 2, side, side});
        } else if (length(object.position - lastDot) > pen.metres(kRowEms)) {
            lastDot = object.position;
            pen.square(object.position, 0.1F,
                       chosen                                           ? ui::kCool
                       : std::holds_alternative<road::ItemRule>(*entry) ? ui::kAccent
                                                                        : ui::kGood);
        }
    }
    desk.gui.paint([pictures = std::move(pictures)](gfx::DrawList& list) {
        for (const auto& [picture, area] : pictures) paintThumbnail(list, picture, area);
    });
}

}  // namespace hairpin::editor
