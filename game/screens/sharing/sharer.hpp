#pragma once

#include <functional>

#include "game/content/level.hpp"
#include "game/screens/app.hpp"
#include "game/share/install.hpp"

namespace hairpin::screens {

/// Does one piece of sharing at a time for a page, off the main thread, and tells the player how it went.
class Sharer {
public:
    static constexpr const char* kTopic = "share";

    explicit Sharer(App& app) : app_(app) {}

    void copyCode(const std::filesystem::path& file);
    void pasteCode();
    void savePack(const std::filesystem::path& file);
    void installPack(const std::filesystem::path& pack);
    void keep(std::shared_ptr<const content::Level> level);

    /// Ctrl+C copies the code of `file`, unless that is empty, and Ctrl+V pastes one.
    void handleShortcut(const input::Event& event, const std::filesystem::path& file);
    /// Call every frame. Returns what has just been installed.
    std::optional<share::Installed> poll();

private:
    struct Outcome {
        std::string news;  ///< empty after a failure
        std::string code;
        std::optional<share::Installed> installed;
        std::string problem;
    };

    /// `failing` leads the message if the work reports an error.
    void start(std::string failing, const std::filesystem::path& file, std::function<Outcome(road::Diagnostics&)> work);
    static Outcome outcomeOf(std::optional<share::Installed> installed);

    App& app_;
    std::future<Outcome> work_;
};

}  // namespace hairpin::screens
