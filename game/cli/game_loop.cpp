#include "game/cli/game_loop.hpp"

#include <chrono>
#include <cstdio>
#include <thread>

#include "game/audio/music/library.hpp"
#include "game/cli/frame_pacer.hpp"
#include "game/cli/output.hpp"
#include "game/content/folders.hpp"
#include "game/gfx/png.hpp"
#include "game/os/signals.hpp"
#include "game/platform/audio_file.hpp"
#include "game/platform/audio_output.hpp"
#include "game/platform/system_clipboard.hpp"

namespace hairpin::cli {
namespace {

using Clock = std::chrono::steady_clock;
using Seconds = std::chrono::duration<double>;

/// Above nearly any monitor's rate, so that it binds only where a driver ignores vertical sync.
constexpr int kSynchronisedRate = 360;
/// Stands in for vertical sync where there is none.
constexpr int kUsualMonitorRate = 60;
constexpr int kUncappedRate = 1000;
/// Slower frames than this would slow the race itself, and make the options hard to reach.
constexpr int kLowestCap = 10;
constexpr int kStillPollRate = 40;
/// A still picture is drawn again this often, in case another window has covered it.
constexpr Seconds kStillRefresh{1};
constexpr double kLongestStep = 0.25;

int frameRate(const save::Settings& settings, const platform::Window& window) {
    if (settings.frameCap > 0) return std::max(settings.frameCap, kLowestCap);
    if (!settings.verticalSync) return kUncappedRate;
    return window.hasGpu() ? kSynchronisedRate : kUsualMonitorRate;
}

void keepFrameRate(screens::App& app, platform::Window& window, Seconds work) {
    // With vertical sync the work includes the wait for the monitor, which may run at 50 Hz.
    constexpr int kSlowestSynchronisedRate = 45;
    constexpr int kLeastHeightToHalve = 700;
    const save::Settings& settings = app.profile.settings;
    const int wanted = window.hasGpu() && settings.verticalSync ? kSlowestSynchronisedRate : kUsualMonitorRate;
    window.setCoarse(false);
    if (app.raceDrawn)
        app.thrift.noteFrame(work.count() * std::min(wanted, frameRate(settings, window)),
                             !window.hasGpu() && window.size().height >= kLeastHeightToHalve);
    if (!settings.keepFrameRate) app.thrift.reset();
    window.setCoarse(app.raceDrawn && app.thrift.coarse());
}

void setIcon(platform::Window& window) {
    road::Diagnostics ignored;
    if (auto icon = gfx::readPng(content::assetsFolder() / "icon/hairpin.png", ignored))
        window.setIcon(std::move(*icon));
}

void addPlayersMusic(audio::Sound& sound) {
    road::Diagnostics diagnostics;
    sound.addStations(audio::stationsIn(content::userDataFolder() / "music", platform::openRecording, diagnostics,
                                        platform::decodesMp3()));
    printDiagnostics(diagnostics);
}

}  // namespace

void runInWindow(screens::App& app, platform::Size size) {
    const save::Settings& settings = app.profile.settings;
    platform::Window window(size, settings.fullscreen);
    setIcon(window);
    app.fitToKeyboard(window.movementKeys());
    app.clipboard = std::make_unique<platform::SystemClipboard>();
    const platform::AudioOutput audioOutput(app.sound);
    if (audioOutput.playing()) {
        addPlayersMusic(app.sound);
    } else {
        std::fputs("hairpin: there is no audio device, so the game is silent\n", stderr);
    }
    gfx::DrawList list;
    FramePacer pacer;
    Clock::time_point lastUpdate = Clock::now();
    Clock::time_point lastDrawn;
    os::catchInterruptions();
    while (app.running() && !os::interrupted()) {
        bool changed = !app.still();
        while (const std::optional<input::Event> event = window.nextEvent()) {
            app.handle(*event);
            changed = true;
        }
        const Clock::time_point now = Clock::now();
        app.update(std::min(Seconds(now - lastUpdate).count(), kLongestStep));
        lastUpdate = now;
        if (!app.running()) return;

        window.rumble(app.rumbles.ofPads());
        window.setFullscreen(settings.fullscreen);
        window.setVerticalSync(settings.verticalSync);
        if (changed || !app.still() || now - lastDrawn > kStillRefresh) {
            list.reset(static_cast<float>(window.size().width), static_cast<float>(window.size().height));
            app.draw(list);
            window.present(list);
            lastDrawn = now;
            keepFrameRate(app, window, Clock::now() - now);
        }
        std::this_thread::sleep_until(
            pacer.nextDue(Clock::now(), changed ? frameRate(settings, window) : kStillPollRate));
    }
}

}  // namespace hairpin::cli
