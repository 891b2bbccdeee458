#pragma once

#include "game/content/level.hpp"
#include "game/net/protocol.hpp"

namespace hairpin::net {

/// A larger pack would keep the others waiting in the lobby.
inline constexpr std::size_t kMostSentPackBytes = std::size_t{4} << 20U;

/// What a server sends: a pack if the track has themes of its own, and otherwise its text. Neither has the author's
/// lap.
struct TrackParcel {
    explicit TrackParcel(const content::Level& level);

    std::string bytes;
    Welcome offer;
    std::string whyNoTheme;  ///< if it has one, but only its text can be sent
};

/// Gets a client the server's track: from its own levels, from the cache, or else a chunk at a time.
class TrackFetch {
public:
    TrackFetch(Welcome offer, std::filesystem::path cacheFolder);

    void add(std::string_view chunk);

    /// Null until it is whole and has passed the reader.
    const std::shared_ptr<const content::Level>& level() const { return level_; }
    /// A sentence for the player, if the track cannot be used.
    const std::string& problem() const { return problem_; }
    bool wantsMore() const { return !level_ && problem_.empty(); }
    double progress() const { return static_cast<double>(bytes_.size()) / std::max(1, offer_.trackBytes); }
    /// Whether the level is one of the player's, and not the server's copy.
    bool isInstalled() const { return installed_; }
    /// Whether a built-in theme stands in for one that didn't come.
    bool lacksTheme() const { return lacksTheme_; }

private:
    std::filesystem::path cacheFile() const;
    std::shared_ptr<const content::Level> installedLevel() const;
    std::optional<content::Level> levelOfText(std::string_view text, road::Diagnostics& diagnostics) const;
    std::optional<content::Level> levelOfPack(std::string_view bytes, road::Diagnostics& diagnostics) const;
    void adopt(std::string_view bytes, road::Diagnostics& diagnostics);
    void keepInCache() const;

    Welcome offer_;
    std::filesystem::path cacheFolder_;
    std::string bytes_;
    std::shared_ptr<const content::Level> level_;
    std::string problem_;
    bool installed_ = false;
    bool lacksTheme_ = false;
};

}  // namespace hairpin::net
