#include "game/share/archive/pack_folder.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "game/os/atomic_file.hpp"
#include "game/os/folder_handle.hpp"
#include "road/text/text_file.hpp"

namespace hairpin::share {
namespace {

namespace fs = std::filesystem;

std::optional<fs::path> folderHolding(const Bundle& bundle, const fs::path& parent) {
    std::error_code error;
    for (fs::directory_iterator entry(parent, error), end; !error && entry != end; entry.increment(error)) {
        const auto holds = [&](const auto& file) {
            road::Diagnostics ignored;
            return road::readBytes(entry->path() / file.first, ignored) == file.second;
        };
        if (entry->path().extension() == kPackFolderExtension && std::ranges::all_of(bundle, holds))
            return entry->path();
    }
    return std::nullopt;
}

std::error_code writeFiles(const Bundle& bundle, const fs::path& folder) {
    std::error_code error;
    for (const auto& [path, bytes] : bundle) {
        fs::create_directories((folder / path).parent_path(), error);
        if (!error) error = os::writeAtomically(folder / path, bytes);
        if (error) break;
    }
    return error;
}

fs::path unusedFolder(const fs::path& parent, const std::string& name) {
    std::error_code ignored;
    fs::path folder = parent / fmt::format("{}{}", name, kPackFolderExtension);
    for (int copy = 2; fs::exists(fs::symlink_status(folder, ignored)); ++copy)
        folder = parent / fmt::format("{}-{}{}", name, copy, kPackFolderExtension);
    return folder;
}

}  // namespace

std::optional<Unpacked> unpack(const Bundle& bundle, const fs::path& parent, std::string_view name,
                               road::Diagnostics& diagnostics) {
    if (!checkBundle(bundle, diagnostics)) return std::nullopt;
    if (const auto folder = folderHolding(bundle, parent)) return Unpacked{*folder, true};
    std::error_code error;
    fs::create_directories(parent, error);
    const fs::path draft = error ? "" : os::makeUniqueFolder(parent / ".unpacking-", error);
    if (!error) error = writeFiles(bundle, draft);
    const fs::path folder = unusedFolder(parent, safeName(name));
    if (!error) fs::rename(draft, folder, error);
    if (!error) return Unpacked{folder};
    std::error_code ignored;
    if (!draft.empty()) fs::remove_all(draft, ignored);
    // Another copy of the game may have got there first.
    if (const auto theirs = folderHolding(bundle, parent)) return Unpacked{*theirs, true};
    diagnostics.error({}, fmt::format("cannot unpack this in {}: {}", parent.string(), error.message()));
    return std::nullopt;
}

}  // namespace hairpin::share
