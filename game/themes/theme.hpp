#pragma once

#include <array>
#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "game/themes/artwork.hpp"
#include "road/text/toml_reader.hpp"
#include "road/track/track.hpp"

namespace hairpin::themes {

/// The sky and the light at one time of day.
struct Sky {
    std::array<gfx::Color, 4> gradient;  ///< from the top of the screen down to the horizon
    gfx::Color haze;                     ///< what distant things fade to
    gfx::Color light = gfx::kWhite;      ///< multiplies everything that doesn't glow
    gfx::Color sun;                      ///< or moon
    float sunRadius = 0;                 ///< as a share of the screen's height; 0 for none
    float sunHeight = 0.3F;              ///< above the horizon, likewise
    bool stars = false;
};

/// As in daylight: the renderer applies the sky's light.
struct Palette {
    gfx::Color ground, verge, road, line, kerb, kerbStripe, dirt, ice;
    gfx::Color water, shore, cliff, cliffTop, barrier, tunnel, tunnelLight, dust;
};

/// The character of a theme's land.
struct Landform {
    float relief = 0;      ///< the height of its hills in metres, where the road itself is flat
    bool built = false;    ///< its cliffs and portals are walls, as in a city
    bool circuit = false;  ///< its rows of buildings are trackside furniture, which stays on a mapped road
};

/// The colours of the blocks that a track's `buildings` stand for, as in daylight.
struct Architecture {
    std::vector<gfx::Color> walls;
    gfx::Color roof;
    gfx::Color trim;  ///< of shutters and awnings
};

/// A strip that repeats along the horizon, at y = 0. The screen is 100 of its metres high.
struct BackdropLayer {
    Artwork artwork;
    float period = 0;  ///< the width at which it repeats
    float rate = 1;    ///< how fast it scrolls in bends, against the other layers
    float drift = 0;   ///< its own speed, for clouds, per second
    float haze = 0;    ///< 0..1
};

/// The variants of one kind of scenery.
using SceneryKind = std::vector<Artwork>;

/// In each run the seed makes one side of the road the land side, and the other the view side.
enum class RowSide : std::uint8_t { Both, Land, View };

/// Scenery repeated along a run. It is never solid, so only soft things belong within road::kRunOff of the edge.
struct Row {
    std::vector<std::string> kinds;
    RowSide side = RowSide::Both;
    road::Range every{20, 20};   ///< metres along the road, chosen anew for each object
    road::Range offset{10, 10};  ///< metres from the road's edge to the picture's origin
    road::Range scale{1, 1};
    bool floats = false;  ///< stands only on water, as other rows stand only on land
};

/// What a theme makes of one style of run.
struct RunRecipe {
    road::RunStyle style = road::RunStyle::Clearing;
    std::vector<std::string> props;  ///< kinds for the run's solid places, or for its arches
    std::vector<Row> rows;
    bool water = false;                ///< on the view side, beyond the run-off
    float cliff = 0;                   ///< height of a rock face on the land side, beyond the run-off; 0 for none
    std::optional<gfx::Color> ground;  ///< instead of the palette's
};

/// Everything that gives a level its looks, lit for one time of day.
/// Every theme has the kinds `chevron` (pointing left), `board-50`, `board-100`, `board-150`, `start`, `checkpoint`,
/// `finish`, `grandstand`, `billboard`, `pylon` (of a bridge) and `landmark`, and a recipe for every style of run.
struct Theme {
    std::string name;
    road::TimeOfDay time = road::TimeOfDay::Day;
    road::Weather weather = road::Weather::Clear;
    Sky sky;
    Palette palette;
    Landform land;
    Architecture buildings;
    std::vector<BackdropLayer> backdrop;  ///< farthest first
    std::map<std::string, SceneryKind, std::less<>> kinds;
    std::vector<RunRecipe> runs;
    std::vector<std::filesystem::path> files;  ///< all that it was read from
    /// The other themes that the track's sections name, by those names.
    std::map<std::string, std::shared_ptr<const Theme>, std::less<>> sectionThemes;
};

/// The names that a track may give as its `theme`, in alphabetical order.
std::vector<std::string> builtInThemes();

/// Loads the theme that a track names: a built-in one, or a file in or under the track's folder. The track's time and
/// weather replace the theme's. Null if there were errors, among them scenery of a kind that the theme lacks.
std::shared_ptr<const Theme> loadTheme(const road::Track& track, const std::filesystem::path& trackFile,
                                       road::Diagnostics& diagnostics);

/// The same for a theme's own file, whatever the track names.
std::shared_ptr<const Theme> loadThemeFile(const std::filesystem::path& file, const road::Track& track,
                                           road::Diagnostics& diagnostics);

}  // namespace hairpin::themes
