#pragma once

#include <filesystem>
#include <optional>
#include <string_view>

namespace hairpin::road {

/// The file that `relative` names in or under `folder`; it need not exist. Nothing if the path is absolute or,
/// with its symbolic links resolved, leaves the folder.
std::optional<std::filesystem::path> confinedPath(const std::filesystem::path& folder, std::string_view relative);

}  // namespace hairpin::road
