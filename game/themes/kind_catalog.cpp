#include "game/themes/kind_catalog.hpp"

#include <algorithm>
#include <cassert>

#include "game/gfx/rasteriser.hpp"
#include "game/themes/art_view.hpp"
#include "game/themes/bake_kind.hpp"
#include "game/themes/lenders.hpp"

namespace hairpin::themes {
namespace {

/// The road places these itself, and anywhere else they would mislead a driver.
constexpr std::array<std::string_view, 8> kRaceSigns{"chevron", "board-50",   "board-100", "board-150",
                                                     "start",   "checkpoint", "finish",    "divider"};

void listKinds(const std::filesystem::path& file, const std::string& theme, const KindSources& kinds,
               std::vector<PlaceableKind>& list) {
    const std::filesystem::path commonFolder = builtInThemeFile(kCommonTheme).parent_path();
    for (const auto& [name, source] : kinds) {
        if (std::ranges::count(kRaceSigns, name) > 0) continue;
        std::error_code ignored;
        const bool common = !source.figures.empty() &&
                            std::filesystem::equivalent(std::filesystem::path(source.figures[0].file).parent_path(),
                                                        commonFolder, ignored);
        list.push_back({file, theme, name, std::ranges::any_of(source.figures, &Figure::spansRoad), common});
    }
}

/// The rasteriser keeps no alpha, but what a picture lets through shows in how it differs over black and over white.
gfx::Color separated(gfx::Color overBlack, gfx::Color overWhite) {
    const int alpha = std::clamp(255 - (overWhite.g - overBlack.g), 0, 255);
    if (alpha == 0) return {0, 0, 0, 0};
    const auto own = [&](int channel) { return static_cast<std::uint8_t>(std::min(channel * 255 / alpha, 255)); };
    return {own(overBlack.r), own(overBlack.g), own(overBlack.b), static_cast<std::uint8_t>(alpha)};
}

}  // namespace

const std::vector<PlaceableKind>& builtInKinds() {
    static const std::vector<PlaceableKind> kAll = [] {
        std::vector<PlaceableKind> list;
        for (const std::string& theme : lendingOrder())
            listKinds(builtInThemeFile(theme), theme, kindsLentBy(theme), list);
        return list;
    }();
    return kAll;
}

std::vector<PlaceableKind> kindsOfThemeFile(const std::filesystem::path& file) {
    std::vector<PlaceableKind> list;
    road::Diagnostics ignored;
    listKinds(file, "", readKinds(file, {}, ignored), list);
    return list;
}

SceneryKind artworkOf(const PlaceableKind& kind) {
    road::Diagnostics ignored;
    KindSources kinds = readKinds(kind.themeFile, {kind.kind}, ignored);
    return bakeKind(std::move(kinds[kind.kind]), {}, ignored);
}

gfx::Texture thumbnailOf(const Artwork& artwork, int side) {
    assert(side > 0);
    const auto size = static_cast<float>(side);
    gfx::Rasteriser rasteriser;
    gfx::DrawList list;
    const auto paintOver = [&](gfx::Color background) -> const gfx::Texture& {
        list.reset(size, size);
        list.rect(list.bounds(), background);
        paintArtView(list, artwork, portraitOf(artwork), list.bounds());
        return rasteriser.paint(list);
    };
    gfx::Texture picture = paintOver(gfx::kBlack);
    std::ranges::transform(picture.pixels, paintOver(gfx::kWhite).pixels, picture.pixels.begin(), separated);
    return picture;
}

}  // namespace hairpin::themes
