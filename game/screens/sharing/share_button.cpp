#include "game/screens/sharing/share_button.hpp"

#include "game/input/pad_control.hpp"
#include "game/ui/page.hpp"

namespace hairpin::screens {

bool ShareButton::pressedBy(const input::Event& event) const {
    if (event.kind == input::EventKind::MouseDown)
        return event.mouseButton == input::MouseButton::Left && event.x >= corner_.x && event.y >= corner_.y;
    if (event.kind == input::EventKind::PadButtonDown) return event.button == input::kPadY;
    return event.pressed(input::Key::Tab) && !event.alt;
}

void ShareButton::draw(ui::Canvas& canvas, const App& app) {
    constexpr float kWidth = 132;
    constexpr float kHeight = 34;
    const gfx::Rect box{ui::pageBody(canvas).right() - kWidth, canvas.height() - kHeight - 5, kWidth, kHeight};
    corner_ = canvas.toPixels({box.left, box.top});
    canvas.slab(box, gfx::rgb(0xb3125f), ui::kHot);
    ui::drawKeyCap(canvas, {box.left + 16, box.centre().y + 1}, app.label("Tab", input::kPadY));
    canvas.text("Share", {box.right() - 12, box.centre().y + 7},
                {.size = 20, .align = gfx::Align::Right, .outlined = false});
}

}  // namespace hairpin::screens
