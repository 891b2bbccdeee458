#include "game/ui/page.hpp"

#include <array>
#include <cmath>
#include <numbers>

namespace hairpin::ui {
namespace {

constexpr float kPageMargin = 52;
constexpr float kWidestBody = 1280;
constexpr float kBodyTop = 122;
constexpr float kHintBarHeight = 46;
constexpr float kHelpHeight = 48;
constexpr float kKeyCapHeight = 26;
constexpr int kMeterCells = 10;

/// A strip of chequered flag that fades out to the right.
void drawChequers(Canvas& canvas, gfx::Point corner, float cell) {
    constexpr int kColumns = 12;
    constexpr int kRows = 4;
    for (int column = 0; column < kColumns; ++column) {
        const float opacity = 0.85F * (1 - static_cast<float>(column) / kColumns);
        for (int row = column % 2; row < kRows; row += 2) {
            const float down = static_cast<float>(row) * cell;
            canvas.slab({corner.x + static_cast<float>(column) * cell - 0.2F * down, corner.y + down, cell, cell},
                        faded(gfx::kWhite, opacity * opacity));
        }
    }
}

/// False if the label is not the name of a shape.
bool drawPadShape(Canvas& canvas, gfx::Point centre, std::string_view label) {
    const int corners = label == "Cross" || label == "Square" ? 4
                        : label == "Triangle"                 ? 3
                        : label == "Circle"                   ? 16
                                                              : 0;
    if (corners == 0) return false;
    canvas.disc(centre, kKeyCapHeight / 2 + 1, gfx::kWhite);
    const auto corner = [&](int index) {
        const float turns = (static_cast<float>(index) + (corners == 4 ? 0.5F : 0)) / static_cast<float>(corners);
        return centre + bearing(2 * std::numbers::pi_v<float> * turns) * (corners > 4 ? 7.0F : 8.5F);
    };
    for (int index = 0; index < corners; ++index)
        canvas.stroke(std::array{corner(index), corner(index + (label == "Cross" ? 2 : 1))}, 2.2F, kInk);
    return true;
}

}  // namespace

gfx::Rect pageBody(const Canvas& canvas) {
    const float width = std::min(canvas.width() - 2 * kPageMargin, kWidestBody);
    return {(canvas.width() - width) / 2, kBodyTop, width, canvas.height() - kBodyTop - kHintBarHeight - kHelpHeight};
}

void dimBackdrop(Canvas& canvas, float strength) {
    canvas.flush();
    canvas.rect({0, 0, canvas.width(), canvas.height()}, faded(gfx::rgb(0x1b1457), strength),
                faded(kInk, strength * 1.2F));
}

void shadeLeft(Canvas& canvas, float reach) {
    const auto band = [&](float from, float to, float fromStrength, float toStrength) {
        canvas.list().quad(canvas.toPixels({from, 0}), canvas.toPixels({from, canvas.height()}),
                           canvas.toPixels({to, canvas.height()}), canvas.toPixels({to, 0}), faded(kInk, fromStrength),
                           faded(kInk, toStrength));
    };
    band(0, 0.65F * reach, 0.7F, 0.5F);
    band(0.65F * reach, reach, 0.5F, 0);
}

void drawHeading(Canvas& canvas, std::string_view title, std::string_view detail) {
    constexpr float kTop = 30;
    constexpr float kHeight = 64;
    const gfx::Rect body = pageBody(canvas);
    const gfx::TextStyle style{.size = 46, .outlined = false, .maxWidth = 0.6F * body.width};
    const float end = body.left + canvas.textWidth(title, style) + 34;
    canvas.slab({-20, kTop + 6, end + 26, kHeight}, faded(kInk, 0.7F));
    canvas.slab({-20, kTop, end + 20, kHeight}, gfx::rgb(0xb3125f), kHot);
    drawChequers(canvas, {end + 5, kTop}, kHeight / 4);
    canvas.text(title, {body.left, kTop + 48}, style);
    canvas.text(detail, {body.right(), kTop + 44},
                {.size = 28, .color = kAccent, .align = gfx::Align::Right, .maxWidth = body.right() - end - 130});
}

void drawHelp(Canvas& canvas, std::string_view help) {
    const gfx::Rect body = pageBody(canvas);
    const float top = body.bottom() - 8;
    if (!help.empty()) canvas.rect({0, top, canvas.width(), kHelpHeight + 8}, faded(kInk, 0), faded(kInk, 0.8F));
    canvas.text(help, {body.left, body.bottom() + 31}, {.size = 20, .face = gfx::Face::Body, .maxWidth = body.width});
}

float drawKeyCap(Canvas& canvas, gfx::Point left, std::string_view key) {
    if (drawPadShape(canvas, left + gfx::Point{kKeyCapHeight / 2, 0}, key)) return kKeyCapHeight;
    const gfx::TextStyle style{
        .size = 16, .color = kInk, .align = gfx::Align::Centre, .face = gfx::Face::Body, .outlined = false};
    const bool arrows = key == kUpDownKeys || key == kLeftRightKeys;
    const float width = arrows ? 42 : std::max(canvas.textWidth(key, style) + 16, kKeyCapHeight);
    canvas.rect({left.x, left.y - kKeyCapHeight / 2, width, kKeyCapHeight}, gfx::rgb(0x7d86ad));
    canvas.rect({left.x, left.y - kKeyCapHeight / 2, width, kKeyCapHeight - 3}, gfx::kWhite, kMuted);
    const gfx::Point centre{left.x + width / 2, left.y - 1.5F};
    if (arrows) {
        const gfx::Point reach = key == kUpDownKeys ? gfx::Point{0, 5} : gfx::Point{5, 0};
        drawArrow(canvas, centre - gfx::Point{9, 0}, reach * -1, kInk);
        drawArrow(canvas, centre + gfx::Point{9, 0}, reach, kInk);
    } else {
        canvas.text(key, {centre.x, centre.y + 5.5F}, style);
    }
    return width;
}

void drawKeyHints(Canvas& canvas, std::initializer_list<KeyHint> hints) {
    const float top = canvas.height() - kHintBarHeight;
    canvas.rect({0, top, canvas.width(), kHintBarHeight}, faded(kInk, 0.92F));
    canvas.rect({0, top, canvas.width(), 2}, faded(kCool, 0.5F));
    gfx::Point pen{pageBody(canvas).left, top + kHintBarHeight / 2 + 1};
    for (const KeyHint& hint : hints) {
        pen.x += drawKeyCap(canvas, pen, hint.key) + 9;
        pen.x += canvas.text(hint.action, {pen.x, pen.y + 6},
                             {.size = 18, .color = kMuted, .face = gfx::Face::Body, .outlined = false});
        pen.x += 28;
    }
}

void drawPanel(Canvas& canvas, gfx::Rect area, gfx::Color edge) {
    canvas.rect(area, faded(kInk, 0.9F), faded(kInk, 0.8F));
    canvas.rect({area.left, area.top, area.width, 3}, edge);
}

void drawMeter(Canvas& canvas, gfx::Rect bar, float share, gfx::Color lit, gfx::Color unlit) {
    const float pitch = bar.width / kMeterCells;
    const float width = pitch - std::min(4.0F, 0.25F * pitch);
    for (int index = 0; index < kMeterCells; ++index) {
        const auto cell = static_cast<float>(index);
        const float full = std::clamp(share * kMeterCells - cell, 0.0F, 1.0F);
        canvas.slab({bar.left + cell * pitch, bar.top, width, bar.height}, unlit);
        if (full > 0.02F) canvas.slab({bar.left + cell * pitch, bar.top, full * width, bar.height}, lit);
    }
}

void drawArrow(Canvas& canvas, gfx::Point centre, gfx::Point reach, gfx::Color color) {
    const gfx::Point across{-1.25F * reach.y, 1.25F * reach.x};
    const gfx::Point base = centre - reach * 0.8F;
    const std::array corners{base + across, centre + reach, base - across};
    canvas.triangle(corners[0], corners[1], corners[2], color);
    // Soft lines along the slopes stand in for antialiasing.
    canvas.stroke(std::span(corners).first(2), 1 / canvas.scale(), color);
    canvas.stroke(std::span(corners).last(2), 1 / canvas.scale(), color);
}

float easedOut(double progress) {
    const float left = 1 - static_cast<float>(std::clamp(progress, 0.0, 1.0));
    return 1 - left * left * left;
}

float approach(float value, float target, float rate, double seconds) {
    return target + (value - target) * std::exp(-rate * static_cast<float>(seconds));
}

}  // namespace hairpin::ui
