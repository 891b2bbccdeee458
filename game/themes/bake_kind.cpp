#include "game/themes/bake_kind.hpp"

#include <fmt/format.h>

namespace hairpin::themes {
namespace {

Artwork bakeSprite(SpriteSource sprite, Lighting lighting) {
    if (!sprite.glows) {
        for (gfx::Color& pixel : sprite.picture.pixels) pixel = gfx::lit(pixel, lighting.light);
    }
    const float half =
        sprite.height * static_cast<float>(sprite.picture.width) / static_cast<float>(sprite.picture.height) / 2;
    return {.sprite = std::make_shared<const gfx::Texture>(std::move(sprite.picture)),
            .left = -half,
            .right = half,
            .top = sprite.height,
            .shadow = sprite.shadow,
            .mirrors = sprite.mirrors};
}

}  // namespace

Artwork bakeFigure(const Figure& figure, Lighting lighting, road::Diagnostics& diagnostics) {
    if (std::optional<Artwork> artwork = bake(figure, lighting)) return std::move(*artwork);
    road::Diagnostics own(figure.file);
    own.error(figure.source, fmt::format("this '{}' has more than 65535 vertices; simplify it", figure.kind));
    diagnostics.merge(own);
    return {};
}

SceneryKind bakeKind(KindSource kind, Lighting lighting, road::Diagnostics& diagnostics) {
    SceneryKind variants;
    for (const Figure& figure : kind.figures) variants.push_back(bakeFigure(figure, lighting, diagnostics));
    for (SpriteSource& sprite : kind.sprites) variants.push_back(bakeSprite(std::move(sprite), lighting));
    return variants;
}

}  // namespace hairpin::themes
