#include <algorithm>
#include <cstddef>

#include "game/replay/replay_file.hpp"
#include "tests/fuzz/replay/replay_harness.hpp"

// NOLINTBEGIN(readability-identifier-naming): libFuzzer chooses the names
extern "C" std::size_t LLVMFuzzerMutate(char* bytes, std::size_t size, std::size_t mostBytes);

/// Mostly changes the body and seals it again, as the checksum would stop any other change at the door.
extern "C" std::size_t LLVMFuzzerCustomMutator(char* bytes, std::size_t size, std::size_t mostBytes, unsigned seed) {
    using namespace hairpin;
    constexpr unsigned kOneRawChangeIn = 16;
    road::Diagnostics ignored;
    const auto file = replay::unseal({bytes, size}, ignored);
    std::optional<std::string> body = file ? std::optional(file->body) : std::nullopt;
    if (!body || seed % kOneRawChangeIn == 0) return LLVMFuzzerMutate(bytes, size, mostBytes);

    const std::size_t bodySize = body->size();
    body->resize(bodySize + mostBytes);
    body->resize(LLVMFuzzerMutate(body->data(), bodySize, body->size()));
    const std::string sealed = replay::seal(*body, replay::kReplayFormat);
    return sealed.size() <= mostBytes ? sealed.copy(bytes, sealed.size()) : size;
}

extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
    constexpr std::size_t kOneRaceIn = 64;
    const std::string_view input(bytes, size);
    hairpin::testing::exerciseReplay(input, std::hash<std::string_view>()(input) % kOneRaceIn == 0);
    return 0;
}
// NOLINTEND(readability-identifier-naming)
