#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "game/audio/sound.hpp"
#include "game/gfx/text_painter.hpp"
#include "game/input/clipboard.hpp"
#include "game/input/event.hpp"
#include "game/input/restart_hold.hpp"
#include "game/input/rumble.hpp"
#include "game/save/profile.hpp"
#include "game/screens/jobs.hpp"
#include "game/screens/thrift.hpp"
#include "game/ui/notices.hpp"
#include "game/world/garage.hpp"

namespace hairpin::screens {

/// One page of the game. It knows no window: events come in, and a draw list goes out.
class Screen {
public:
    virtual ~Screen() = default;
    virtual void handle(const input::Event& event) = 0;
    virtual void update(double seconds) = 0;
    virtual void draw(gfx::DrawList& list) = 0;
    /// The screen above has closed, and this one is on top again.
    virtual void resumed() {}
    /// The window is being closed. A screen with something to ask first says no, and stays.
    virtual bool mayClose() { return true; }
    /// Whether the picture changes only on an event, so that it needn't be drawn again and again.
    virtual bool still() const { return false; }
    /// Whether the background stands still under this screen.
    virtual bool stopsClock() const { return false; }
};

/// The stack of screens, and what they share.
class App {
public:
    /// Given save::Profile(), it uses the user's own settings and records.
    explicit App(save::Profile playerProfile = save::Profile::inMemory());
    ~App();

    void push(std::unique_ptr<Screen> screen);
    /// Closes the top screen, once it has finished what it is doing.
    void pop();
    bool running() const { return !screens_.empty(); }
    bool onTop(const Screen& screen) const { return running() && screens_.back().get() == &screen; }
    const Screen& top() const { return *screens_.back(); }
    /// Seconds since the start, by which a background moves under whichever screen draws it.
    double clock() const { return clock_; }
    /// Whether the last press was on a gamepad, so that hints can name its buttons.
    bool usingPad() const { return lastPad_.has_value(); }
    /// The key, or that button as the pad in use labels it.
    std::string label(std::string_view key, int button) const;
    std::string acceptLabel() const { return label("Enter", input::kPadA); }
    std::string backLabel() const { return label("Esc", input::kPadB); }
    /// What works an action for a lone player, on the pad in use or else the keyboard.
    std::vector<std::string> labelsOf(input::Action action) const;
    /// The same as a phrase, such as "Up / W".
    std::string describe(input::Action action) const;
    void fitToKeyboard(const input::MovementKeys& keyboard);
    /// Lets the driver in one of so many seats feel a tick of the race.
    void feel(const sim::Race& race, int car, int seat = 0, int seats = 1);
    /// Tunes the radio onwards, and says on screen what is playing.
    void nextStation();
    /// The one that a driver's view has.
    content::CameraKind camera() const { return cameraForThisRun.value_or(profile.settings.camera); }
    /// Makes it the player's setting, which settingsChanged() then saves.
    void chooseCamera(content::CameraKind kind);
    void announceCamera(content::CameraKind kind, const std::string& whose = "Camera");
    /// Puts the profile's settings into effect, and saves them.
    void settingsChanged();
    /// Null where none is plugged in.
    const std::array<const input::PadModel*, input::kPadCount>& pads() const { return pads_; }
    /// On screen and on standard error.
    void warn(const std::string& message);

    void handle(const input::Event& event);
    /// As if by the device in use.
    void pressAccept();
    void update(double seconds);
    void draw(gfx::DrawList& list);
    bool still() const { return screens_.back()->still() && !noticesChanged_; }

    save::Profile profile;
    std::optional<content::CameraKind> cameraForThisRun;  ///< stands in for the setting until the player chooses
    std::unique_ptr<input::Clipboard> clipboard = std::make_unique<input::Clipboard>();
    gfx::TextPainter text;
    world::Garage garage;
    audio::Sound sound;
    ui::Notices notices;
    input::Rumbles rumbles;
    input::RestartHold restartHold;
    Thrift thrift;
    std::function<void()> afterDrawing;
    bool raceDrawn = false;  ///< in the last frame
    Jobs jobs;               ///< after the garage, which they may use

private:
    void showSaveMessages();
    void resumeUncovered();
    void applySoundSettings();
    void notePad(const input::Event& event);

    std::vector<std::unique_ptr<Screen>> screens_;
    std::vector<std::unique_ptr<Screen>> closed_;
    bool noticesChanged_ = false;
    bool uncovered_ = false;
    bool opened_ = false;
    std::optional<int> lastPad_;  ///< unless a key has been pressed since
    bool lettersWork_ = true;
    bool fullscreen_ = profile.settings.fullscreen;
    std::array<const input::PadModel*, input::kPadCount> pads_{};
    double clock_ = 0;
};

}  // namespace hairpin::screens
