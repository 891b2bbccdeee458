#pragma once

#include <string>

#include "game/ai/assists.hpp"
#include "game/content/camera_kind.hpp"
#include "game/input/bindings.hpp"
#include "game/modes/race_config.hpp"

namespace hairpin::save {

/// The options, and the choices that the menus remember.
struct Settings {
    static constexpr int kRadioOff = -1;
    static constexpr int kLeastDrawDistance = 300;
    static constexpr int kMostDrawDistance = 1000;

    input::Bindings bindings;

    float masterVolume = 1;
    float musicVolume = 0.8F;
    float engineVolume = 0.8F;
    float effectsVolume = 0.8F;
    int station = 0;

    bool fullscreen = false;
    bool verticalSync = true;
    int frameCap = 0;        ///< frames a second; 0 for none
    int drawDistance = 600;  ///< metres

    bool miles = false;
    bool shake = true;
    bool flashes = true;
    bool rumble = true;
    bool keepFrameRate = true;
    content::CameraKind camera = content::CameraKind::Chase;
    bool cameraSway = true;

    ai::Assists assists;
    modes::Difficulty difficulty = modes::Difficulty::Normal;
    int rivals = modes::kUsualRivals;
    bool catchUp = true;
    int laps = 0;  ///< 0 for each track's own

    std::string name = "Player";
    std::string car;
    std::string level;
    std::string lastAddress;
    bool seenControls = false;

    friend bool operator==(const Settings&, const Settings&) = default;
};

}  // namespace hairpin::save
