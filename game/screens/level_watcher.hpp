#pragma once

#include <future>
#include <optional>

#include "game/content/track_themes.hpp"
#include "game/ui/notices.hpp"
#include "game/world/scene.hpp"

namespace hairpin::screens {

/// Loads a level again whenever its file is saved, on another thread so that the race doesn't stutter.
class LevelWatcher {
public:
    struct Reload {
        std::shared_ptr<const world::Scene> scene;  ///< null if the file is broken
        road::Diagnostics diagnostics;
    };

    LevelWatcher(std::shared_ptr<const world::Scene> scene, road::ImportOptions options);

    /// Call once a frame.
    std::optional<Reload> poll(double seconds);

private:
    /// The size and time of the track and of the themes beside it. A file that is missing has the error values.
    using Stamp =
        std::array<std::pair<std::uintmax_t, std::filesystem::file_time_type>, 2 + content::kMaxSectionThemes>;
    Stamp readStamp() const;
    void watchFilesOf(const content::Level& level);

    std::shared_ptr<const world::Scene> scene_;
    road::ImportOptions options_;
    std::vector<std::filesystem::path> files_;
    Stamp loaded_;
    Stamp seen_;
    double sinceLook_ = 0;
    double sinceChange_ = 0;
    std::future<Reload> loading_;
};

inline constexpr const char* kReloadTopic = "reload";

/// Shows how a reload went, and lists every message on standard error. An error stays until the file is mended.
void reportReload(ui::Notices& notices, const LevelWatcher::Reload& reload);

}  // namespace hairpin::screens
