#include "game/net/track_transfer.hpp"

#include <fmt/format.h>

#include "game/content/folders.hpp"
#include "game/content/track_themes.hpp"
#include "game/os/atomic_file.hpp"
#include "game/share/archive/pack_file.hpp"
#include "game/share/archive/pack_folder.hpp"
#include "game/share/gather.hpp"
#include "game/share/track_code.hpp"
#include "road/build/build_road.hpp"
#include "road/math/hasher.hpp"
#include "road/text/strings.hpp"
#include "road/text/text_file.hpp"

namespace hairpin::net {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kMostCachedTracks = 32;
/// Every theme has one.
constexpr std::string_view kStandInKind = "tyres";

/// Names from a server are looked for only if they cannot be paths.
bool isPlainName(std::string_view name) {
    const auto plain = [](char c) { return road::isLetter(c) || road::isDigit(c) || c == '-' || c == '_' || c == ' '; };
    return !name.empty() && std::all_of(name.begin(), name.end(), plain);
}

/// For a track that came without its theme. What it drew from that keeps its place, and is as solid as before.
void useBuiltInTheme(road::Track& track) {
    std::error_code ignored;
    const fs::path themes = content::assetsFolder() / "themes";
    const auto builtIn = [&](const std::string& name) {
        return isPlainName(name) && fs::exists(themes / name / "theme.toml", ignored);
    };
    for (const content::ThemeUse& use : content::themesOf(track)) {
        if (builtIn(use.name)) continue;
        for (road::SceneryRule& rule : track.scenery) {
            if (!rule.kind.empty() && isUsedIn(use, rule.range, track)) rule.kind = kStandInKind;
        }
    }
    if (!builtIn(track.theme)) track.theme = road::Track().theme;
    for (road::Section& section : track.sections) {
        if (!section.theme.empty() && !builtIn(section.theme)) section.theme = road::Track().theme;
    }
}

std::uint64_t hashOfBytes(std::string_view bytes) {
    road::Hasher hasher;
    for (const char byte : bytes) hasher.add(static_cast<unsigned char>(byte));
    return hasher.value();
}

bool isCached(const fs::path& entry) {
    const fs::path extension = entry.extension();
    return (extension == ".toml" || extension == share::kPackExtension || extension == share::kPackFolderExtension) &&
           entry.stem().string().find_first_not_of("0123456789abcdef") >= road::hashText(0).size() &&
           entry.stem().string().size() >= road::hashText(0).size();
}

void forgetOldest(const fs::path& folder) {
    std::error_code ignored;
    std::vector<std::pair<fs::file_time_type, fs::path>> files;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, ignored)) {
        if (isCached(entry.path())) files.emplace_back(entry.last_write_time(ignored), entry.path());
    }
    std::sort(files.rbegin(), files.rend());
    for (std::size_t i = kMostCachedTracks; i < files.size(); ++i) fs::remove_all(files[i].second, ignored);
}

}  // namespace

TrackParcel::TrackParcel(const content::Level& level) : offer{level.file.stem().string(), level.road.hash} {
    if (share::hasOwnArt(level.track)) {
        road::Diagnostics diagnostics;
        const std::optional<share::Bundle> bundle = share::gatherTrack(level.track, level.file, diagnostics);
        if (bundle) bytes = share::writePack(*bundle, diagnostics).value_or("");
        if (bytes.size() > kMostSentPackBytes)
            diagnostics.error({}, fmt::format("it is over the limit of {} MiB", kMostSentPackBytes >> 20U));
        if (const auto error = diagnostics.firstError()) whyNoTheme = road::printable(error->message);
        offer.packed = !diagnostics.hasErrors();
    }
    if (!offer.packed) bytes = share::tomlWithoutLap(level.track);
    offer.trackBytes = static_cast<int>(bytes.size());
    offer.bytesHash = hashOfBytes(bytes);
}

TrackFetch::TrackFetch(Welcome offer, fs::path cacheFolder)
    : offer_(std::move(offer)), cacheFolder_(std::move(cacheFolder)), level_(installedLevel()), installed_(level_) {
    if (level_) return;
    road::Diagnostics ignored;
    // The same road may have been dressed anew.
    const std::optional<std::string> cached = road::readBytes(cacheFile(), ignored);
    if (cached && hashOfBytes(*cached) == offer_.bytesHash) adopt(*cached, ignored);
    const std::size_t limit = offer_.packed ? kMostSentPackBytes : road::kMaxFileBytes;
    if (!level_ && static_cast<std::size_t>(offer_.trackBytes) > limit)
        problem_ = fmt::format("The server's track is over the limit of {} MiB.", limit >> 20U);
}

fs::path TrackFetch::cacheFile() const {
    return cacheFolder_ / road::hashText(offer_.roadHash).append(offer_.packed ? share::kPackExtension : ".toml");
}

std::shared_ptr<const content::Level> TrackFetch::installedLevel() const {
    if (offer_.packed || !isPlainName(offer_.trackId)) return nullptr;
    const fs::path file = content::findLevel(offer_.trackId);
    if (!file.has_parent_path()) return nullptr;
    road::Diagnostics ignored;
    auto level = content::loadLevel(file, ignored);
    const bool same = level && level->road.hash == offer_.roadHash &&
                      hashOfBytes(share::tomlWithoutLap(level->track)) == offer_.bytesHash;
    return same ? level : nullptr;
}

std::optional<content::Level> TrackFetch::levelOfText(std::string_view text, road::Diagnostics& diagnostics) const {
    std::optional<road::Track> track = road::parseTrack(text, "track.toml", diagnostics);
    std::optional<road::Road> built = track ? road::buildRoad(*track, diagnostics) : std::nullopt;
    if (!track || !built || built->hash != offer_.roadHash) return std::nullopt;
    return content::Level{cacheFile(), std::move(*track), std::move(*built)};
}

/// Nothing is unpacked until the road has proved to be the right one.
std::optional<content::Level> TrackFetch::levelOfPack(std::string_view bytes, road::Diagnostics& diagnostics) const {
    const std::optional<share::Bundle> bundle = share::readPack(bytes, diagnostics);
    if (!bundle) return std::nullopt;
    const auto track = std::ranges::find_if(*bundle, [](const auto& file) {
        road::Diagnostics ignored;
        return file.first.ends_with(".toml") && road::parseTrack(file.second, file.first, ignored);
    });
    std::optional<content::Level> level =
        track != bundle->end() ? levelOfText(track->second, diagnostics) : std::nullopt;
    if (!level) return std::nullopt;
    if (const auto unpacked = share::unpack(*bundle, cacheFolder_, road::hashText(offer_.roadHash), diagnostics)) {
        std::error_code ignored;
        fs::last_write_time(unpacked->folder, fs::file_time_type::clock::now(), ignored);
        level->file = unpacked->folder / track->first;
    }
    return level;
}

void TrackFetch::adopt(std::string_view bytes, road::Diagnostics& diagnostics) {
    std::optional<content::Level> level =
        offer_.packed ? levelOfPack(bytes, diagnostics) : levelOfText(bytes, diagnostics);
    if (!level) return;
    const bool unpacked = level->file != cacheFile();
    lacksTheme_ = !unpacked && share::hasOwnArt(level->track);
    if (!unpacked) useBuiltInTheme(level->track);
    level_ = std::make_shared<const content::Level>(std::move(*level));
}

void TrackFetch::add(std::string_view chunk) {
    bytes_ += chunk;
    if (chunk.size() == kTrackChunkBytes && std::ssize(bytes_) < offer_.trackBytes) return;
    road::Diagnostics diagnostics;
    if (std::ssize(bytes_) == offer_.trackBytes) adopt(bytes_, diagnostics);
    if (level_) {
        keepInCache();
        return;
    }
    const auto error = diagnostics.firstError();
    problem_ = "The server's track cannot be used: " +
               (error ? road::printable(error->message) : "it is not the one that was announced") + '.';
}

void TrackFetch::keepInCache() const {
    // A cache that cannot be written costs only another transfer.
    std::error_code ignored;
    fs::create_directories(cacheFolder_, ignored);
    if (!os::writeAtomically(cacheFile(), bytes_)) forgetOldest(cacheFolder_);
}

}  // namespace hairpin::net
