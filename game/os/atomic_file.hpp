#pragma once

#include <filesystem>
#include <string_view>
#include <system_error>

namespace hairpin::os {

/// Makes or replaces a file so that it is always whole: after any failure, or a power cut, the old bytes or the new.
/// The file keeps its permissions, and a symbolic link to it stays one. A pipe or a device is simply written to.
/// An error's message() says why the file was not written, and what to do.
[[nodiscard]] std::error_code writeAtomically(const std::filesystem::path& file, std::string_view bytes);

/// What can be told in advance of why writeAtomically would fail. It changes nothing.
std::error_code checkWritable(const std::filesystem::path& file);

/// Whether it is a pipe, a device or standard output, where writing replaces nothing.
bool isStream(const std::filesystem::path& file);

/// Removes what writeAtomically left in a folder when its process was killed, as each later write there does too.
/// Returns whether there was any.
bool removeAbandonedDrafts(const std::filesystem::path& folder);

}  // namespace hairpin::os
