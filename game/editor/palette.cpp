#include "game/editor/palette.hpp"

#include <algorithm>
#include "game/editor/item_icons.hpp"
#include "game/themes/kind_catalog.hpp"
#include "road/track/limits.hpp"

namespace hairpin::editor {
namespace {

constexpr int kThumbnailPixels = 96;
constexpr int kDrawsPerFrame = 3;
constexpr double kWidestObstacle = 2.5;

std::vector<themes::PlaceableKind> ownKinds(const std::string& theme, const std::filesystem::path& themeFile) {
    std::vector<themes::PlaceableKind> kinds;
    std::ranges::copy_if(themes::builtInKinds(), std::back_inserter(kinds),
                         [&](const auto& each) { return each.theme == theme; });
    return kinds.empty() ? themes::kindsOfThemeFile(themeFile) : kinds;
}

Placeable placeableOf(const themes::PlaceableKind& kind, const std::string& name) {
    return {road::SceneryRule{.side = kind.spansRoad ? road::Side::Over : road::Side::Right, .kind = name}, kind.kind,
            kind.theme};
}

/// A crown or a lamp's arm may hang over the road.
double halfWidthAtFoot(const themes::Artwork& artwork) {
    constexpr float kHeadroom = 3;
    float half = artwork.sprite ? std::max(-artwork.left, artwork.right) : 0;
    for (const themes::ArtVertex& vertex : artwork.meshes.back().vertices) {
        if (vertex.y < kHeadroom) half = std::max(half, std::abs(vertex.x));
    }
    return half;
}

std::optional<themes::Artwork> artworkNamed(const std::string& name, std::vector<themes::PlaceableKind> kinds) {
    kinds.insert(kinds.end(), themes::builtInKinds().begin(), themes::builtInKinds().end());
    const auto found =
        std::ranges::find_if(kinds, [&](const auto& each) { return each.kind == name || each.name() == name; });
    const themes::SceneryKind variants = found != kinds.end() ? themes::artworkOf(*found) : themes::SceneryKind();
    return variants.empty() ? std::nullopt : std::optional(variants.front());
}

}  // namespace

void Palette::follow(const road::Track& track, const std::filesystem::path& file) {
    drawsLeft_ = kDrawsPerFrame;
    const std::filesystem::path themeFile = file.parent_path() / track.theme;
    if (themeFile == themeFile_) return;
    *this = {};
    themeFile_ = themeFile;
    theme_ = track.theme;
    for (std::size_t kind = 0; kind < road::kItemNames.size(); ++kind) {
        const road::ItemRule item{.kind = static_cast<road::ItemKind>(kind)};
        all_.push_back({item, std::string(road::kItemNames[kind]),
                        item.kind == road::ItemKind::Ramp ? "an item, to jump from" : "an item"});
    }
    all_.push_back({road::Building{}, "building", "a block of any size"});
    std::vector<themes::PlaceableKind> own = ownKinds(theme_, themeFile);
    std::ranges::stable_partition(own, [](const auto& each) { return each.kind == "landmark"; });
    for (const themes::PlaceableKind& kind : own) all_.push_back(placeableOf(kind, kind.kind));
    for (const themes::PlaceableKind& kind : themes::builtInKinds()) {
        if (kind.theme != theme_ && !kind.common) all_.push_back(placeableOf(kind, kind.name()));
    }
}

std::vector<std::string> Palette::kinds() const {
    std::vector<std::string> names;
    for (const Placeable& each : all_) {
        if (const auto* rule = std::get_if<road::SceneryRule>(&each.entry)) names.push_back(rule->kind);
    }
    return names;
}

const Palette::Sketch* Palette::sketchOf(const model::ObjectEntry& entry, bool atOnce) {
    const auto* rule = std::get_if<road::SceneryRule>(&entry);
    const auto* item = std::get_if<road::ItemRule>(&entry);
    const std::string key = rule != nullptr ? rule->kind
                            : item != nullptr
                                ? " " + std::string(road::kItemNames[static_cast<std::size_t>(item->kind)])
                                : " ";
    if (const auto known = sketches_.find(key); known != sketches_.end()) return &known->second;
    if (!atOnce && --drawsLeft_ < 0) return nullptr;
    const std::optional<themes::Artwork> artwork =
        rule != nullptr   ? artworkNamed(rule->kind, ownKinds(theme_, themeFile_.value_or("")))
        : item != nullptr ? iconOf(item->kind)
                          : buildingIcon();
    Sketch& sketch = sketches_[key];
    if (artwork)
        sketch = {std::make_shared<gfx::Texture>(themes::thumbnailOf(*artwork, kThumbnailPixels)),
                  halfWidthAtFoot(*artwork)};
    return &sketch;
}

gfx::TextureHandle Palette::pictureOf(const model::ObjectEntry& entry) {
    const Sketch* sketch = sketchOf(entry, false);
    return sketch != nullptr ? sketch->picture : nullptr;
}

double Palette::clearanceOf(const model::ObjectEntry& entry) {
    const auto* rule = std::get_if<road::SceneryRule>(&entry);
    const double halfWidth = rule != nullptr ? sketchOf(entry, true)->halfWidth * rule->scale : 0;
    return halfWidth > kWidestObstacle ? halfWidth + 1 : -road::kMaxWidth;
}

void paintThumbnail(gfx::DrawList& list, const gfx::TextureHandle& picture, gfx::Rect area) {
    if (picture)
        list.picture(picture, area, {0, 0, static_cast<float>(picture->width), static_cast<float>(picture->height)},
                     gfx::kWhite);
}

}  // namespace hairpin::editor
