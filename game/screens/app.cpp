#include "game/screens/app.hpp"

#include <cstdio>
#include <utility>

#include "game/content/folders.hpp"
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
    padsConnected_ += connected ? 1 : -1;
    const std::string pad = "Gamepad " + std::to_string(event.pad + 1);
    notices.show(pad, pad + (connected ? " connected" : " unplugged"),
                 connected ? ui::Notices::Tone::News : ui::Notices::Tone::Warning);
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
    if (event.kind == input::EventKind::KeyDown) usingPad_ = false;
    if (event.kind == input::EventKind::PadButtonDown) usingPad_ = true;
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

void App::update(double seconds) {
    if (!closed_.empty()) {
        closed_.clear();
        os::returnFreedMemory();
    }
    if (running() && !screens_.back()->stopsClock()) clock_ += seconds;
    if (running() && std::exchange(fullscreen_, profile.settings.fullscreen) != profile.settings.fullscreen) {
        // The window is made anew, and the new one won't hear of keys that are released meanwhile.
        screens_.back()->handle({input::EventKind::FocusLost});
    }
    if (running()) screens_.back()->update(seconds);
    resumeUncovered();
    showSaveMessages();
    noticesChanged_ = notices.update(seconds);
}

void App::draw(gfx::DrawList& list) {
    screens_.back()->draw(list);
    ui::Canvas canvas(list, text, list.bounds());
    notices.draw(canvas);
}

}  // namespace hairpin::screens
