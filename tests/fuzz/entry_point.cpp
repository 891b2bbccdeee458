#include <cstddef>

#include "tests/fuzz/track_harness.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chooses the name
extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
    hairpin::testing::exerciseReader({bytes, size}, HAIRPIN_FUZZ_FORMAT);
    return 0;
}
