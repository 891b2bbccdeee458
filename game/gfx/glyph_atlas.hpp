#pragma once

#include <cstdint>
#include <memory>
#include <unordered_map>

#include "game/gfx/draw_list.hpp"
#include "game/gfx/font.hpp"

namespace hairpin::gfx {

struct AtlasGlyph {
    TextureHandle page;  ///< null for a blank
    Rect texels;
    Point offset;  ///< of its top left corner from the pen
};

/// Packs glyphs onto pages of texture. Pixels are never overwritten: when the last page is full the atlas lets go of
/// them all and starts afresh, and a frame that still refers to the old pages keeps them alive.
class GlyphAtlas {
public:
    static constexpr int kPageSide = 1024;
    static constexpr int kMaxPages = 12;

    const AtlasGlyph* find(std::uint64_t key) const;
    /// The image must be smaller than a page. The result is valid until the next call.
    const AtlasGlyph& add(std::uint64_t key, const GlyphImage& image);

private:
    void makeRoom(int width, int height);
    void growTo(int rows);

    std::unordered_map<std::uint64_t, AtlasGlyph> glyphs_;
    std::shared_ptr<Texture> page_;
    int pages_ = 0;
    int shelfLeft_ = 0;
    int shelfTop_ = 0;
    int shelfHeight_ = 0;
};

}  // namespace hairpin::gfx
