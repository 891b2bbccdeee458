#pragma once

#include <filesystem>

namespace hairpin::testing {

std::filesystem::path sourceFolder();
std::filesystem::path gameExecutable();

/// A small input that once showed a fault.
inline std::filesystem::path faultSample(const char* name) {
    return sourceFolder() / "tests/faults" / name;
}

}  // namespace hairpin::testing
