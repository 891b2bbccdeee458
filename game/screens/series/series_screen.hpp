#pragma once

#include <future>

#include "game/content/cup.hpp"
#include "game/content/series_files.hpp"
#include "game/screens/menu_screen.hpp"
#include "game/screens/sharing/share_button.hpp"
#include "game/world/scene.hpp"

namespace hairpin::screens {

/// A cup, a tour's scene, or else the first error in its file.
struct LoadedSeries {
    std::shared_ptr<const content::Cup> cup;
    std::shared_ptr<const world::Scene> tour;
    std::string error;
};

/// A list of the cups or of the tours, with the difficulty. Each is loaded off the main thread when first selected.
class SeriesScreen : public MenuScreen {
public:
    SeriesScreen(App& app, Background background, content::SeriesKind kind);
    void handle(const input::Event& event) override;
    void update(double seconds) override;

protected:
    /// These are called only while the chosen one has loaded without errors.
    virtual void open() = 0;
    virtual void drawCard(ui::Canvas& canvas, gfx::Rect area) = 0;
    /// Reads what the player has done in it: on choosing it, on a change of difficulty, and on coming back.
    virtual void readRecords() = 0;

    std::vector<ui::MenuRow> rows() override;
    ui::MenuOutcome press(input::MenuKey key) override;

    const content::SeriesFile& chosenFile() const { return entries_[chosen_].file; }
    /// Null while it is loading, if it is broken, or if the list is empty.
    const LoadedSeries* chosen() const;
    modes::Difficulty difficulty() const { return app_.profile.settings.difficulty; }
    /// Differs from one go to the next.
    int freshSeed() const;

private:
    struct Entry {
        content::SeriesFile file;
        std::future<LoadedSeries> loading;
        std::optional<LoadedSeries> loaded;
    };
    void drawPage(ui::Canvas& canvas) override;
    void list(const std::filesystem::path& selected);
    void load(Entry& entry);
    void changeDifficulty(int direction);

    content::SeriesKind kind_;
    std::vector<Entry> entries_;
    ShareButton shareButton_;
    std::size_t chosen_ = 0;
    bool openWhenLoaded_ = false;
};

std::string difficultyTitle(modes::Difficulty difficulty);

}  // namespace hairpin::screens
