#include "game/net/track_transfer.hpp"

#include "game/content/folders.hpp"
#include "game/content/track_themes.hpp"
#include "game/os/atomic_file.hpp"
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

/// Only the track travels. What it drew from a theme of its own keeps its place, and is as solid as before.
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

void forgetOldest(const fs::path& folder) {
    std::error_code ignored;
    std::vector<std::pair<fs::file_time_type, fs::path>> files;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, ignored)) {
        const bool ours =
            entry.path().extension() == ".toml" && entry.path().stem().string().size() == road::hashText(0).size();
        if (ours) files.emplace_back(entry.last_write_time(ignored), entry.path());
    }
    std::sort(files.rbegin(), files.rend());
    for (std::size_t i = kMostCachedTracks; i < files.size(); ++i) fs::remove(files[i].second, ignored);
}

}  // namespace

TrackFetch::TrackFetch(Welcome offer, fs::path cacheFolder)
    : offer_(std::move(offer)), cacheFolder_(std::move(cacheFolder)), level_(installedLevel()) {
    if (level_) return;
    road::Diagnostics ignored;
    if (const std::optional<std::string> cached = road::readBytes(cacheFile(), ignored))
        level_ = levelFrom(*cached, ignored);
    if (!level_ && static_cast<std::size_t>(offer_.trackBytes) > road::kMaxFileBytes)
        problem_ = "The server's track is over the limit of 16 MiB.";
}

fs::path TrackFetch::cacheFile() const {
    return cacheFolder_ / (road::hashText(offer_.roadHash) + ".toml");
}

std::shared_ptr<const content::Level> TrackFetch::installedLevel() const {
    if (!isPlainName(offer_.trackId)) return nullptr;
    const fs::path file = content::findLevel(offer_.trackId);
    if (!file.has_parent_path()) return nullptr;
    road::Diagnostics ignored;
    auto level = content::loadLevel(file, ignored);
    return level && level->road.hash == offer_.roadHash ? level : nullptr;
}

std::shared_ptr<const content::Level> TrackFetch::levelFrom(std::string_view text,
                                                            road::Diagnostics& diagnostics) const {
    std::optional<road::Track> track = road::parseTrack(text, cacheFile(), diagnostics);
    std::optional<road::Road> built = track ? road::buildRoad(*track, diagnostics) : std::nullopt;
    if (!track || !built || built->hash != offer_.roadHash) return nullptr;
    useBuiltInTheme(*track);
    return std::make_shared<const content::Level>(content::Level{cacheFile(), std::move(*track), std::move(*built)});
}

void TrackFetch::add(std::string_view chunk) {
    text_ += chunk;
    if (chunk.size() == kTrackChunkBytes && std::ssize(text_) < offer_.trackBytes) return;
    road::Diagnostics diagnostics;
    if (std::ssize(text_) == offer_.trackBytes) level_ = levelFrom(text_, diagnostics);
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
    if (!os::writeAtomically(cacheFile(), text_)) forgetOldest(cacheFolder_);
}

}  // namespace hairpin::net
