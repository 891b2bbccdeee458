#include "game/editor/files/theme_list.hpp"

#include <algorithm>
#include "game/content/level_files.hpp"
#include "game/themes/theme.hpp"
#include "road/text/strings.hpp"

namespace hairpin::editor {
namespace {

/// A track may lie in a home folder, of which little is worth searching.
constexpr int kDeepest = 2;
constexpr int kMostEntries = 3000;

}  // namespace

std::vector<std::string> themesOnOffer(const std::filesystem::path& track) {
    namespace fs = std::filesystem;
    std::vector<std::string> names = themes::builtInThemes();
    const auto builtIn = std::ssize(names);
    std::error_code error;
    const fs::path folder = fs::absolute(track, error).parent_path();
    fs::recursive_directory_iterator entry(folder, fs::directory_options::skip_permission_denied, error);
    for (int seen = 0; !error && entry != fs::end(entry) && seen < kMostEntries; entry.increment(error), ++seen) {
        const fs::path& file = entry->path();
        if (entry.depth() >= kDeepest || file.filename().string().starts_with('.')) entry.disable_recursion_pending();
        if (road::lowerCase(file.extension().string()) == ".toml" && content::looksLikeTheme(file))
            names.push_back(file.lexically_relative(folder).generic_string());
    }
    std::sort(names.begin() + builtIn, names.end());
    return names;
}

}  // namespace hairpin::editor
