// Draws a theme's backdrop and scenery from the meshes that the game uses, for artists. See docs/themes.md.

#include <fmt/core.h>

#include <chrono>
#include <cmath>

#include "game/content/folders.hpp"
#include "game/gfx/png.hpp"
#include "game/gfx/text_painter.hpp"
#include "game/os/atomic_file.hpp"
#include "game/themes/theme.hpp"
#include "tests/support/rasterise.hpp"

namespace hairpin {
namespace {

constexpr float kSheetWidth = 1920;
constexpr float kScreenHeight = 720;  // of the window that the backdrop and the far views stand for
constexpr float kFocalLength = 623;
constexpr float kCameraHeight = 3;
constexpr float kGapToRoad = 14;  // from the camera to the left edge of the picture
constexpr float kNearDistance = 34;
constexpr float kBackdropHeight = 380;
constexpr float kHorizon = 350;

struct Request {
    road::Track track;
    std::string output;
    std::vector<std::string> kinds;  ///< empty for all
};

struct Variant {
    std::string_view kind;
    const themes::Artwork* artwork = nullptr;
};

std::optional<Request> readArguments(std::span<char*> arguments) {
    if (arguments.size() < 3) return std::nullopt;
    Request request;
    request.track.theme = arguments[1];
    const auto* time = std::find(road::kTimeNames.begin(), road::kTimeNames.end(), arguments[2]);
    if (time != road::kTimeNames.end())
        request.track.time = static_cast<road::TimeOfDay>(time - road::kTimeNames.begin());
    arguments = arguments.subspan(request.track.time ? 3 : 2);
    if (arguments.empty() || !std::string_view(arguments[0]).ends_with(".png")) return std::nullopt;
    request.output = arguments[0];
    request.kinds.assign(arguments.begin() + 1, arguments.end());
    return request;
}

void paintBackdrop(gfx::DrawList& list, const themes::Theme& theme) {
    const auto& sky = theme.sky.gradient;
    for (std::size_t i = 0; i + 1 < sky.size(); ++i) {
        list.rect({0, kHorizon / 3 * static_cast<float>(i), kSheetWidth, kHorizon / 3}, sky[i], sky[i + 1]);
    }
    constexpr float kScale = kScreenHeight / 100;
    for (const themes::BackdropLayer& layer : theme.backdrop) {
        const themes::ArtMesh& mesh = layer.artwork.meshFor(kScale);
        for (int tile = -1; static_cast<float>(tile - 1) * layer.period * kScale < kSheetWidth; ++tile) {
            const float left = static_cast<float>(tile) * layer.period;
            auto out = list.append(mesh.indices.size()).begin();
            for (const std::uint16_t index : mesh.indices) {
                const themes::ArtVertex& vertex = mesh.vertices[index];
                *out++ = {{(left + vertex.x) * kScale, kHorizon - vertex.y * kScale},
                          gfx::veiled(vertex.color, theme.sky.haze, layer.haze)};
            }
        }
        fmt::print("backdrop layer: {} triangles\n", mesh.indices.size() / 3);
    }
    list.rect({0, kHorizon, kSheetWidth, kBackdropHeight - kHorizon}, theme.sky.haze,
              gfx::lit(theme.palette.water, theme.sky.light));
}

/// As seen on the right of the road from `distance`, standing on the bottom of `area`, and shrunk to fit if need be.
void paintView(gfx::DrawList& list, const themes::Artwork& artwork, std::size_t level, float distance, gfx::Rect area) {
    const auto project = [&](const themes::ArtVertex& vertex) {
        const float nearness = distance / std::max(distance + vertex.z, 1.0F);
        return gfx::Point{(vertex.x - artwork.left + kGapToRoad) * nearness,
                          (vertex.y - kCameraHeight) * nearness + kCameraHeight};
    };
    float left = kGapToRoad;
    for (const themes::ArtVertex& vertex : artwork.meshes.back().vertices) left = std::min(left, project(vertex).x);
    const float width = artwork.right - artwork.left + kGapToRoad - left;
    const float scale = std::min({themes::kDetailLevels[level], area.width / width, area.height / artwork.top});
    if (const gfx::TextureHandle& sprite = artwork.sprite) {
        list.picture(sprite, {area.left, area.bottom() - artwork.top * scale, width * scale, artwork.top * scale},
                     {0, 0, static_cast<float>(sprite->width), static_cast<float>(sprite->height)}, gfx::kWhite);
    }
    const themes::ArtMesh& mesh = artwork.meshes[level];
    auto out = list.append(mesh.indices.size()).begin();
    for (const std::uint16_t index : mesh.indices) {
        const gfx::Point at = project(mesh.vertices[index]);
        *out++ = {{area.left + (at.x - left) * scale, area.bottom() - at.y * scale}, mesh.vertices[index].color};
    }
}

void paintCell(gfx::DrawList& list, gfx::TextPainter& text, const themes::Theme& theme, Variant variant,
               gfx::Rect cell) {
    const auto part = [&](float left, float top, float width, float height) {
        return gfx::Rect{cell.left + left * cell.width, cell.top + top * cell.height, width * cell.width,
                         height * cell.height};
    };
    list.rect(part(0, 0, 0.995F, 0.75F), theme.sky.gradient[1], theme.sky.gradient[3]);
    list.rect(part(0, 0.75F, 0.995F, 0.245F), gfx::lit(theme.palette.ground, theme.sky.light));
    const themes::Artwork& artwork = *variant.artwork;
    paintView(list, artwork, themes::kDetailLevels.size() - 1, kNearDistance, part(0.02F, 0.02F, 0.64F, 0.85F));
    const std::array farViews{part(0.88F, 0.57F, 0.11F, 0.3F), part(0.67F, 0.53F, 0.2F, 0.34F),
                              part(0.67F, 0.02F, 0.32F, 0.5F)};
    for (std::size_t level = 0; level < farViews.size(); ++level) {
        paintView(list, artwork, level, kFocalLength / themes::kDetailLevels[level], farViews[level]);
    }
    std::string label = fmt::format("{}  {:.1f} m  ", variant.kind, artwork.top);
    for (const themes::ArtMesh& mesh : artwork.meshes) label += fmt::format(" {}", mesh.indices.size() / 3);
    text.text(label, {cell.left + 8, cell.bottom() - 9}, {.size = 17, .face = gfx::Face::Body});
    fmt::print("{}\n", label);
}

gfx::Texture paintSheet(const themes::Theme& theme, const std::vector<std::string>& kinds) {
    std::vector<Variant> variants;
    for (const auto& [kind, artworks] : theme.kinds) {
        if (!kinds.empty() && std::count(kinds.begin(), kinds.end(), kind) == 0) continue;
        for (const themes::Artwork& artwork : artworks) variants.push_back({kind, &artwork});
    }
    const float columns = std::clamp(std::ceil(std::sqrt(static_cast<float>(variants.size()))), 2.0F, 6.0F);
    gfx::Rect cell{0, kBackdropHeight, kSheetWidth / columns, std::round(0.68F * kSheetWidth / columns)};
    gfx::DrawList list;
    list.reset(kSheetWidth, kBackdropHeight + std::ceil(static_cast<float>(variants.size()) / columns) * cell.height);
    gfx::TextPainter text(content::assetsFolder() / "fonts");
    paintBackdrop(list, theme);
    for (const Variant variant : variants) {
        paintCell(list, text, theme, variant, cell);
        cell.left += cell.width;
        if (cell.left >= kSheetWidth) cell = {0, cell.bottom(), cell.width, cell.height};
    }
    text.flush(list);
    return testing::rasterise(list);
}

int makeSheet(Request request) {
    const std::filesystem::path themeFile = request.track.theme;
    request.track.theme = themeFile.filename().string();
    road::Diagnostics diagnostics("art-sheet");
    const auto start = std::chrono::steady_clock::now();
    const std::shared_ptr<const themes::Theme> theme = themes::loadTheme(request.track, themeFile, diagnostics);
    const std::chrono::duration<double, std::milli> loading = std::chrono::steady_clock::now() - start;
    for (const road::Diagnostic& diagnostic : diagnostics.all()) fmt::print(stderr, "{}\n", road::describe(diagnostic));
    if (!theme) return 1;
    const bool written = !os::writeAtomically(request.output, gfx::encodePng(paintSheet(*theme, request.kinds)));
    fmt::print("loaded in {:.0f} ms\n", loading.count());
    if (!written) fmt::print(stderr, "art-sheet: cannot write {}\n", request.output);
    return written ? 0 : 1;
}

}  // namespace
}  // namespace hairpin

int main(int argc, char** argv) try {
    if (auto request = hairpin::readArguments({argv, static_cast<std::size_t>(argc)}))
        return hairpin::makeSheet(std::move(*request));
    std::fputs("usage: art-sheet THEME [day|sunset|night] OUT.png [KIND...]\n", stderr);
    return 2;
} catch (const std::exception& problem) {
    std::fprintf(stderr, "art-sheet: %s\n", problem.what());
    return 1;
}
