#include "game/themes/theme_pictures.hpp"

#include <fmt/format.h>

#include "game/content/folders.hpp"
#include "game/gfx/png.hpp"
#include "game/themes/svg/read_svg.hpp"
#include "road/text/confined_path.hpp"
#include "road/text/text_file.hpp"

namespace hairpin::themes {
namespace {

constexpr std::size_t kMostDrawings = 32;
constexpr std::size_t kMostSpritePixels = 32'000'000;

struct PictureFolder {
    const std::filesystem::path& path;
    std::vector<std::filesystem::path>& filesRead;
};

std::optional<std::filesystem::path> pictureFile(const road::TomlValue& value, const PictureFolder& folder) {
    const std::optional<std::string> name = value.text();
    if (!name) return std::nullopt;
    std::optional<std::filesystem::path> file = road::confinedPath(folder.path, *name);
    std::error_code ignored;
    if (!file) {
        value.error(fmt::format("the picture '{}' must be in or under the theme file's folder; move it there", *name));
    } else if (!std::filesystem::exists(*file, ignored)) {
        value.error(fmt::format("the picture '{}' is missing; it should be at {}", *name, file->string()));
        file.reset();
    } else {
        folder.filesRead.push_back(*file);
    }
    return file;
}

KindSources readDrawings(const road::TomlValue& list, const PictureFolder& folder, svg::Reading reading,
                         road::Diagnostics& diagnostics) {
    KindSources kinds;
    const std::vector<road::TomlValue> names = list.list();
    if (names.size() > kMostDrawings) {
        list.error(fmt::format("a theme may list {} drawings at most; put several kinds in one", kMostDrawings));
        return kinds;
    }
    for (const road::TomlValue& name : names) {
        const std::optional<std::filesystem::path> file = pictureFile(name, folder);
        if (!file) continue;
        reading.plainKind = std::filesystem::path(name.text().value_or("")).stem().string();
        road::Diagnostics own(file->string());
        if (const std::optional<std::string> text = road::readText(*file, own)) {
            for (Figure& figure : svg::readFigures(*text, reading, own)) {
                kinds[figure.kind].figures.push_back(std::move(figure));
            }
        }
        diagnostics.merge(own);
    }
    return kinds;
}

/// Returns the number of pixels read.
std::size_t readSprite(road::TomlTable table, const PictureFolder& folder, KindSources& kinds,
                       road::Diagnostics& diagnostics) {
    const std::optional<std::string> kind = table["kind"].required().text();
    const std::optional<std::filesystem::path> file = pictureFile(table["file"].required(), folder);
    SpriteSource sprite{.height = static_cast<float>(table["height"].required().number({0.1, 200}).value_or(1)),
                        .shadow = static_cast<float>(table["shadow"].number({0, 50}).value_or(0)),
                        .glows = table["glow"].boolean().value_or(false),
                        .mirrors = table["mirror"].boolean().value_or(true)};
    table.warnOfUnknownKeys();
    if (!kind || !file) return 0;
    road::Diagnostics own(file->string());
    std::optional<gfx::Texture> picture = gfx::readPng(*file, own);
    diagnostics.merge(own);
    if (!picture) return 0;
    sprite.picture = std::move(*picture);
    return kinds[*kind].sprites.emplace_back(std::move(sprite)).picture.pixels.size();
}

void replaceKinds(KindSources& inherited, KindSources own) {
    own.merge(inherited);
    inherited = std::move(own);
}

}  // namespace

void readThemePictures(road::TomlTable& root, const std::filesystem::path& path, ThemeSource& source,
                       road::Diagnostics& diagnostics) {
    const PictureFolder folder{path, source.files};
    svg::Reading reading{.fontsFolder = content::assetsFolder() / "fonts", .only = source.only};
    KindSources kinds = readDrawings(root["art"], folder, reading, diagnostics);
    std::size_t pixels = 0;
    for (const road::TomlValue& entry : root["sprite"].list()) {
        if (const auto table = entry.table()) pixels += readSprite(*table, folder, kinds, diagnostics);
        if (pixels > kMostSpritePixels) {
            entry.error(fmt::format("the sprites come to more than {} pixels; make them smaller", kMostSpritePixels));
            break;
        }
    }
    replaceKinds(source.kinds, std::move(kinds));
    if (source.only) return;
    reading.backdrop = true;
    replaceKinds(source.backdropKinds, readDrawings(root["backdrop_art"], folder, reading, diagnostics));
}

}  // namespace hairpin::themes
