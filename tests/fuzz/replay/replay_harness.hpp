#pragma once

#include <string_view>

namespace hairpin::testing {

/// Reads the bytes as a replay, writes it again, and puts it through the ghost, the playback and the verifier.
/// True if they gave a replay. Throws std::logic_error where one of those breaks its word.
bool exerciseReplay(std::string_view bytes);

}  // namespace hairpin::testing
