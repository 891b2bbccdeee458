#include <cstddef>

#include "tests/fuzz/packets/packet_harness.hpp"

// NOLINTBEGIN(readability-identifier-naming): libFuzzer chooses the names
extern "C" std::size_t LLVMFuzzerMutate(char* bytes, std::size_t size, std::size_t mostBytes);

/// Now and then starts afresh from an example, so that no seed files need to follow the protocol's changes.
extern "C" std::size_t LLVMFuzzerCustomMutator(char* bytes, std::size_t size, std::size_t mostBytes, unsigned seed) {
    constexpr unsigned kOneExampleIn = 32;
    static const std::vector<std::string> kExamples = hairpin::testing::examplePacketScripts();
    if (seed % kOneExampleIn != 0) return LLVMFuzzerMutate(bytes, size, mostBytes);
    return kExamples[seed / kOneExampleIn % kExamples.size()].copy(bytes, mostBytes);
}

extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
    hairpin::testing::exercisePackets({bytes, size}, HAIRPIN_FUZZ_CACHE);
    return 0;
}
// NOLINTEND(readability-identifier-naming)
