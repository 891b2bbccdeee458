#pragma once

#include <imgui.h>
#include <string>
#include <vector>
#include "game/gfx/text_painter.hpp"

namespace hairpin::editor {

/// Dear ImGui can't shape text. So it gets a font of empty cells, whose texture coordinates say which character each
/// is, and the game's own painter writes in them.
class Lettering {
public:
    explicit Lettering(gfx::TextPainter& text) : text_(text) {}

    /// Makes that font the current context's, `height` pixels to a line.
    void install(float height);
    static bool isCell(const ImDrawVert& corner) { return corner.uv.y < 0; }
    /// Takes a cell by two opposite corners.
    void add(const ImDrawVert& topLeft, const ImDrawVert& bottomRight);
    /// Paints the cells taken so far.
    void flush(gfx::DrawList& list);

private:
    struct Cell {
        char32_t character = 0;
        gfx::Rect area;
        ImU32 color = 0;
    };

    ImFontGlyph glyphOf(char32_t character, float height);
    float advanceOf(char32_t character, float height);
    void writeLine();

    gfx::TextPainter& text_;
    std::vector<Cell> line_;
    std::u32string words_;
};

}  // namespace hairpin::editor
