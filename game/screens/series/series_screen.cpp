#include "game/screens/series/series_screen.hpp"

#include "game/screens/menus/preview.hpp"
#include "game/screens/sharing/share_screen.hpp"
#include "game/themes/theme_checker.hpp"
#include "game/ui/page.hpp"

namespace hairpin::screens {
namespace {

LoadedSeries loadSeries(const std::filesystem::path& file, content::SeriesKind kind) {
    road::Diagnostics diagnostics(file.string());
    LoadedSeries series;
    if (kind == content::SeriesKind::Cup) {
        series.cup = content::loadCup(file, diagnostics, themes::themeChecker());
    } else {
        series.tour = world::loadScene(file, diagnostics);
        if (series.tour && !series.tour->course->isTour) diagnostics.error({}, "this is no longer a tour");
    }
    if (const auto error = diagnostics.firstError()) return {.error = errorText(*error)};
    return series;
}

}  // namespace

SeriesScreen::SeriesScreen(App& app, Background background, content::SeriesKind kind)
    : MenuScreen(app, std::move(background)), kind_(kind) {
    list({});
}

void SeriesScreen::list(const std::filesystem::path& selected) {
    entries_.clear();
    chosen_ = 0;
    for (content::SeriesFile& file : content::listSeries(kind_)) {
        if (file.file == selected) chosen_ = entries_.size();
        entries_.push_back({std::move(file)});
    }
}

void SeriesScreen::handle(const input::Event& event) {
    if (!shareButton_.pressedBy(event)) return MenuScreen::handle(event);
    const content::SeriesFile subject = entries_.empty() ? content::SeriesFile() : chosenFile();
    openWhenLoaded_ = false;
    app_.sound.play(audio::Cue::MenuAccept);
    openSharing(app_, background_, {subject.file, subject.name, false}, [this](const share::Installed& installed) {
        list(installed.file);
        refresh();
        menu_.select(chosen_);
    });
}

const LoadedSeries* SeriesScreen::chosen() const {
    if (entries_.empty()) return nullptr;
    const std::optional<LoadedSeries>& loaded = entries_[chosen_].loaded;
    return loaded && loaded->error.empty() ? &*loaded : nullptr;
}

int SeriesScreen::freshSeed() const {
    constexpr double kSeeds = 1e9;
    return static_cast<int>(std::fmod(app_.clock() * 1e6, kSeeds));
}

void SeriesScreen::load(Entry& entry) {
    if (entry.loaded) return;
    if (!entry.loading.valid()) {
        entry.loading = app_.jobs.start([file = entry.file.file, kind = kind_] { return loadSeries(file, kind); });
    } else if (isReady(entry.loading)) {
        entry.loaded = entry.loading.get();
        refresh();
    }
}

void SeriesScreen::update(double seconds) {
    if (!entries_.empty()) load(entries_[chosen_]);
    if (chosen() != nullptr && std::exchange(openWhenLoaded_, false)) return open();
    MenuScreen::update(seconds);
}

void SeriesScreen::changeDifficulty(int direction) {
    app_.profile.settings.difficulty = static_cast<modes::Difficulty>(
        ui::cycled(static_cast<int>(difficulty()), direction, modes::kDifficultyNames.size()));
    app_.profile.saveSettings();
}

std::vector<ui::MenuRow> SeriesScreen::rows() {
    if (chosen() != nullptr) readRecords();
    const bool cups = kind_ == content::SeriesKind::Cup;
    std::vector<ui::MenuRow> all;
    for (const Entry& entry : entries_) {
        const bool broken = entry.loaded && !entry.loaded->error.empty();
        all.push_back({.label = entry.file.name,
                       .value = broken ? "broken" : "",
                       .help = cups ? "Points for every place, and a trophy for the top three."
                                    : "Beat the clock, and choose your road at every fork.",
                       .onAccept = [this] { openWhenLoaded_ = true; },
                       .enabled = !broken});
    }
    all.push_back({.label = "Difficulty",
                   .value = difficultyTitle(difficulty()),
                   .help = cups ? "How well the rivals drive. Each difficulty has its own trophies."
                                : "How tight the clock is. Each difficulty has its own high scores.",
                   .onAdjust = [this](int direction) { changeDifficulty(direction); }});
    return all;
}

ui::MenuOutcome SeriesScreen::press(input::MenuKey key) {
    if (key != input::MenuKey::Point) openWhenLoaded_ = false;
    if (key == input::MenuKey::Left || key == input::MenuKey::Right) {
        changeDifficulty(key == input::MenuKey::Left ? -1 : 1);
        return ui::MenuOutcome::Adjusted;
    }
    const ui::MenuOutcome outcome = menu_.handle(key);
    if (outcome == ui::MenuOutcome::Moved) openWhenLoaded_ = false;
    if (menu_.selected() < entries_.size()) chosen_ = menu_.selected();
    return outcome;
}

void SeriesScreen::drawPage(ui::Canvas& canvas) {
    constexpr float kListWidth = 350;
    constexpr float kPadding = 20;
    const gfx::Rect card = drawList(canvas, kind_ == content::SeriesKind::Cup ? "CUPS" : "GRAND TOUR", kListWidth);
    shareButton_.draw(canvas, app_);
    ui::drawPanel(canvas, card, ui::kAccent);
    const gfx::Rect inside{card.left + kPadding, card.top + kPadding, card.width - 2 * kPadding,
                           card.height - 2 * kPadding};
    if (chosen() != nullptr) return drawCard(canvas, inside);
    const bool broken = !entries_.empty() && entries_[chosen_].loaded;
    const std::string_view note = broken             ? std::string_view(entries_[chosen_].loaded->error)
                                  : entries_.empty() ? "There are none in the levels folders."
                                                     : "Loading…";
    canvas.paragraph(note, inside.centre(),
                     {.size = 22,
                      .color = broken ? ui::kHot : ui::kMuted,
                      .align = gfx::Align::Centre,
                      .face = gfx::Face::Body,
                      .maxWidth = inside.width});
}

std::string difficultyTitle(modes::Difficulty difficulty) {
    return titled(modes::kDifficultyNames[static_cast<std::size_t>(difficulty)]);
}

}  // namespace hairpin::screens
