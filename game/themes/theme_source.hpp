#pragma once

#include "game/themes/figure.hpp"
#include "game/themes/theme.hpp"

namespace hairpin::themes {

struct SpriteSource {
    gfx::Texture picture;
    float height = 0;
    float shadow = 0;
    bool glows = false;
    bool mirrors = true;
};

struct KindSource {
    std::vector<Figure> figures;
    std::vector<SpriteSource> sprites;
};

using KindSources = std::map<std::string, KindSource, std::less<>>;

struct LayerSource {
    std::string kind;
    BackdropLayer layer;  ///< without its artwork
};

/// A theme's files laid over those of its bases, before a time of day is chosen.
struct ThemeSource {
    road::TimeOfDay time = road::TimeOfDay::Day;
    road::Weather weather = road::Weather::Clear;
    std::array<Sky, road::kTimeNames.size()> skies;
    Palette palette;
    Landform land;
    Architecture buildings;
    KindSources kinds;
    KindSources backdropKinds;
    std::vector<LayerSource> backdrop;
    std::vector<RunRecipe> runs;
    std::vector<std::filesystem::path> files;
};

/// Reads a theme file, after its bases. The source is complete only if there were no errors.
void readThemeFile(const std::filesystem::path& file, ThemeSource& source, road::Diagnostics& diagnostics);

std::filesystem::path builtInThemeFile(std::string_view name);
/// What is wrong with a name that is not a built-in theme's; nothing for one that is.
std::optional<std::string> refuseThemeName(std::string_view name);
/// What is wrong with a name that is not among the kinds; nothing for one that is.
std::optional<std::string> refuseKind(std::string_view name, const KindSources& kinds);

}  // namespace hairpin::themes
