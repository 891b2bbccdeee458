#include "game/screens/menus/attract.hpp"

#include "game/content/folders.hpp"
#include "game/content/level_files.hpp"
#include "game/os/memory.hpp"
#include "game/screens/menus/footage.hpp"
#include "road/math/random.hpp"

namespace hairpin::screens {
namespace {

constexpr double kAttractSeconds = 14;
constexpr double kAttractFadeSeconds = 0.35;
constexpr double kKeptUnseenSeconds = 1.5;

/// The opening level, and then the others in a shuffled order. Null if that turn's is broken.
std::shared_ptr<Footage> loadAttractTurn(App& app, std::size_t turn) {
    std::filesystem::path file = content::builtInLevelsFolder() / (std::string(kOpeningLevel) + ".toml");
    if (turn > 0) {
        std::vector<content::LevelFile> levels = content::levelFilesUnder(content::builtInLevelsFolder());
        if (levels.empty()) return nullptr;
        road::Random random(1);
        for (std::size_t i = 1; i < levels.size(); ++i) {
            std::swap(levels[i], levels[random.below(static_cast<int>(i) + 1)]);
        }
        std::stable_partition(levels.begin(), levels.end(), [](const auto& one) { return one.id == kOpeningLevel; });
        file = levels[turn % levels.size()].file;
    }
    road::Diagnostics ignored;
    const auto scene = world::loadScene(file, ignored);
    return scene ? std::make_shared<Footage>(app, scene, turn, content::CameraKind::Television) : nullptr;
}

class Attract {
public:
    explicit Attract(App& app) : app_(app) { loadNext(); }

    /// Its levels take several megabytes, which a race or the editor may need.
    void freeIfUnseen() {
        if (app_.clock() - drawnAt_ < kKeptUnseenSeconds || !(showing_ || next_.valid())) return;
        showing_.reset();
        next_ = {};
        leavingSince_.reset();
        os::returnFreedMemory();
    }

    void draw(gfx::DrawList& list) {
        drawnAt_ = app_.clock();
        if (showing_) showing_->draw(list, app_.clock());
        const double shown = showing_ ? showing_->secondsShown() : 0;
        // Not at once, when a player is most likely to be hurrying on to a track of their own.
        if (!next_.valid() && (showing_ ? shown > kAttractSeconds / 2 : app_.clock() > retryAt_)) loadNext();

        const bool due = !showing_ || shown > kAttractSeconds;
        if (due && isReady(next_) && !leavingSince_) leavingSince_ = app_.clock();
        const double leaving = leavingSince_ ? (app_.clock() - *leavingSince_) / kAttractFadeSeconds : 0;
        drawCurtain(list, static_cast<float>(std::max(leaving, 1 - shown / kAttractFadeSeconds)));
        if (leavingSince_ && (leaving >= 1 || !showing_)) {
            showing_ = next_.get();
            leavingSince_.reset();
            retryAt_ = app_.clock() + 1;
        }
    }

private:
    void loadNext() {
        next_ = app_.jobs.start([&app = app_, turn = turn_++] { return loadAttractTurn(app, turn); });
    }

    App& app_;
    std::size_t turn_ = 0;
    double drawnAt_ = app_.clock();
    std::shared_ptr<Footage> showing_;
    std::future<std::shared_ptr<Footage>> next_;
    std::optional<double> leavingSince_;
    double retryAt_ = 0;  ///< after a level that would not load
};

}  // namespace

Background attractRace(App& app) {
    const auto attract = std::make_shared<Attract>(app);
    app.afterDrawing = [weak = std::weak_ptr(attract)] {
        if (const auto alive = weak.lock()) alive->freeIfUnseen();
    };
    return [attract](gfx::DrawList& list) { attract->draw(list); };
}

}  // namespace hairpin::screens
