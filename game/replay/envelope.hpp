#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "game/replay/formats.hpp"
#include "road/text/diagnostics.hpp"

/// The outside of a replay file: its signature, format number, compression and checksum.
namespace hairpin::replay {

inline constexpr std::string_view kSignature = "HAIRPIN\x1a";

std::string seal(std::string_view body, int format);

struct Unsealed {
    int format = 0;
    std::string body;
};

/// Nothing unless the file is whole, and in a format from 1 to `newest`.
std::optional<Unsealed> unseal(std::string_view bytes, road::Diagnostics& diagnostics, int newest = kReplayFormat);

/// Whether these are the bytes of an undamaged replay that only a later release can read.
bool isFromNewerRelease(std::string_view bytes);

/// Says that a replay is damaged, and how.
void reportDamage(std::string_view how, road::Diagnostics& diagnostics);

}  // namespace hairpin::replay
