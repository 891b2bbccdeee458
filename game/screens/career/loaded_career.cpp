#include "game/screens/career/loaded_career.hpp"

#include "game/content/folders.hpp"
#include "game/screens/menus/preview.hpp"
#include "game/themes/art_view.hpp"
#include "game/themes/kind_catalog.hpp"
#include "road/text/strings.hpp"

namespace hairpin::screens {
namespace {

themes::SceneryKind portraitOf(const std::string& name) {
    const std::filesystem::path file = content::assetsFolder() / "rivals/portraits.toml";
    const std::vector<themes::PlaceableKind> kinds = themes::kindsOfThemeFile(file);
    auto found = std::ranges::find(kinds, road::lowerCase(name), &themes::PlaceableKind::kind);
    return themes::artworkOf(
        {.themeFile = file, .kind = found != kinds.end() && !found->common ? found->kind : "stranger"});
}

}  // namespace

LoadedCareer::LoadedCareer(content::SeriesFile source) : file(std::move(source)) {
    road::Diagnostics diagnostics(file.file.string());
    career = career::loadCareer(file.file, diagnostics);
    for (std::size_t i = 0; career && i < career->events.size(); ++i) {
        const career::Event& event = career->events[i];
        if (event.chapter < themes.size()) continue;
        themes.push_back(themes::loadTheme(event.level->track, event.level->file, diagnostics));
        portraits.push_back(portraitOf(career->chapters[event.chapter].rival.entrant.name));
    }
    if (const auto first = diagnostics.firstError()) {
        error = errorText(*first);
        career.reset();
    }
    if (career && file.key == career::kOwnCareer) laurels.emplace();
}

void LoadedCareer::drawPortrait(ui::Canvas& canvas, std::size_t chapter, gfx::Rect square) const {
    const gfx::Color paint = gfx::rgb(career->chapters[chapter].rival.entrant.paint);
    canvas.rect(square, mix(paint, gfx::rgb(0x27306b), 0.8F), mix(paint, gfx::rgb(0x27306b), 0.5F));
    if (portraits[chapter].empty()) return;
    constexpr float kFlatOn = 1e4;
    themes::paintArtView(canvas.list(), portraits[chapter].front(), {.distance = kFlatOn}, canvas.areaInPixels(square));
}

}  // namespace hairpin::screens
