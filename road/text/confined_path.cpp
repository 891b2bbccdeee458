#include "road/text/confined_path.hpp"

#include <algorithm>

namespace hairpin::road {

std::optional<std::filesystem::path> confinedPath(const std::filesystem::path& folder, std::string_view relative) {
    namespace fs = std::filesystem;
    const fs::path path = fs::path(relative).lexically_normal();
    if (path.empty() || path.has_root_path() || relative.find('\0') != std::string_view::npos) return std::nullopt;

    std::error_code error;
    const fs::path base = fs::canonical(folder.empty() ? "." : folder, error);
    if (error) return std::nullopt;
    fs::path file = fs::weakly_canonical(base / path, error);
    if (error) return std::nullopt;
    if (fs::is_symlink(file, error)) return std::nullopt;  // it dangles, so where it leads is unchecked
    if (std::mismatch(base.begin(), base.end(), file.begin(), file.end()).first != base.end()) return std::nullopt;
    return file;
}

}  // namespace hairpin::road
