#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace hairpin::net {

/// How other cars are drawn between snapshots. The linear methods are there for comparison.
enum class Smoothing : std::uint8_t { Linear, DeadReckoning, Hermite };
inline constexpr std::array<std::string_view, 3> kSmoothingNames{"linear", "linear + dead reckoning", "Hermite"};

/// Recent averages, for the debug overlay.
struct Figures {
    double pingSeconds = 0;       ///< the round trip
    double loss = 0;              ///< the share of snapshots that never came
    double errorMetres = 0;       ///< of other cars as smoothed, from where late or later snapshots put them
    double correctionMetres = 0;  ///< of the player's own car, by each snapshot
    double delaySeconds = 0;      ///< how far distant cars are drawn behind the player's own time
    double bytesPerSecond = 0;    ///< received
};

}  // namespace hairpin::net
