#pragma once

#include <string_view>

namespace hairpin::testing {

/// Reads the bytes as a replay, writes it again, and puts it through the ghost, the playback and the verifier.
/// True if they gave a replay. Throws std::logic_error where one of those breaks its word.
/// Building its road and racing on it are slow, and can be left out.
bool exerciseReplay(std::string_view bytes, bool withRace = true);

}  // namespace hairpin::testing
