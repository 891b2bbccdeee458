#include <cstddef>

#include "tests/fuzz/share/share_harness.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chooses the name
extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
    hairpin::testing::HAIRPIN_FUZZ_EXERCISE({bytes, size});
    return 0;
}
