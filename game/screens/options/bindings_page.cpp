#include "game/screens/options/bindings_page.hpp"

#include <fmt/format.h>

namespace hairpin::screens {
namespace {

using audio::Cue;
using input::Action;
using input::Device;
using input::EventKind;
using input::MenuKey;

/// Every control of a pad can be bound, which leaves waiting as the way to cancel with one.
constexpr double kListenSeconds = 5;
constexpr float kActionsShare = 0.4F;
constexpr float kTallestBindingRow = 66;

std::string placeTitle(input::BindingPlace place, Device viewed) {
    const std::string action(input::actionLabel(place.action));
    return place.device == viewed ? action : deviceTitle(place.device) + "'s " + action;
}

bool hasNothing(const input::Bindings& bindings, input::BindingPlace place) {
    return labelAt(bindings, {place.device, place.action, 0, place.pad}).empty() &&
           labelAt(bindings, {place.device, place.action, 1, place.pad}).empty();
}

/// In split screen a seat's key wins over the same key's job for the whole race.
std::string shadowWarning(const input::Bindings& bindings, input::BindingPlace place) {
    if (input::actionCountOf(place.device) == input::kActionCount) return {};
    const std::string key = labelAt(bindings, place);
    for (const Action shared : {Action::Camera, Action::LookBack, Action::Restart, Action::Pause, Action::Radio}) {
        for (const input::Key each : bindings.solo[shared]) {
            if (key.empty() || keyName(each) != key) continue;
            return fmt::format("{} no longer works {} while {} is racing.", key, actionLabel(shared),
                               deviceTitle(place.device));
        }
    }
    return {};
}

}  // namespace

std::string deviceTitle(Device device) {
    if (device == Device::Solo) return "Keyboard";
    return device == Device::Pad ? "Gamepad" : fmt::format("Player {}", static_cast<int>(device));
}

BindingsPage::BindingsPage(App& owner, Background background, Device device, const input::PadModel* pad)
    : OptionsPage(owner, std::move(background)), device_(device), pad_(pad) {}

std::vector<ui::MenuRow> BindingsPage::rows() {
    std::vector<ui::MenuRow> all(input::actionCountOf(device_));
    for (std::size_t action = 0; action < all.size(); ++action) {
        all[action] = {.label = std::string(actionLabel(static_cast<Action>(action))),
                       .help = "Each action can have two controls. One that is taken swaps places with this one.",
                       .onAccept = [this] { secondsToListen_ = kListenSeconds; }};
    }
    all.push_back({.label = "Reset to defaults", .help = "Puts back everything on this page.", .onAccept = [this] {
                       askOrReset();
                   }});
    return all;
}

void BindingsPage::askOrReset() {
    askedAboutReset_ = !askedAboutReset_;
    if (askedAboutReset_) {
        message_ = fmt::format("Press {} again to reset everything on this page.", app_.acceptLabel());
        return;
    }
    resetToDefaults(settings().bindings, device_, pad_);
    app_.settingsChanged();
    message_ = "The defaults are back.";
}

bool BindingsPage::intercept(const input::Event& event) {
    if (listening()) {
        listenTo(event);
        return true;
    }
    const bool clears = event.pressed(input::Key::Delete) || event.pressed(input::Key::Backspace) ||
                        (event.kind == EventKind::PadButtonDown && event.button == input::kPadX);
    if (!clears || onResetRow()) return false;
    conclude(clear(settings().bindings, place()));
    return true;
}

void BindingsPage::listenTo(const input::Event& event) {
    input::Bindings& bindings = settings().bindings;
    const auto& pauseKeys = bindings.solo[Action::Pause];
    // Esc cancels, except that Pause may have it back.
    const bool escapeBinds = device_ == Device::Solo && place().action == Action::Pause &&
                             pauseKeys[0] != input::Key::Escape && pauseKeys[1] != input::Key::Escape;
    const bool padCancels = device_ != Device::Pad && event.kind == EventKind::PadButtonDown;
    if ((event.pressed(input::Key::Escape) && !escapeBinds) || padCancels || event.kind == EventKind::MouseDown ||
        event.kind == EventKind::FocusLost) {
        stopListening(Cue::MenuBack);
    } else if (device_ == Device::Pad) {
        const std::optional<input::PadControl> control = pressedControl(event);
        if (control && (pad_ == nullptr || event.model == pad_)) conclude(rebind(bindings, place(), *control));
    } else if (event.pressed(input::Key::Unknown)) {
        message_ = "That key cannot be used. Try another.";
        stopListening(Cue::MenuError);
    } else if (event.kind == EventKind::KeyDown) {
        conclude(rebind(bindings, place(), event.key));
    }
}

void BindingsPage::stopListening(Cue cue) {
    secondsToListen_ = 0;
    app_.sound.play(cue);
}

void BindingsPage::conclude(const input::RebindResult& result) {
    const input::Bindings& bindings = settings().bindings;
    stopListening(result.refused ? Cue::MenuError : Cue::MenuAccept);
    displaced_ = result.displaced;
    if (result.refused) {
        message_ = "That would leave no way to pause. Give Pause another control first.";
        return;
    }
    app_.settingsChanged();
    message_ = shadowWarning(bindings, place());
    if (!displaced_) return;
    const std::string instead = labelAt(bindings, *displaced_);
    const std::string fate = hasNothing(bindings, *displaced_) ? ", which now has nothing"
                             : instead.empty()                 ? ""
                                                               : ", which now has " + instead;
    message_ =
        fmt::format("{} was taken from {}{}.", labelAt(bindings, place()), placeTitle(*displaced_, device_), fate);
}

std::optional<MenuKey> BindingsPage::point(gfx::Point pixel) {
    if (!placesInPixels_.contains(pixel)) return menu_.point(pixel);
    column_ = pixel.x < placesInPixels_.centre().x ? 0 : 1;
    return menu_.point({menu_.drawnArea().left, pixel.y});
}

ui::MenuOutcome BindingsPage::answer(MenuKey key) {
    if (key == MenuKey::Point && menu_.handle(key) == ui::MenuOutcome::Nothing) return ui::MenuOutcome::Nothing;
    message_.clear();
    displaced_.reset();
    if (key != MenuKey::Accept) askedAboutReset_ = false;
    if (key == MenuKey::Point) return ui::MenuOutcome::Moved;
    if (key != MenuKey::Left && key != MenuKey::Right) return menu_.handle(key);
    column_ = key == MenuKey::Left ? 0 : 1;
    return ui::MenuOutcome::Moved;
}

void BindingsPage::update(double seconds) {
    OptionsPage::update(seconds);
    if (!listening()) return;
    wake();
    secondsToListen_ -= seconds;
    if (!listening()) stopListening(Cue::MenuBack);
}

void BindingsPage::drawPage(ui::Canvas& canvas) {
    const gfx::Rect body = ui::pageBody(canvas);
    const float split = kActionsShare * body.width;
    ui::dimBackdrop(canvas, kDimming);
    ui::drawHeading(canvas, "CONTROLS", pad_ != nullptr ? pad_->name : deviceTitle(device_));
    menu_.rowHeight = std::min(body.height / static_cast<float>(menu_.rows().size()), kTallestBindingRow);
    menu_.focused = onResetRow();
    menu_.draw(canvas, {body.left, body.top, split, body.height});
    const gfx::Rect places{body.left + split, body.top, body.width - split,
                           menu_.rowHeight * static_cast<float>(actionCountOf(device_))};
    placesInPixels_ = canvas.areaInPixels(places);
    drawPlaces(canvas, places);
    if (!message_.empty())
        canvas.slab({body.left - 14, body.bottom() + 7, body.width + 14, 34}, ui::kHot, faded(ui::kHot, 0.1F));
    ui::drawHelp(canvas, message_.empty() ? menu_.help() : message_);
    if (listening()) return drawPrompt(canvas);
    ui::drawKeyHints(canvas, {{ui::kUpDownKeys, "Action"},
                              {ui::kLeftRightKeys, "First or second"},
                              {app_.acceptLabel(), "Change"},
                              {app_.label("Delete", input::kPadX), "Clear"},
                              {app_.backLabel(), "Back"}});
}

void BindingsPage::drawPlaces(ui::Canvas& canvas, gfx::Rect area) const {
    constexpr float kGap = 18;
    const float pitch = area.width / input::kControlsPerAction;
    for (int row = 0; row < input::actionCountOf(device_); ++row) {
        for (int column = 0; column < input::kControlsPerAction; ++column) {
            const gfx::Rect box{area.left + kGap + static_cast<float>(column) * pitch,
                                area.top + static_cast<float>(row) * menu_.rowHeight, pitch - kGap,
                                0.88F * menu_.rowHeight};
            drawPlace(canvas, box, {device_, static_cast<Action>(row), column, pad_});
        }
    }
}

void BindingsPage::drawPlace(ui::Canvas& canvas, gfx::Rect box, input::BindingPlace where) const {
    const std::string label = labelAt(settings().bindings, where);
    const bool lit = where == place();
    const bool missing = where.index == 0 && hasNothing(settings().bindings, where);
    if (lit) canvas.slab({box.left + 5, box.top + 4, box.width, box.height}, ui::kHot);
    canvas.slab(box, lit ? ui::kAccent : missing || where == displaced_ ? ui::kHot : faded(ui::kInk, 0.8F));
    const gfx::Color color = lit ? ui::kInk : faded(gfx::kWhite, label.empty() && !missing ? 0.3F : 1);
    const float size = 0.52F * box.height;
    canvas.text(
        missing         ? "Not set"
        : label.empty() ? "–"
                        : label,
        box.centre() + gfx::Point{0, 0.35F * size},
        {.size = size, .color = color, .align = gfx::Align::Centre, .outlined = false, .maxWidth = box.width - size});
}

void BindingsPage::drawPrompt(ui::Canvas& canvas) const {
    constexpr float kWidth = 620;
    constexpr float kHeight = 220;
    const gfx::Point middle{canvas.width() / 2, canvas.height() / 2};
    const gfx::Rect card{middle.x - kWidth / 2, middle.y - kHeight / 2, kWidth, kHeight};
    ui::dimBackdrop(canvas);
    canvas.rect(card, ui::kInk);
    ui::drawPanel(canvas, card, ui::kAccent);
    canvas.text(
        device_ == Device::Pad ? "Press a button or move a stick for" : "Press a key for", {middle.x, card.top + 56},
        {.size = 24, .color = ui::kMuted, .align = gfx::Align::Centre, .face = gfx::Face::Body, .outlined = false});
    canvas.text(actionLabel(place().action), {middle.x, card.top + 128},
                {.size = 60, .color = ui::kAccent, .align = gfx::Align::Centre, .outlined = false});
    ui::drawMeter(canvas, {card.left + 110, card.bottom() - 48, kWidth - 220, 14},
                  static_cast<float>(secondsToListen_ / kListenSeconds), ui::kCool, faded(gfx::kWhite, 0.16F));
    ui::drawKeyHints(canvas, {{device_ == Device::Pad ? "Esc" : app_.backLabel(), "Cancel, or just wait"}});
}

}  // namespace hairpin::screens
