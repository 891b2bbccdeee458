#pragma once

namespace hairpin::audio {

/// Each from 0 to 1, in steps that sound even.
struct Volumes {
    float master = 1;
    float music = 0.8F;
    float engine = 0.8F;   ///< of every vehicle
    float effects = 0.8F;  ///< tyres, wind, weather, impacts and cues
};

}  // namespace hairpin::audio
