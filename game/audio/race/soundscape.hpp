#pragma once

#include <array>

#include "game/content/engine_voice.hpp"

namespace hairpin::audio {

inline constexpr int kMaxListeners = 4;
inline constexpr int kMaxPassers = 4;

/// Here and below, a number with no unit runs from 0 to 1, and a pan or a side from -1 (left) to 1 (right).
struct EngineSound {
    content::EngineVoice voice;
    float revs = 0;
    float load = 0;
    int gear = 1;
    float doppler = 1;  ///< multiplies the pitch
};

struct ChassisSound {
    float speed = 0;  ///< m/s
    float squeal = 0;
    float gravel = 0;
    float grass = 0;
    float spray = 0;
    float kerb = 0;
    float scrape = 0;
    float side = 0;  ///< of the kerb or the wall
    float slipstream = 0;
    float boost = 0;
};

/// A listener's car, or one that is near it.
struct VehicleSound {
    int id = -1;  ///< which vehicle, or -1 for none
    float gain = 0;
    float pan = 0;
    EngineSound engine;
    ChassisSound chassis;
};

/// What a race sounds like at one moment: plain data, to be copied to the audio thread.
struct Soundscape {
    std::array<VehicleSound, kMaxListeners> listeners;
    std::array<VehicleSound, kMaxPassers> passers;  ///< a vehicle keeps its place for as long as it is heard
    float tunnel = 0;
    float rain = 0;
};

}  // namespace hairpin::audio
