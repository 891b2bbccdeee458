#include "game/editor/gui/lettering.hpp"

#include <imgui_internal.h>
#include <algorithm>
#include <bit>
#include <cmath>
#include <utility>
#include "road/text/charset.hpp"

namespace hairpin::editor {
namespace {

/// The body typeface's em and its baseline, as shares of a line.
constexpr float kEmShare = 0.865F;
constexpr float kBaselineShare = 0.81F;
/// A cell's coordinates run this far across it, so that what was clipped off can be told.
constexpr float kAcrossCell = 0.5F;
constexpr float kCellTop = -2;
constexpr int kMostSpacesInLine = 3;

/// In ems. To measure would mean opening every font of the system.
float guessedAdvance(char32_t character) {
    constexpr char32_t kFirstEastAsian = 0x2e80;
    return character >= kFirstEastAsian ? 1 : 0.62F;
}

}  // namespace

float Lettering::advanceOf(char32_t character, float height) {
    return std::max(1.0F, std::round(text_.ownAdvance(character, gfx::Face::Body).value_or(guessedAdvance(character)) *
                                     kEmShare * height));
}

ImFontGlyph Lettering::glyphOf(char32_t character, float height) {
    ImFontGlyph glyph{};
    glyph.Visible = true;
    glyph.X1 = glyph.AdvanceX = advanceOf(character, height);
    glyph.Y1 = height;
    glyph.U0 = static_cast<float>(character);
    glyph.U1 = glyph.U0 + kAcrossCell;
    glyph.V0 = kCellTop;
    glyph.V1 = kCellTop + 1;
    return glyph;
}

#if IMGUI_VERSION_NUM >= 19200

void Lettering::install(float height) {
    static const ImFontLoader kLoader = [] {
        ImFontLoader loader;
        loader.Name = "cells";
        loader.FontSrcContainsGlyph = [](ImFontAtlas*, ImFontConfig*, ImWchar) { return true; };
        loader.FontBakedLoadGlyph = [](ImFontAtlas* atlas, ImFontConfig*, ImFontBaked* baked, void*, ImWchar character,
                                       ImFontGlyph* glyph, float* advance) {
            const ImFontGlyph cell = static_cast<Lettering*>(atlas->UserData)->glyphOf(character, baked->Size);
            if (glyph != nullptr) *glyph = cell;
            if (advance != nullptr) *advance = cell.AdvanceX;
            return true;
        };
        return loader;
    }();
    ImGuiIO& io = ImGui::GetIO();
    io.BackendFlags |= ImGuiBackendFlags_RendererHasTextures;
    io.Fonts->UserData = this;
    ImFontConfig config;
    config.FontLoader = &kLoader;
    if (io.Fonts->Fonts.empty()) io.Fonts->AddFont(&config);
    ImGui::GetStyle().FontSizeBase = height;
}

#else

void Lettering::install(float height) {
    constexpr char32_t kFirstSurrogate = 0xd800;
    constexpr char32_t kAfterPrivateUse = 0xf900;
    constexpr char32_t kLast = 0xfffd;
    ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
    ImFontConfig config;
    config.SizePixels = height;
    atlas.Clear();
    ImFont& font = *atlas.AddFontDefault(&config);
    atlas.Build();
    font.Glyphs.clear();
    for (char32_t character = ' '; character <= kLast;
         character = character + 1 == kFirstSurrogate ? kAfterPrivateUse : character + 1) {
        const ImFontGlyph cell = glyphOf(character, height);
        font.AddGlyph(nullptr, static_cast<ImWchar>(character), 0, 0, cell.X1, cell.Y1, cell.U0, cell.V0, cell.U1,
                      cell.V1, cell.AdvanceX);
    }
    font.EllipsisChar = u'\u2026';
    font.BuildLookupTable();
}

#endif

void Lettering::add(const ImDrawVert& topLeft, const ImDrawVert& bottomRight) {
    if (bottomRight.uv.y <= topLeft.uv.y) return;
    const auto character = static_cast<char32_t>(topLeft.uv.x);
    const float height = std::round((bottomRight.pos.y - topLeft.pos.y) / (bottomRight.uv.y - topLeft.uv.y));
    const float width = advanceOf(character, height);
    const Cell cell{character,
                    {topLeft.pos.x - (topLeft.uv.x - static_cast<float>(character)) / kAcrossCell * width,
                     topLeft.pos.y - (topLeft.uv.y - kCellTop) * height, width, height},
                    topLeft.col};
    if (!line_.empty()) {
        const float gap = cell.area.left - line_.back().area.right();
        if (cell.color != line_.back().color || std::abs(cell.area.top - line_.back().area.top) > 1 || gap < -1 ||
            gap > kMostSpacesInLine * advanceOf(' ', height))
            writeLine();
    }
    line_.push_back(cell);
}

void Lettering::writeLine() {
    if (line_.empty()) return;
    const gfx::Rect first = line_.front().area;
    const float baseline = first.top + std::round(kBaselineShare * first.height);
    gfx::TextStyle style{.size = kEmShare * first.height,
                         .color = std::bit_cast<gfx::Color>(line_.front().color),
                         .face = gfx::Face::Body,
                         .outlined = false};
    const auto isOwn = [this](const Cell& cell) { return text_.ownAdvance(cell.character, gfx::Face::Body) > 0.0F; };
    if (std::ranges::all_of(line_, isOwn)) {
        for (const Cell& cell : line_)
            text_.text(road::toUtf8({&cell.character, 1}), {cell.area.left, baseline}, style);
    } else {
        words_.clear();
        float end = first.left;
        for (const Cell& cell : line_) {
            if (cell.area.left > std::exchange(end, cell.area.right()) + 1) words_ += ' ';
            words_ += cell.character;
        }
        const std::string words = road::toUtf8(words_);
        style.size *= std::min(1.0F, (end - first.left) / text_.width(words, style));
        text_.text(words, {first.left, baseline}, style);
    }
    line_.clear();
}

void Lettering::flush(gfx::DrawList& list) {
    writeLine();
    text_.flush(list);
}

}  // namespace hairpin::editor
