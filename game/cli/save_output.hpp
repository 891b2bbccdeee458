#pragma once

#include <filesystem>
#include <string_view>

namespace hairpin::cli {

/// Writes a command's output file whole. False, with the reason on standard error, if it cannot or may not.
bool saveOutput(const std::filesystem::path& file, std::string_view bytes, bool mayReplace = true);

}  // namespace hairpin::cli
