#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace hairpin::net {

inline constexpr int kMaxPlayers = 8;
inline constexpr int kMaxNameCharacters = 16;

struct LobbyPlayer {
    std::string name;
    std::string car;          ///< its id
    std::uint32_t paint = 0;  ///< 0xRRGGBB
    bool ready = false;
};

/// Once one player is ready, the others have this long.
inline constexpr int kSecondsToGetReady = 30;

/// A race starts when at least `playersNeeded` are here, and all of them are ready or their time is up.
struct Lobby {
    std::vector<LobbyPlayer> players;  ///< in the order that they joined
    int you = 0;                       ///< an index into `players`
    int playersNeeded = 2;
    int capacity = kMaxPlayers;
    int laps = 1;
    int gridSize = 1;        ///< rivals fill the grid up to this
    bool racing = false;     ///< a race is under way, and newcomers wait for the next
    int secondsToStart = 0;  ///< until it starts without those who are not ready; 0 while there is no countdown
};

/// Valid UTF-8 of at most kMaxNameCharacters, with no control characters, and never empty.
std::string cleanName(std::string_view name);

}  // namespace hairpin::net
