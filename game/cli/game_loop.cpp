#include "game/cli/game_loop.hpp"

#include <chrono>
#include <cstdio>
#include <thread>

#include "game/audio/music/library.hpp"
#include "game/cli/output.hpp"
#include "game/content/folders.hpp"
#include "game/platform/audio_file.hpp"
#include "game/platform/audio_output.hpp"

namespace hairpin::cli {
namespace {

using Clock = std::chrono::steady_clock;
using Seconds = std::chrono::duration<double>;

/// Above any monitor's rate, so that it binds only where vertical sync doesn't work.
constexpr Seconds kShortestFrame{1.0 / 250};
constexpr Seconds kStillPoll{1.0 / 40};
/// A still picture is drawn again this often, in case another window has covered it.
constexpr Seconds kStillRefresh{0.5};
constexpr double kLongestStep = 0.25;

void addPlayersMusic(audio::Sound& sound) {
    road::Diagnostics diagnostics;
    sound.addStations(audio::stationsIn(content::userDataFolder() / "music", platform::openRecording, diagnostics));
    printDiagnostics(diagnostics);
}

}  // namespace

void runInWindow(screens::App& app, platform::Size size) {
    platform::Window window(size);
    window.setVerticalSync(true);
    const platform::AudioOutput audioOutput(app.sound);
    if (audioOutput.playing()) {
        addPlayersMusic(app.sound);
    } else {
        std::fputs("hairpin: there is no audio device, so the game is silent\n", stderr);
    }
    draw::DrawList list;
    Clock::time_point lastUpdate = Clock::now();
    Clock::time_point lastDrawn;
    while (app.running()) {
        bool changed = !app.still();
        while (const std::optional<input::Event> event = window.nextEvent()) {
            app.handle(*event);
            changed = true;
        }
        const Clock::time_point now = Clock::now();
        app.update(std::min(Seconds(now - lastUpdate).count(), kLongestStep));
        lastUpdate = now;
        if (!app.running()) return;

        window.setFullscreen(app.fullscreen);
        if (changed || !app.still() || now - lastDrawn > kStillRefresh) {
            list.reset(static_cast<float>(window.size().width), static_cast<float>(window.size().height));
            app.draw(list);
            window.present(list);
            lastDrawn = now;
        }
        std::this_thread::sleep_until(now + (changed ? kShortestFrame : kStillPoll));
    }
}

}  // namespace hairpin::cli
