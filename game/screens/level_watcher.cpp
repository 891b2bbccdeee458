#include "game/screens/level_watcher.hpp"

#include <fmt/format.h>

#include <utility>

#include "game/content/track_themes.hpp"
#include "game/themes/borrowing.hpp"

namespace hairpin::screens {
namespace {

namespace fs = std::filesystem;

constexpr double kLookInterval = 0.02;
/// Editors save in several writes, or by moving the old file away first. These are how long they get to finish.
constexpr double kSettleSeconds = 0.05;
constexpr double kAbsenceSeconds = 0.6;

/// A built-in theme takes longer to load than the road, and is seldom what changed.
bool themeStillServes(const world::Scene& scene, const road::Track& track) {
    const road::Track& old = scene.level->track;
    const auto sameBuiltIn = [](const content::ThemeUse& a, const content::ThemeUse& b) {
        return a.name == b.name && !fs::path(a.name).has_extension();
    };
    return !scene.course->isTour && std::ranges::equal(content::themesOf(track), content::themesOf(old), sameBuiltIn) &&
           track.time == old.time && track.weather == old.weather;
}

LevelWatcher::Reload reload(const std::shared_ptr<const world::Scene>& old, const road::ImportOptions& options) {
    road::Diagnostics diagnostics(old->level->file.string());
    const auto course = content::loadCourse(old->level->file, diagnostics, options);
    const auto withOldTheme = [&](const content::Level& level) {
        return themes::withBorrowedKinds(old->theme, level.track, diagnostics);
    };
    const auto scene = course && !course->isTour && themeStillServes(*old, course->firstLevel()->track)
                           ? world::dressCourse(course, withOldTheme)
                           : world::loadScene(course, diagnostics);
    return {scene, diagnostics};
}

}  // namespace

LevelWatcher::LevelWatcher(std::shared_ptr<const world::Scene> scene, road::ImportOptions options)
    : scene_(std::move(scene)), options_(std::move(options)) {
    watchFilesOf(*scene_->level);
    loaded_ = seen_ = readStamp();
}

void LevelWatcher::watchFilesOf(const content::Level& level) {
    files_ = {level.file};
    for (const content::ThemeUse& use : content::themesOf(level.track)) {
        if (files_.size() < std::tuple_size_v<Stamp>) files_.push_back(level.file.parent_path() / use.name);
    }
}

LevelWatcher::Stamp LevelWatcher::readStamp() const {
    Stamp stamp{};
    std::transform(files_.begin(), files_.end(), stamp.begin(), [](const fs::path& file) {
        std::error_code missing;
        return std::pair(fs::file_size(file, missing), fs::last_write_time(file, missing));
    });
    return stamp;
}

std::optional<LevelWatcher::Reload> LevelWatcher::poll(double seconds) {
    sinceChange_ += seconds;
    sinceLook_ += seconds;
    if (sinceLook_ >= kLookInterval) {
        sinceLook_ = 0;
        const Stamp now = readStamp();
        if (now != std::exchange(seen_, now)) sinceChange_ = 0;
    }
    if (loading_.valid()) {
        if (loading_.wait_for(std::chrono::seconds(0)) != std::future_status::ready) return std::nullopt;
        Reload result = loading_.get();
        if (result.scene) {
            scene_ = result.scene;
            watchFilesOf(*scene_->level);
        }
        return result;
    }
    const std::uintmax_t size = seen_.front().first;
    const bool absent = size == 0 || size == static_cast<std::uintmax_t>(-1);
    if (seen_ != loaded_ && sinceChange_ >= (absent ? kAbsenceSeconds : kSettleSeconds)) {
        loaded_ = seen_;
        loading_ = std::async(std::launch::async, reload, scene_, options_);
    }
    return std::nullopt;
}

void reportReload(ui::Notices& notices, const LevelWatcher::Reload& reload) {
    using Tone = ui::Notices::Tone;
    const std::vector<road::Diagnostic> messages = reload.diagnostics.inFileOrder();
    for (const road::Diagnostic& message : messages) fmt::print(stderr, "{}\n", describe(message));
    if (messages.empty()) return notices.show(kReloadTopic, "Road reloaded");

    road::Diagnostic worst = *std::max_element(messages.begin(), messages.end(),
                                               [](const auto& a, const auto& b) { return a.severity < b.severity; });
    worst.file = fs::path(worst.file).filename().string();
    std::string text = describe(worst);
    if (messages.size() > 1) text += fmt::format(" ({} more in the terminal)", messages.size() - 1);
    if (reload.scene) return notices.show(kReloadTopic, text, Tone::Warning);
    notices.show(kReloadTopic, text + "\nYou are still on the last good road.", Tone::Error,
                 ui::Notices::kUntilDismissed);
}

}  // namespace hairpin::screens
