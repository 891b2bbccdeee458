#include "game/gfx/font.hpp"

#include <fmt/core.h>
#include <freetype/freetype.h>
#include <freetype/ftadvanc.h>
#include <freetype/ftglyph.h>
#include <freetype/ftoutln.h>
#include <freetype/ftstroke.h>

#include <array>
#include <stdexcept>

namespace hairpin::gfx {
namespace {

constexpr float kSubpixels = 64;  // FreeType counts in 26.6 fixed point

template <auto Release>
struct Releaser {
    void operator()(auto* handle) const { Release(handle); }
};

template <typename Handle, auto Release>
using Owned = std::unique_ptr<std::remove_pointer_t<Handle>, Releaser<Release>>;

struct PathWriter {
    float unitsPerEm = 1;
    std::string data;

    static int add(void* self, char command, std::initializer_list<const FT_Vector*> points) {
        auto& writer = *static_cast<PathWriter*>(self);
        writer.data += command;
        for (const FT_Vector* point : points) {
            writer.data += fmt::format("{} {} ", static_cast<float>(point->x) / writer.unitsPerEm,
                                       static_cast<float>(-point->y) / writer.unitsPerEm);
        }
        return 0;
    }
};

GlyphImage imageOf(const FT_BitmapGlyphRec& glyph) {
    const FT_Bitmap& bitmap = glyph.bitmap;
    GlyphImage image{glyph.left, -glyph.top, static_cast<int>(bitmap.width), static_cast<int>(bitmap.rows)};
    for (std::ptrdiff_t y = 0; y < image.height; ++y) {
        const unsigned char* row = bitmap.buffer + y * bitmap.pitch;
        image.coverage.insert(image.coverage.end(), row, row + image.width);
    }
    return image;
}

}  // namespace

struct Font::Handles {
    Owned<FT_Library, FT_Done_FreeType> library;
    Owned<FT_Face, FT_Done_Face> face;
    Owned<FT_Stroker, FT_Stroker_Done> stroker;
    std::array<float, 128> asciiAdvances{};

    FT_UInt glyphOf(char32_t character) const {
        const FT_UInt glyph = FT_Get_Char_Index(face.get(), character < ' ' ? U' ' : character);
        return glyph != 0 ? glyph : FT_Get_Char_Index(face.get(), '?');
    }

    float ownAdvance(char32_t character) const {
        FT_Fixed advance = 0;
        FT_Get_Advance(face.get(), glyphOf(character), FT_LOAD_NO_SCALE, &advance);
        return static_cast<float>(advance) / static_cast<float>(face->units_per_EM);
    }
};

Font::Font(const std::filesystem::path& fontsFolder, Face face) : handles_(std::make_unique<Handles>()) {
    const std::filesystem::path file =
        fontsFolder / (face == Face::Display ? "Roboto-BlackItalic.ttf" : "Play-Bold.ttf");
    FT_Library library = nullptr;
    FT_Face loaded = nullptr;
    FT_Stroker stroker = nullptr;
    const bool opened = FT_Init_FreeType(&library) == 0 && FT_New_Face(library, file.c_str(), 0, &loaded) == 0 &&
                        FT_IS_SCALABLE(loaded) && FT_Stroker_New(library, &stroker) == 0;
    handles_->library.reset(library);
    handles_->face.reset(loaded);
    handles_->stroker.reset(stroker);
    if (!opened) throw std::runtime_error(fmt::format("cannot read the font {}", file.string()));

    auto& advances = handles_->asciiAdvances;
    for (char32_t character = 0; character < advances.size(); ++character) {
        advances[character] = handles_->ownAdvance(character);
    }
    const std::span digits = std::span(advances).subspan('0', 10);
    std::fill(digits.begin(), digits.end(), float{*std::max_element(digits.begin(), digits.end())});
}

Font::~Font() = default;

float Font::advance(char32_t character) {
    const auto& advances = handles_->asciiAdvances;
    return character < advances.size() ? advances[character] : handles_->ownAdvance(character);
}

GlyphImage Font::render(char32_t character, int size, float rim) {
    FT_Face face = handles_->face.get();
    FT_Glyph glyph = nullptr;
    if (FT_Set_Pixel_Sizes(face, 0, size) != 0 ||
        FT_Load_Glyph(face, handles_->glyphOf(character), FT_LOAD_NO_HINTING | FT_LOAD_NO_BITMAP) != 0 ||
        FT_Get_Glyph(face->glyph, &glyph) != 0) {
        return {};
    }
    if (rim > 0) {
        FT_Stroker_Set(handles_->stroker.get(), static_cast<FT_Fixed>(rim * kSubpixels), FT_STROKER_LINECAP_ROUND,
                       FT_STROKER_LINEJOIN_ROUND, 0);
        FT_Glyph_StrokeBorder(&glyph, handles_->stroker.get(), 0, 1);
    }
    // A narrow digit sits in the middle of the width that all digits share.
    const float slack = (advance(character) - handles_->ownAdvance(character)) * static_cast<float>(size);
    FT_Vector shift{static_cast<FT_Pos>(slack / 2 * kSubpixels), 0};
    const bool drawn = FT_Glyph_To_Bitmap(&glyph, FT_RENDER_MODE_NORMAL, &shift, 1) == 0;
    const Owned<FT_Glyph, FT_Done_Glyph> owner(glyph);
    return drawn ? imageOf(*reinterpret_cast<FT_BitmapGlyph>(glyph)) : GlyphImage{};
}

std::string Font::pathData(char32_t character) {
    FT_Face face = handles_->face.get();
    if (FT_Load_Glyph(face, handles_->glyphOf(character), FT_LOAD_NO_SCALE) != 0) return {};
    using At = const FT_Vector*;
    const FT_Outline_Funcs steps{[](At to, void* self) { return PathWriter::add(self, 'M', {to}); },
                                 [](At to, void* self) { return PathWriter::add(self, 'L', {to}); },
                                 [](At handle, At to, void* self) {
                                     return PathWriter::add(self, 'Q', {handle, to});
                                 },
                                 [](At first, At second, At to, void* self) {
                                     return PathWriter::add(self, 'C', {first, second, to});
                                 }};
    PathWriter writer{static_cast<float>(face->units_per_EM)};
    FT_Outline_Decompose(&face->glyph->outline, &steps, &writer);
    return writer.data;
}

}  // namespace hairpin::gfx
