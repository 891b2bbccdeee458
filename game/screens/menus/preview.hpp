#pragma once

#include "game/modes/par_times.hpp"
#include "game/replay/replay.hpp"
#include "game/screens/menu_screen.hpp"
#include "game/screens/menus/footage.hpp"
#include "game/ui/minimap.hpp"

namespace hairpin::screens {

/// What is shown of a level or a replay while it is selected.
struct Preview {
    /// With a null scene it holds only the first error.
    Preview(App& app, const std::shared_ptr<const world::Scene>& loaded, const road::Diagnostics& diagnostics);

    std::shared_ptr<const world::Scene> scene;
    std::string error;
    std::shared_ptr<Footage> footage;
    std::optional<ui::Minimap> map;
    std::optional<modes::ParTimes> par;
    std::optional<double> authorTime;  ///< of the lap that the track carries, if it verifies
    std::optional<replay::Replay> replay;
    road::Diagnostics replayLoading;
    std::optional<double> ghostLap;  ///< the time of the replay's best lap, if it has one that can be raced
};

/// A list of files, with the selected one loaded off the main thread and running behind it.
class PreviewScreen : public MenuScreen {
public:
    /// Runs on another thread, perhaps after the screen has closed.
    using Loader = std::function<std::shared_ptr<Preview>(const std::filesystem::path&)>;

    PreviewScreen(App& app, Background background, Loader loader);
    void update(double seconds) override;

protected:
    /// Empty for none.
    virtual std::filesystem::path selectedFile() const = 0;
    /// Acts on a selected file that has loaded without errors.
    virtual void open(Preview& preview) = 0;
    ui::MenuOutcome press(input::MenuKey key) override;

    /// The selected file's; null while it loads.
    Preview* preview() const { return loadedFile_ == selectedFile() ? loaded_.get() : nullptr; }
    /// Opens the selected file, now or as soon as it has loaded.
    /// A second press meanwhile is kept for the page that opens.
    void openWhenLoaded() { ++presses_; }
    /// Forgets all that the last one has loaded.
    void changeLoader(Loader loader);

    /// Draws the heading, the list and a card at the right, which says so if the file is loading or broken.
    /// Returns the room inside the card, or nothing if it has no preview to show.
    std::optional<gfx::Rect> drawBrowser(ui::Canvas& canvas, std::string_view title, std::string_view detail,
                                         float roomBelowCard, float roomOverList = 0);
    static gfx::Rect cardColumn(const ui::Canvas& canvas);

private:
    struct Load {
        std::filesystem::path file;  ///< empty once it is given up
        std::future<std::shared_ptr<Preview>> result;
    };
    void collectLoads();
    void openIfWanted();

    Loader loader_;
    std::vector<Load> loads_;
    std::filesystem::path loadedFile_;
    std::shared_ptr<Preview> loaded_;
    double sinceKey_ = 1;
    int presses_ = 0;
};

/// The head of a preview's card: the track's name, its kind and length, and its map with the footage's car on it.
void drawTrackSummary(ui::Canvas& canvas, gfx::Rect area, Preview& preview, bool miles);
/// A caption at the left and a value at the right, on one baseline. Moves the top of `area` down past them.
void drawFact(ui::Canvas& canvas, gfx::Rect& area, std::string_view caption, std::string_view value,
              gfx::Color color = gfx::kWhite);
inline constexpr float kFactHeight = 29;

std::string lengthText(double metres, bool miles);
/// "time-trial" as "Time trial".
std::string titled(std::string_view name);
/// As in a terminal, but without the file's folder.
std::string errorText(road::Diagnostic diagnostic);

}  // namespace hairpin::screens
