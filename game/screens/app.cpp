#include "game/screens/app.hpp"

#include <cstdio>
#include <utility>

#include "game/content/folders.hpp"

namespace hairpin::screens {

App::App(save::Profile playerProfile) : profile(std::move(playerProfile)), text(content::assetsFolder() / "fonts") {}

App::~App() {
    // A screen may save as it closes, and a failure then can still reach the terminal.
    closed_.clear();
    while (running()) screens_.pop_back();
    profile.flush();
    showSaveMessages();
}

void App::showSaveMessages() {
    for (const std::string& message : profile.takeMessages()) {
        std::fprintf(stderr, "%s\n", message.c_str());
        notices.show(message, message, ui::Notices::Tone::Warning);
    }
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

void App::nextStation() {
    sound.next();
    notices.show("radio", sound.tuned() ? "Radio: " + std::string(sound.nowPlaying()) : "Radio off");
}

void App::handle(const input::Event& event) {
    if (!running()) return;
    if (event.kind == input::EventKind::KeyDown) usingPad_ = false;
    if (event.kind == input::EventKind::PadButtonDown) usingPad_ = true;
    if (event.kind == input::EventKind::Closed) {
        while (running()) pop();
    } else if (event.pressed(input::Key::F11) || (event.pressed(input::Key::Enter) && event.alt)) {
        fullscreen = !fullscreen;
        // The window is made anew, and the new one won't hear of keys that are released meanwhile.
        screens_.back()->handle({input::EventKind::FocusLost});
    } else {
        screens_.back()->handle(event);
    }
    resumeUncovered();
}

void App::update(double seconds) {
    closed_.clear();
    clock_ += seconds;
    if (running()) screens_.back()->update(seconds);
    resumeUncovered();
    showSaveMessages();
    noticesChanged_ = notices.update(seconds);
}

void App::draw(draw::DrawList& list) {
    screens_.back()->draw(list);
    ui::Canvas canvas(list, text, list.bounds());
    notices.draw(canvas);
}

}  // namespace hairpin::screens
