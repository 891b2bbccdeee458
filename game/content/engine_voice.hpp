#pragma once

namespace hairpin::content {

/// How a car's engine sounds. It has no effect on the driving.
struct EngineVoice {
    int cylinders = 8;
    float redline = 7200;    ///< revolutions a minute
    float roughness = 0.4F;  ///< 0 to 1: how unevenly the cylinders fire, from a scream to a burble
    float rasp = 0.4F;       ///< 0 to 1
    float pipe = 1.4F;       ///< the exhaust's length in metres: a longer one is deeper
    float turbo = 0;         ///< 0 to 1: whistle, and a hiss on lifting off
    float crackle = 0.4F;    ///< 0 to 1: pops on the overrun
};

inline constexpr int kMostCylinders = 16;
inline constexpr float kLongestPipe = 4;

}  // namespace hairpin::content
