#pragma once

#include <string_view>

namespace hairpin::testing {

// Each is true if the bytes were accepted, and throws std::logic_error if the reader broke its contract.

/// Reads the bytes as a pack, and unpacks it. Unless they start as a zip does, they are first zipped, so that
/// mutations get past the checksums: each line is a file's name, and after a tab its content.
bool exercisePack(std::string_view bytes);

/// Reads the bytes as a pasted text. If they start with a #, they are first made into a code.
bool exerciseCode(std::string_view bytes);

}  // namespace hairpin::testing
