#include "game/content/packs.hpp"

#include <algorithm>
#include <map>
#include <mutex>

#include "game/content/folders.hpp"
#include "game/content/level_files.hpp"
#include "game/content/series_files.hpp"
#include "game/share/archive/pack_file.hpp"
#include "game/share/archive/pack_folder.hpp"
#include "road/math/hasher.hpp"
#include "road/text/text_file.hpp"

namespace hairpin::content {
namespace {

namespace fs = std::filesystem;

constexpr std::chrono::days kKeptUnused{30};

/// Which pack each folder came from. The menus open them on several threads.
struct OpenPacks {
    std::mutex mutex;
    std::map<std::string, fs::path> byFolder;
};

OpenPacks& openPacks() {
    static OpenPacks packs;
    return packs;
}

void forgetUnusedPacks(const fs::path& cache) {
    std::error_code error;
    for (fs::directory_iterator entry(cache, error), end; !error && entry != end; entry.increment(error)) {
        std::error_code unknown;
        const fs::file_time_type used = entry->last_write_time(unknown);
        if (!unknown && used < fs::file_time_type::clock::now() - kKeptUnused) fs::remove_all(entry->path(), unknown);
    }
}

}  // namespace

std::optional<fs::path> openPack(const fs::path& pack, road::Diagnostics& diagnostics) {
    const std::optional<std::string> bytes = road::readBytes(pack, diagnostics);
    const std::optional<share::Bundle> bundle = bytes ? share::readPack(*bytes, diagnostics) : std::nullopt;
    if (!bundle) return std::nullopt;
    std::error_code ignored;
    const fs::path cache = userCacheFolder() / "packs";
    const fs::path shelf = cache / road::hashText(fs::hash_value(fs::absolute(pack, ignored).lexically_normal()));
    const std::optional<share::Unpacked> unpacked = share::unpack(*bundle, shelf, share::packStem(pack), diagnostics);
    if (!unpacked) return std::nullopt;
    for (const fs::path& used : {unpacked->folder, shelf}) {
        fs::last_write_time(used, fs::file_time_type::clock::now(), ignored);
        if (!unpacked->wasThere) forgetUnusedPacks(used.parent_path());
    }
    // Themes and listed tracks are known by their real paths.
    const fs::path folder = fs::weakly_canonical(unpacked->folder, ignored);
    const std::scoped_lock lock(openPacks().mutex);
    openPacks().byFolder[folder.string() + '/'] = pack;
    return folder;
}

std::vector<fs::path> mainFilesIn(const fs::path& folder) {
    std::vector<fs::path> files = trackFormatFilesUnder(folder);
    std::erase_if(files, [](const fs::path& file) { return !seriesKindOf(file); });
    if (!files.empty()) return files;
    for (const LevelFile& level : levelFilesUnder(folder)) {
        if (level.hasRoad) files.push_back(level.file);
    }
    return files;
}

std::optional<fs::path> mainFileOf(const fs::path& pack, road::Diagnostics& diagnostics) {
    const std::optional<fs::path> folder = openPack(pack, diagnostics);
    if (!folder) return std::nullopt;
    const std::vector<fs::path> files = mainFilesIn(*folder);
    if (files.size() == 1) return files.front();
    diagnostics.error(
        {}, std::string(files.empty() ? kNoLevelInPack : "this pack holds several levels; install it, and name one"));
    return std::nullopt;
}

std::optional<fs::path> packOf(const fs::path& file) {
    const std::scoped_lock lock(openPacks().mutex);
    for (const auto& [folder, pack] : openPacks().byFolder) {
        if (file.string().starts_with(folder)) return pack;
    }
    return std::nullopt;
}

std::string withPackNames(std::string text) {
    const std::scoped_lock lock(openPacks().mutex);
    for (const auto& [folder, pack] : openPacks().byFolder) {
        if (const std::size_t at = text.find(folder); at != std::string::npos)
            text.replace(at, folder.size(), pack.string() + '/');
    }
    return text;
}

bool isFromPack(const fs::path& file) {
    // Whatever the folders are called that the game and the user's levels lie in, they are no pack's.
    fs::path folder = file.parent_path();
    for (const fs::path& top : {userLevelsFolder(), builtInLevelsFolder()}) {
        if (file.string().starts_with(top.string())) folder = file.parent_path().lexically_relative(top);
    }
    return std::any_of(folder.begin(), folder.end(),
                       [](const fs::path& part) { return part.extension() == share::kPackFolderExtension; });
}

}  // namespace hairpin::content
