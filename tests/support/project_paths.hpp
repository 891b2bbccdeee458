#pragma once

#include <filesystem>

namespace hairpin::testing {

std::filesystem::path sourceFolder();
std::filesystem::path gameExecutable();

}  // namespace hairpin::testing
