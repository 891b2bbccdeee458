#include "game/share/find_packs.hpp"

#include <algorithm>

#include "game/os/environment.hpp"
#include "game/share/pack.hpp"

namespace hairpin::share {
namespace {

std::vector<std::filesystem::path> visibleIn(const std::filesystem::path& folder) {
    std::vector<std::filesystem::path> all;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder, error), end; !error && entry != end;
         entry.increment(error)) {
        if (!entry->path().filename().string().starts_with('.')) all.push_back(entry->path());
    }
    return all;
}

}  // namespace

std::vector<std::filesystem::path> findPacks() {
    std::vector<std::filesystem::path> folders = visibleIn(os::homeFolder());
    folders.insert(folders.end(), {os::homeFolder(), packsFolder()});
    std::vector<std::pair<std::filesystem::file_time_type, std::filesystem::path>> dated;
    for (const std::filesystem::path& folder : folders) {
        for (const std::filesystem::path& file : visibleIn(folder)) {
            std::error_code ignored;
            if (isPackFile(file) && is_regular_file(file, ignored))
                dated.emplace_back(last_write_time(file, ignored), file);
        }
    }
    std::sort(dated.rbegin(), dated.rend());
    std::vector<std::filesystem::path> packs;
    packs.reserve(dated.size());
    for (auto& each : dated) packs.push_back(std::move(each.second));
    return packs;
}

}  // namespace hairpin::share
