#include "game/screens/options/setting_rows.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace hairpin::screens {
namespace {

using save::Settings;
using ui::MenuRow;

constexpr float kVolumeSteps = 10;
constexpr int kDrawDistanceStep = 100;
constexpr std::array kFrameCaps{0, 30, 60, 75, 90, 120, 144, 165, 240};

MenuRow switchRow(std::string label, bool& flag, std::string help, const char* on = "On", const char* off = "Off") {
    return {.label = std::move(label), .value = flag ? on : off, .help = std::move(help), .onAdjust = [&flag](int) {
                flag = !flag;
            }};
}

MenuRow volumeRow(std::string label, float& volume, std::string help) {
    const auto adjust = [&volume](int direction) {
        volume =
            std::clamp((std::round(volume * kVolumeSteps) + static_cast<float>(direction)) / kVolumeSteps, 0.0F, 1.0F);
    };
    return {.label = std::move(label),
            .value = std::to_string(std::lround(volume * 100)),
            .help = std::move(help),
            .onAdjust = adjust,
            .slider = volume};
}

MenuRow stationRow(App& app) {
    const auto adjust = [&app](int direction) {
        app.sound.turnDial(direction);
        app.profile.settings.station = app.sound.setting();
    };
    const std::string station = app.sound.tuned() ? std::string(app.sound.nowPlaying()) : "Off";
    return {.label = "Radio",
            .value = app.sound.followsThemes() ? "By theme" : station,
            .help = "In a race, " + app.describe(input::Action::Radio) + " tunes to the next station.",
            .onAdjust = adjust};
}

MenuRow cameraRow(App& app) {
    constexpr std::array<const char*, content::kCameraNames.size()> kTitles{"Chase", "Far", "Bumper"};
    const auto adjust = [&app](int direction) {
        const int next = ui::cycled(static_cast<int>(app.camera()), direction, content::kCameraNames.size());
        app.chooseCamera(static_cast<content::CameraKind>(next));
    };
    return {.label = "Camera",
            .value = kTitles.at(static_cast<std::size_t>(app.camera())),
            .help = "In a race, " + app.describe(input::Action::Camera) + " changes it.",
            .onAdjust = adjust};
}

MenuRow frameCapRow(int& cap) {
    const auto adjust = [&cap](int direction) {
        // The settings file may hold a cap that lies between two of these.
        const auto from = direction > 0 ? std::upper_bound(kFrameCaps.begin(), kFrameCaps.end(), cap) - 1
                                        : std::lower_bound(kFrameCaps.begin(), kFrameCaps.end(), cap);
        cap = kFrameCaps.at(ui::cycled(static_cast<int>(from - kFrameCaps.begin()), direction, kFrameCaps.size()));
    };
    return {.label = "Frame cap",
            .value = cap > 0 ? std::to_string(cap) + " fps" : "None",
            .help = "Fewer frames save power. The cars handle the same at any rate.",
            .onAdjust = adjust};
}

MenuRow drawDistanceRow(int& metres) {
    const auto adjust = [&metres](int direction) {
        metres = std::clamp(metres + direction * kDrawDistanceStep, Settings::kLeastDrawDistance,
                            Settings::kMostDrawDistance);
    };
    return {.label = "Draw distance",
            .value = std::to_string(metres) + " m",
            .help = "How far ahead the world is drawn. Shorten it on a slow machine.",
            .onAdjust = adjust,
            .slider = static_cast<float>(metres) / Settings::kMostDrawDistance};
}

MenuRow thriftRow(App& app) {
    Settings& settings = app.profile.settings;
    const std::string saving = app.thrift.describe(settings.drawDistance);
    return switchRow(
        "Keep the frame rate", settings.keepFrameRate,
        saving.empty()
            ? "If this machine can't keep up, the game draws less far, and then with fewer pixels."
            : "This machine could not keep up, so the game is drawing less. Turn it off for the full picture.",
        saving.empty() ? "On" : ("On: " + saving).c_str());
}

}  // namespace

std::vector<MenuRow> drivingRows(App& app) {
    Settings& settings = app.profile.settings;
    return {
        switchRow("Auto-throttle", settings.assists.throttle, "Full throttle unless you brake: one key less to hold."),
        switchRow("Auto-slide", settings.assists.slide,
                  "The car slides by itself when you steer into a bend that needs it."),
        switchRow("Auto-brake", settings.assists.brake, "The car slows for bends by itself."),
        switchRow("Catch-up", settings.catchUp,
                  "Rivals ahead ease off a little, and those behind try harder. From the next race."),
        switchRow("Speed in", settings.miles, "The unit of the speedometer.", "mph", "km/h"),
        cameraRow(app)};
}

std::vector<MenuRow> soundRows(App& app) {
    Settings& settings = app.profile.settings;
    return {volumeRow("Master", settings.masterVolume, "Everything that you hear."),
            volumeRow("Music", settings.musicVolume, "The radio."),
            volumeRow("Engines", settings.engineVolume, "Yours, the rivals' and the traffic's."),
            volumeRow("Effects", settings.effectsVolume, "Tyres, wind, weather, knocks and signals."), stationRow(app)};
}

std::vector<MenuRow> displayRows(App& app) {
    Settings& settings = app.profile.settings;
    return {
        switchRow("Fullscreen", settings.fullscreen, "F11 or Alt+Enter switches at any time."),
        switchRow("Vertical sync", settings.verticalSync,
                  "Keeps in step with the monitor, so that the picture never tears."),
        frameCapRow(settings.frameCap),
        drawDistanceRow(settings.drawDistance),
        thriftRow(app),
        switchRow("Camera shake", settings.shake, "The view jolts in a crash and rumbles off the road."),
        switchRow("Flashes", settings.flashes, "Speed lines and flickering. Turn them off if they trouble you."),
        switchRow("Camera roll and swing", settings.cameraSway, "The view leans with the road and looks into bends.")};
}

MenuRow rumbleRow(App& app) {
    return switchRow("Rumble", app.profile.settings.rumble,
                     "A gamepad shakes with knocks, landings, slides and rough ground.");
}

}  // namespace hairpin::screens
