#include "game/screens/menu_screen.hpp"

#include "game/ui/page.hpp"

namespace hairpin::screens {

void MenuScreen::refresh() {
    filled_ = true;
    menu_.setRows(rows());
}

void MenuScreen::handle(const input::Event& event) {
    act(reader_.handle(event));
    handleMouse(event);
}

void MenuScreen::handleMouse(const input::Event& event) {
    using input::EventKind;
    using input::MenuKey;
    if (event.kind == EventKind::MouseWheel) return act(event.wheel > 0 ? MenuKey::Up : MenuKey::Down);
    const bool click = event.kind == EventKind::MouseDown;
    if (click && event.mouseButton == input::MouseButton::Right) return act(MenuKey::Back);
    if (!click && event.kind != EventKind::MouseMove) return;
    const std::optional<MenuKey> key = point({event.x, event.y});
    if (key) act(MenuKey::Point);
    if (click && event.mouseButton == input::MouseButton::Left) act(key);
}

std::optional<input::MenuKey> MenuScreen::point(gfx::Point pixel) {
    // A page that shows no menu, such as the title, goes on at a click anywhere.
    if (menu_.rows().size() == 1 && menu_.drawnArea().height == 0) return input::MenuKey::Accept;
    return menu_.point(pixel);
}

void MenuScreen::update(double seconds) {
    if (!filled_) refresh();
    age_ += seconds;
    menu_.update(seconds);
    act(reader_.update(seconds));
}

void MenuScreen::resumed() {
    reader_ = {};
    refresh();
}

void MenuScreen::act(std::optional<input::MenuKey> key) {
    if (!key) return;
    if (!filled_) refresh();
    switch (press(*key)) {
        case ui::MenuOutcome::Nothing: return;
        case ui::MenuOutcome::Moved:
        case ui::MenuOutcome::Adjusted: app_.sound.play(audio::Cue::MenuMove); break;
        case ui::MenuOutcome::Accepted: app_.sound.play(audio::Cue::MenuAccept); break;
        case ui::MenuOutcome::Refused: app_.sound.play(audio::Cue::MenuError); break;
        case ui::MenuOutcome::Back:
            app_.sound.play(audio::Cue::MenuBack);
            back();
            break;
    }
    refresh();
}

void MenuScreen::draw(gfx::DrawList& list) {
    if (!filled_) refresh();
    if (background_) {
        background_(list);
    } else {
        list.setClip(list.bounds());
        list.rect(list.bounds(), gfx::rgb(0x3a2a8c), ui::kInk);
    }
    ui::Canvas canvas(list, app_.text, list.bounds());
    drawPage(canvas);
}

gfx::Rect MenuScreen::drawList(ui::Canvas& canvas, std::string_view title, float menuWidth) {
    constexpr float kGutter = 36;
    const gfx::Rect body = ui::pageBody(canvas);
    const float width = std::min(menuWidth, body.width);
    ui::dimBackdrop(canvas);
    ui::drawHeading(canvas, title);
    menu_.draw(canvas, {body.left, body.top, width, body.height});
    drawFooter(canvas);
    return {body.left + width + kGutter, body.top, std::max(0.0F, body.width - width - kGutter), body.height};
}

void MenuScreen::drawFooter(ui::Canvas& canvas, std::string_view accept, std::string_view leave) {
    ui::drawHelp(canvas, menu_.help());
    const ui::KeyHint move{ui::kUpDownKeys, "Move"};
    const ui::KeyHint select{app_.acceptLabel(), accept};
    const ui::KeyHint close{app_.backLabel(), leave};
    if (!menu_.rows().empty() && menu_.rows()[menu_.selected()].onAdjust) {
        ui::drawKeyHints(canvas, {move, select, close, {ui::kLeftRightKeys, "Change"}});
    } else {
        ui::drawKeyHints(canvas, {move, select, close});
    }
}

}  // namespace hairpin::screens
