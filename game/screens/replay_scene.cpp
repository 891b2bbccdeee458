#include "game/screens/replay_scene.hpp"

#include "game/content/folders.hpp"
#include "road/text/strings.hpp"

namespace hairpin::screens {
namespace {

/// Every theme has it. Something must show where the track has put a solid thing.
constexpr std::string_view kStandInKind = "chevron";

std::shared_ptr<const render::Scene> inDefaultTheme(content::Level level, road::Diagnostics& diagnostics) {
    const auto theme = art::loadTheme({.time = level.track.time, .weather = level.track.weather}, {}, diagnostics);
    if (!theme) return nullptr;
    for (road::SceneryRule& rule : level.track.scenery) {
        if (!rule.kind.empty() && !theme->kinds.contains(rule.kind)) rule.kind = kStandInKind;
    }
    return std::make_shared<render::Scene>(std::make_shared<content::Level>(std::move(level)), theme);
}

}  // namespace

std::shared_ptr<const render::Scene> sceneOfReplay(const replay::Replay& replay, road::Diagnostics& diagnostics) {
    const auto level = replay::levelOf(replay, diagnostics);
    if (level && level->tour != nullptr) return render::loadScene(level, diagnostics);
    if (!level) return nullptr;
    road::Diagnostics ignored;
    if (const auto theme = art::loadTheme(level->track, content::userLevelsFolder() / "replay.toml", ignored)) {
        return std::make_shared<render::Scene>(level, theme);
    }
    diagnostics.warning({}, "the theme " + road::excerpt(level->track.theme) +
                                " can't be loaded, so another stands in; put it in your levels folder");
    return inDefaultTheme(*level, diagnostics);
}

}  // namespace hairpin::screens
