#include "tests/support/project_paths.hpp"

namespace hairpin::testing {

std::filesystem::path sourceFolder() {
    return HAIRPIN_SOURCE_DIR;
}

std::filesystem::path gameExecutable() {
    return std::filesystem::path(HAIRPIN_BINARY_DIR) / "hairpin";
}

}  // namespace hairpin::testing
