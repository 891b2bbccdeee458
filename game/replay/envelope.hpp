#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "road/text/diagnostics.hpp"

/// The outside of a replay file: its signature, format number, compression and checksum.
namespace hairpin::replay {

inline constexpr std::string_view kSignature = "HAIRPIN\x1a";

std::string seal(std::string_view body, int format);

/// The body, if the file is whole and in a format that this release reads.
std::optional<std::string> unseal(std::string_view bytes, road::Diagnostics& diagnostics);

/// Whether these are the bytes of an undamaged replay that only a later release can read.
bool isFromNewerRelease(std::string_view bytes);

/// Says that a replay is damaged, and how.
void reportDamage(std::string_view how, road::Diagnostics& diagnostics);

}  // namespace hairpin::replay
