#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

namespace hairpin::os {

/// Makes or replaces a file so that it is always whole: after any failure, or a power cut, the old bytes or the new.
/// The file keeps its permissions, and a symbolic link to it stays one. A pipe or a device is simply written to.
/// Returns why the file was not written, and what to do; nothing if it was.
[[nodiscard]] std::optional<std::string> writeAtomically(const std::filesystem::path& file, std::string_view bytes);

/// Whether this is what writeAtomically leaves beside a file when its process is killed.
bool isAbandonedDraft(const std::filesystem::path& file);

}  // namespace hairpin::os
