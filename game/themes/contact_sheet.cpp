#include "game/themes/contact_sheet.hpp"

#include <fmt/format.h>

#include <cmath>

#include "game/content/folders.hpp"
#include "game/gfx/rasteriser.hpp"
#include "game/gfx/text_painter.hpp"
#include "game/themes/art_view.hpp"
#include "road/text/strings.hpp"

namespace hairpin::themes {
namespace {

constexpr float kSheetWidth = 1920;
constexpr float kScreenHeight = 720;  // of the window that the backdrop and the far views stand for
constexpr float kFocalLength = 623;
constexpr float kBackdropHeight = 380;
constexpr float kHorizon = 350;

struct SheetEntry {
    std::string_view kind;
    const Artwork* artwork = nullptr;
};

void paintBackdrop(gfx::DrawList& list, const Theme& theme) {
    const auto& sky = theme.sky.gradient;
    for (std::size_t i = 0; i + 1 < sky.size(); ++i)
        list.rect({0, kHorizon / 3 * static_cast<float>(i), kSheetWidth, kHorizon / 3}, sky[i], sky[i + 1]);
    constexpr float kScale = kScreenHeight / 100;
    for (const BackdropLayer& layer : theme.backdrop) {
        const ArtMesh& mesh = layer.artwork.meshFor(kScale);
        for (int tile = -1; static_cast<float>(tile - 1) * layer.period * kScale < kSheetWidth; ++tile) {
            const float left = static_cast<float>(tile) * layer.period;
            auto out = list.appendMesh(mesh.vertices.size(), mesh.indices).begin();
            for (const ArtVertex& vertex : mesh.vertices) {
                *out++ = {{(left + vertex.x) * kScale, kHorizon - vertex.y * kScale},
                          gfx::veiled(vertex.color, theme.sky.haze, layer.haze)};
            }
        }
    }
    list.rect({0, kHorizon, kSheetWidth, kBackdropHeight - kHorizon}, theme.sky.haze,
              gfx::lit(theme.palette.water, theme.sky.light));
    list.rect({0, kBackdropHeight, kSheetWidth, list.bounds().height - kBackdropHeight}, gfx::kBlack);
}

void paintCell(gfx::DrawList& list, gfx::TextPainter& text, const Theme& theme, SheetEntry entry, gfx::Rect cell) {
    const auto part = [&](float left, float top, float width, float height) {
        return gfx::Rect{cell.left + left * cell.width, cell.top + top * cell.height, width * cell.width,
                         height * cell.height};
    };
    list.rect(part(0, 0, 0.995F, 0.75F), theme.sky.gradient[1], theme.sky.gradient[3]);
    list.rect(part(0, 0.75F, 0.995F, 0.245F), gfx::lit(theme.palette.ground, theme.sky.light));
    const Artwork& artwork = *entry.artwork;
    paintArtView(list, artwork, portraitOf(artwork), part(0.02F, 0.02F, 0.64F, 0.85F));
    const std::array farViews{part(0.88F, 0.57F, 0.11F, 0.3F), part(0.67F, 0.53F, 0.2F, 0.34F),
                              part(0.67F, 0.02F, 0.32F, 0.5F)};
    for (std::size_t level = 0; level < farViews.size(); ++level) {
        const float scale = kDetailLevels[level];
        paintArtView(list, artwork, {level, kFocalLength / scale, scale}, farViews[level]);
    }
    std::string label = fmt::format("{}  {:.1f} m  ", road::printable(entry.kind), artwork.top);
    for (const ArtMesh& mesh : artwork.meshes) label += fmt::format(" {}", mesh.indices.size() / 3);
    text.text(label, {cell.left + 8, cell.bottom() - 9},
              {.size = 16, .face = gfx::Face::Body, .maxWidth = cell.width - 12});
}

}  // namespace

gfx::Texture contactSheetOf(const Theme& theme, std::span<const std::string> kinds) {
    std::vector<SheetEntry> entries;
    for (const std::string& kind : kinds) {
        for (const Artwork& artwork : theme.kinds.at(kind)) entries.push_back({kind, &artwork});
    }
    const auto count = static_cast<float>(entries.size());
    const float columns = std::clamp(std::ceil(std::sqrt(count)), 2.0F, 6.0F);
    gfx::Rect cell{0, kBackdropHeight, kSheetWidth / columns, std::round(0.68F * kSheetWidth / columns)};
    gfx::DrawList list;
    list.reset(kSheetWidth, kBackdropHeight + std::ceil(count / columns) * cell.height);
    gfx::TextPainter text(content::assetsFolder() / "fonts");
    paintBackdrop(list, theme);
    for (const SheetEntry entry : entries) {
        paintCell(list, text, theme, entry, cell);
        cell.left += cell.width;
        if (cell.left >= kSheetWidth) cell = {0, cell.bottom(), cell.width, cell.height};
    }
    text.flush(list);
    return gfx::Rasteriser().paint(list);
}

}  // namespace hairpin::themes
