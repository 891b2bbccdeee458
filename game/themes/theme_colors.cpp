#include "game/themes/theme_colors.hpp"

#include "game/themes/svg/values.hpp"

namespace hairpin::themes {
namespace {

constexpr std::array<std::pair<std::string_view, gfx::Color Palette::*>, 16> kPaletteKeys{{
    {"ground", &Palette::ground},
    {"verge", &Palette::verge},
    {"road", &Palette::road},
    {"line", &Palette::line},
    {"kerb", &Palette::kerb},
    {"kerb_stripe", &Palette::kerbStripe},
    {"dirt", &Palette::dirt},
    {"ice", &Palette::ice},
    {"water", &Palette::water},
    {"shore", &Palette::shore},
    {"cliff", &Palette::cliff},
    {"cliff_top", &Palette::cliffTop},
    {"barrier", &Palette::barrier},
    {"tunnel", &Palette::tunnel},
    {"tunnel_light", &Palette::tunnelLight},
    {"dust", &Palette::dust},
}};

void overlay(gfx::Color& color, const road::TomlValue& value) {
    color = readThemeColor(value).value_or(color);
}

void readSky(road::TomlTable table, Sky& sky) {
    const road::TomlValue gradient = table["gradient"];
    const std::vector<road::TomlValue> stops = gradient.list();
    if (stops.size() == sky.gradient.size()) {
        for (std::size_t i = 0; i < stops.size(); ++i) overlay(sky.gradient[i], stops[i]);
    } else if (gradient.isList()) {
        gradient.error("'gradient' must have four colours, from the top of the screen down to the horizon");
    }
    overlay(sky.haze, table["haze"]);
    overlay(sky.light, table["light"]);
    overlay(sky.sun, table["sun"]);
    sky.sunRadius = static_cast<float>(table["sun_radius"].number({0, 0.5}).value_or(sky.sunRadius));
    sky.sunHeight = static_cast<float>(table["sun_height"].number({-0.5, 1}).value_or(sky.sunHeight));
    sky.stars = table["stars"].boolean().value_or(sky.stars);
    table.warnOfUnknownKeys();
}

void readArchitecture(road::TomlTable table, Architecture& buildings) {
    const std::vector<road::TomlValue> walls = table["walls"].list();
    if (!walls.empty()) buildings.walls.assign(walls.size(), {});
    for (std::size_t i = 0; i < walls.size(); ++i) overlay(buildings.walls[i], walls[i]);
    overlay(buildings.roof, table["roof"]);
    overlay(buildings.trim, table["trim"]);
    table.warnOfUnknownKeys();
}

}  // namespace

std::optional<gfx::Color> readThemeColor(const road::TomlValue& value) {
    const std::optional<std::string> text = value.text();
    if (!text) return std::nullopt;
    const std::optional<gfx::Color> color = svg::hexColor(*text);
    if (!color) value.error(R"(this is not a colour; write it as "#ff8800" or "#f80")");
    return color;
}

void readThemeColors(road::TomlTable& root, ThemeSource& source) {
    if (std::optional<road::TomlTable> skies = root["sky"].table()) {
        for (std::size_t time = 0; time < source.skies.size(); ++time) {
            if (const auto sky = (*skies)[road::kTimeNames[time]].table()) readSky(*sky, source.skies[time]);
        }
        skies->warnOfUnknownKeys();
    }
    if (const auto buildings = root["buildings"].table()) readArchitecture(*buildings, source.buildings);
    if (std::optional<road::TomlTable> palette = root["palette"].table()) {
        for (const auto& [key, color] : kPaletteKeys) overlay(source.palette.*color, (*palette)[key]);
        palette->warnOfUnknownKeys();
    }
}

}  // namespace hairpin::themes
