#pragma once

#include "game/content/level.hpp"
#include "game/net/protocol.hpp"

namespace hairpin::net {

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
    double progress() const { return static_cast<double>(text_.size()) / std::max(1, offer_.trackBytes); }

private:
    std::filesystem::path cacheFile() const;
    std::shared_ptr<const content::Level> installedLevel() const;
    std::shared_ptr<const content::Level> levelFrom(std::string_view text, road::Diagnostics& diagnostics) const;
    void keepInCache() const;

    Welcome offer_;
    std::filesystem::path cacheFolder_;
    std::string text_;
    std::shared_ptr<const content::Level> level_;
    std::string problem_;
};

}  // namespace hairpin::net
