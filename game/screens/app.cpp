#include "game/screens/app.hpp"

#include <cstdio>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include "game/content/folders.hpp"
#include "game/input/rebinding.hpp"
#include "game/os/memory.hpp"
#include "road/text/strings.hpp"

namespace hairpin::screens {

App::App(save::Profile playerProfile) : profile(std::move(playerProfile)), text(content::assetsFolder() / "fonts") {
    applySoundSettings();
}

App::~App() {
    // A screen may save as it closes, and a failure then can still reach the terminal.
    closed_.clear();
    while (running()) screens_.pop_back();
    profile.flush();
    showSaveMessages();
}

void App::warn(const std::string& message) {
    std::fprintf(stderr, "%s\n", road::printable(message).c_str());
    notices.show(message, message, ui::Notices::Tone::Warning);
}

void App::showSaveMessages() {
    for (const std::string& message : profile.takeMessages()) warn(message);
}

void App::push(std::unique_ptr<Screen> screen) {
    screens_.push_back(std::move(screen));
    opened_ = true;
    uncovered_ = false;
}

void App::resumeUncovered() {
    while (running() && std::exchange(uncovered_, false)) screens_.back()->resumed();
}

void App::pop() {
    uncovered_ = true;
    closed_.push_back(std::move(screens_.back()));
    screens_.pop_back();
}

void App::applySoundSettings() {
    const save::Settings& settings = profile.settings;
    sound.setVolumes({settings.masterVolume, settings.musicVolume, settings.engineVolume, settings.effectsVolume});
    sound.applySetting(settings.station);
}

void App::settingsChanged() {
    applySoundSettings();
    profile.saveSettings();
}

void App::notePad(const input::Event& event) {
    const bool connected = event.kind == input::EventKind::PadConnected;
    if (!connected && event.kind != input::EventKind::PadDisconnected) return;
    pads_.at(event.pad) = connected ? event.model : nullptr;
    if (!connected && lastPad_ == event.pad) lastPad_.reset();
    const std::string pad = "Gamepad " + std::to_string(event.pad + 1);
    const bool needsBinding = connected && event.model != nullptr && !event.model->recognised() &&
                              !profile.settings.bindings.ownPads.contains(event.model->id);
    notices.show(pad,
                 pad + (needsBinding ? " connected: choose its controls in Options"
                        : connected  ? " connected"
                                     : " unplugged"),
                 connected ? ui::Notices::Tone::News : ui::Notices::Tone::Warning);
}

std::string App::label(std::string_view key, int button) const {
    return lastPad_ ? padControlLabel(input::PadControl::button(button), input::labelsOf(pads_.at(*lastPad_)))
                    : std::string(key);
}

std::vector<std::string> App::labelsOf(input::Action action) const {
    const input::PadModel* pad = lastPad_ ? pads_.at(*lastPad_) : nullptr;
    std::vector<std::string> labels;
    for (int index = 0; index < input::kControlsPerAction; ++index) {
        std::string label = labelAt(profile.settings.bindings,
                                    {lastPad_ ? input::Device::Pad : input::Device::Solo, action, index, pad});
        const bool works = lastPad_ || lettersWork_ || profile.settings.bindings.solo[action][index] > input::Key::Z;
        if (works && !label.empty()) labels.push_back(std::move(label));
    }
    return labels;
}

std::string App::describe(input::Action action) const {
    const std::vector<std::string> labels = labelsOf(action);
    return labels.empty() ? "(none)" : fmt::format("{}", fmt::join(labels, " / "));
}

void App::fitToKeyboard(const input::MovementKeys& keyboard) {
    lettersWork_ = std::ranges::count(keyboard, input::Key::Unknown) < std::ssize(keyboard);
    profile.settings.bindings.fitTo(keyboard);
}

void App::feel(const sim::Race& race, int car, int seat, int seats) {
    const std::optional<int> pad = seats > 1 ? seat : lastPad_;
    if (pad && profile.settings.rumble) rumbles.shake(*pad, input::rumbleOf(race, car));
}

void App::nextStation() {
    sound.next();
    profile.settings.station = sound.setting();
    settingsChanged();
    const std::string lead = sound.followsThemes() ? "Radio by theme: " : "Radio: ";
    notices.show("radio", sound.tuned() ? lead + std::string(sound.nowPlaying()) : "Radio off");
}

void App::chooseCamera(content::CameraKind kind) {
    profile.settings.camera = kind;
    cameraForThisRun.reset();
}

void App::announceCamera(content::CameraKind kind, const std::string& whose) {
    notices.show("camera", whose + ": " + std::string(cameraName(kind)));
}

void App::handle(const input::Event& event) {
    if (!running()) return;
    if (event.kind == input::EventKind::KeyDown) lastPad_.reset();
    if (input::pressedControl(event)) lastPad_ = event.pad;
    restartHold.handle(event, profile.settings.bindings);
    notePad(event);
    if (event.kind == input::EventKind::Closed) {
        while (running() && screens_.back()->mayClose()) pop();
    } else if (event.pressed(input::Key::F11) || (event.pressed(input::Key::Enter) && event.alt)) {
        profile.settings.fullscreen = !profile.settings.fullscreen;
        settingsChanged();
    } else {
        screens_.back()->handle(event);
    }
    resumeUncovered();
}

void App::pressAccept() {
    using enum input::EventKind;
    for (const input::EventKind kind : {lastPad_ ? PadButtonDown : KeyDown, lastPad_ ? PadButtonUp : KeyUp})
        handle({.kind = kind, .key = input::Key::Enter, .pad = lastPad_.value_or(0), .button = input::kPadA});
}

void App::update(double seconds) {
    if (std::exchange(opened_, false) || !closed_.empty()) {
        closed_.clear();
        os::returnFreedMemory();
    }
    if (running() && !screens_.back()->stopsClock()) clock_ += seconds;
    if (running() && std::exchange(fullscreen_, profile.settings.fullscreen) != profile.settings.fullscreen) {
        // The window is made anew, and the new one won't hear of keys that are released meanwhile.
        screens_.back()->handle({input::EventKind::FocusLost});
    }
    rumbles.update(seconds);
    if (const std::optional<input::Event> restart = restartHold.update(seconds)) handle(*restart);
    if (running()) screens_.back()->update(seconds);
    resumeUncovered();
    showSaveMessages();
    noticesChanged_ = notices.update(seconds);
}

void App::draw(gfx::DrawList& list) {
    raceDrawn = false;
    screens_.back()->draw(list);
    ui::Canvas canvas(list, text, list.bounds());
    notices.draw(canvas);
    if (afterDrawing) afterDrawing();
}

}  // namespace hairpin::screens
