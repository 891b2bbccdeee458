#include "game/gfx/font.hpp"

#include <fmt/format.h>
#include <freetype/freetype.h>
#include <freetype/ftadvanc.h>
#include <freetype/ftglyph.h>
#include <freetype/ftoutln.h>
#include <freetype/ftstroke.h>

#include <array>
#include <stdexcept>
#include "game/gfx/owned.hpp"

namespace hairpin::gfx {
namespace {

constexpr float kSubpixels = 64;  // FreeType counts in 26.6 fixed point

constexpr float kThickening = 0.035F;  // of the em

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
    std::array<FT_UInt, 128> asciiGlyphs{};
    bool thin = false;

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

Font::Font(const std::filesystem::path& fontsFolder, Face face)
    : Font(fontsFolder / (face == Face::Display ? "Roboto-BlackItalic.ttf" : "Play-Bold.ttf"), 0) {
    handles_->thin = false;
}

Font::Font(const std::filesystem::path& file, long index) : handles_(std::make_unique<Handles>()) {
    FT_Library library = nullptr;
    FT_Face loaded = nullptr;
    FT_Stroker stroker = nullptr;
    const bool opened = FT_Init_FreeType(&library) == 0 &&
                        FT_New_Face(library, file.string().c_str(), index, &loaded) == 0 && FT_IS_SCALABLE(loaded) &&
                        FT_Stroker_New(library, &stroker) == 0;
    handles_->library.reset(library);
    handles_->face.reset(loaded);
    handles_->stroker.reset(stroker);
    if (!opened) throw std::runtime_error(fmt::format("cannot read the font {}", file.string()));

    handles_->thin = (loaded->style_flags & FT_STYLE_FLAG_BOLD) == 0;
    auto& advances = handles_->asciiAdvances;
    for (char32_t character = 0; character < advances.size(); ++character) {
        advances[character] = handles_->ownAdvance(character);
        handles_->asciiGlyphs[character] = handles_->glyphOf(character);
    }
    const std::span digits = std::span(advances).subspan('0', 10);
    std::fill(digits.begin(), digits.end(), float{*std::max_element(digits.begin(), digits.end())});
}

Font::~Font() = default;

bool Font::has(char32_t character) const {
    return character < ' ' || FT_Get_Char_Index(handles_->face.get(), character) != 0;
}

Font::Glyph Font::glyphOf(char32_t character) const {
    const auto& glyphs = handles_->asciiGlyphs;
    return character < glyphs.size() ? glyphs[character] : handles_->glyphOf(character);
}

FT_Face Font::faceAt(int size) {
    FT_Set_Pixel_Sizes(handles_->face.get(), 0, size);
    return handles_->face.get();
}

float Font::advance(char32_t character) {
    const auto& advances = handles_->asciiAdvances;
    return character < advances.size() ? advances[character] : handles_->ownAdvance(character);
}

GlyphImage Font::render(Glyph which, int size, float rim) {
    FT_Face face = faceAt(size);
    if (FT_Load_Glyph(face, which, FT_LOAD_NO_HINTING | FT_LOAD_NO_BITMAP) != 0) return {};
    if (handles_->thin)
        FT_Outline_Embolden(&face->glyph->outline,
                            static_cast<FT_Pos>(kThickening * kSubpixels * static_cast<float>(size)));
    FT_Glyph glyph = nullptr;
    if (FT_Get_Glyph(face->glyph, &glyph) != 0) return {};
    if (rim > 0) {
        FT_Stroker_Set(handles_->stroker.get(), static_cast<FT_Fixed>(rim * kSubpixels), FT_STROKER_LINECAP_ROUND,
                       FT_STROKER_LINEJOIN_ROUND, 0);
        FT_Glyph_StrokeBorder(&glyph, handles_->stroker.get(), 0, 1);
    }
    // A narrow digit sits in the middle of the width that all digits share.
    float slack = 0;
    for (char32_t digit = '0'; digit <= '9'; ++digit) {
        if (glyphOf(digit) == which) slack = (advance(digit) - handles_->ownAdvance(digit)) * static_cast<float>(size);
    }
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
