#include "game/ui/menu.hpp"

#include <cmath>
#include <utility>

#include "game/ui/page.hpp"

namespace hairpin::ui {
namespace {

constexpr float kRowFill = 0.88F;  ///< of the pitch; the rest is the gap
constexpr float kGlideRate = 26;   ///< per second
constexpr double kRowEntrySeconds = 0.2;
constexpr double kRowEntryStagger = 0.022;
constexpr float kRowEntrySlide = 60;

struct RowLook {
    bool lit = false;  ///< under the highlight, and so lettered in ink
    float nudge = 0;
    float opacity = 1;
};

void drawSlider(Canvas& canvas, gfx::Rect bar, float share, const RowLook& look) {
    drawMeter(canvas, bar, share, look.lit ? kInk : kCool, look.lit ? faded(kInk, 0.22F) : faded(gfx::kWhite, 0.16F));
}

/// Draws the value, its slider and its arrows, and returns how far left they reach.
float drawRowValue(Canvas& canvas, const MenuRow& row, gfx::Rect box, const RowLook& look) {
    const float unit = box.height;
    const gfx::Color color = faded(look.lit ? kInk : row.enabled ? kAccent : kMuted, look.opacity);
    const gfx::TextStyle style{.size = 0.46F * unit,
                               .color = color,
                               .align = gfx::Align::Right,
                               .outlined = false,
                               .maxWidth = 0.52F * box.width};
    const bool arrows = row.onAdjust && row.enabled;
    const float middle = box.centre().y;
    const float right = box.right() - (arrows ? 0.85F : 0.45F) * unit;
    float left = right - canvas.text(row.value, {right, middle + 0.35F * style.size}, style);
    if (row.slider) {
        const float width = 0.28F * box.width;
        left = std::min(left, right - (row.value.empty() ? 0 : 1.3F * unit)) - width - 0.15F * unit;
        drawSlider(canvas, {left, middle - 0.17F * unit, width, 0.34F * unit}, *row.slider, look);
    }
    if (row.badge) {
        left -= 0.7F * unit;
        canvas.disc({left + 0.25F * unit, middle}, 0.27F * unit, kInk);
        canvas.disc({left + 0.25F * unit, middle}, 0.21F * unit, *row.badge);
    }
    if (!arrows) return left;
    const gfx::Color tint = look.lit ? kInk : faded(kMuted, 0.45F * look.opacity);
    const float push = 0.14F * unit * look.nudge;
    drawArrow(canvas, {left - 0.3F * unit + std::min(push, 0.0F), middle}, {-0.15F * unit, 0}, tint);
    drawArrow(canvas, {right + 0.34F * unit + std::max(push, 0.0F), middle}, {0.15F * unit, 0}, tint);
    return left - 0.5F * unit;
}

/// Returns how far left its value reaches.
float drawRowContents(Canvas& canvas, const MenuRow& row, gfx::Rect box, RowLook look) {
    if (!row.enabled) look.opacity *= 0.55F;
    const float left = box.left + (row.drawIcon ? 1.5F : 0.5F) * box.height;
    if (row.drawIcon)
        row.drawIcon(canvas,
                     {box.left + 0.42F * box.height, box.top + 0.1F * box.height, 0.8F * box.height, 0.8F * box.height},
                     look.lit ? kInk : kCool);
    const float size = 0.56F * box.height;
    const float valueLeft = drawRowValue(canvas, row, box, look);
    canvas.text(row.label, {left, box.centre().y + 0.35F * size},
                {.size = size,
                 .color = faded(look.lit ? kInk : gfx::kWhite, look.opacity),
                 .outlined = false,
                 .maxWidth = std::max(valueLeft - left - 0.15F * box.height, size)});
    return valueLeft;
}

void drawHighlight(Canvas& canvas, gfx::Rect box, bool focused) {
    if (!focused) return canvas.slab({box.left, box.top, 7, box.height}, kCool);
    canvas.slab({box.left + 3, box.top + 4, box.width + 6, box.height}, kHot);
    canvas.slab({box.left - 4, box.top, box.width + 8, box.height}, kAccent, gfx::rgb(0xffa31f));
}

void drawScrollBar(Canvas& canvas, gfx::Rect track, float from, float share) {
    const float length = std::max(share * track.height, 14.0F);
    canvas.rect(track, faded(kInk, 0.6F));
    canvas.rect({track.left, track.top + from * (track.height - length), track.width, length}, kCool);
}

}  // namespace

void Menu::setRows(std::vector<MenuRow> rows) {
    rows_ = std::move(rows);
    if (selected_ >= rows_.size()) select(selected_);
}

void Menu::select(std::size_t index) {
    selected_ = rows_.empty() ? 0 : std::min(index, rows_.size() - 1);
    highlight_ = static_cast<float>(selected_);
}

std::string_view Menu::help() const {
    return rows_.empty() ? std::string_view() : rows_[selected_].help;
}

MenuOutcome Menu::handle(input::MenuKey key) {
    using input::MenuKey;
    if (key == MenuKey::Back) return MenuOutcome::Back;
    if (rows_.empty()) return MenuOutcome::Nothing;
    if (key == MenuKey::Accept) return accept();
    if (key == MenuKey::Point) {
        followsPointer_ = true;
        const std::size_t row = std::min(pointed_, rows_.size() - 1);
        return std::exchange(selected_, row) == row ? MenuOutcome::Nothing : MenuOutcome::Moved;
    }
    if (key == MenuKey::Left || key == MenuKey::Right) return adjust(key == MenuKey::Left ? -1 : 1);
    followsPointer_ = false;
    const int from = static_cast<int>(selected_);
    const int to = cycled(from, key == MenuKey::Up ? -1 : 1, static_cast<int>(rows_.size()));
    selected_ = static_cast<std::size_t>(to);
    if (std::abs(to - from) > 1) select(selected_);
    return to == from ? MenuOutcome::Nothing : MenuOutcome::Moved;
}

std::optional<input::MenuKey> Menu::point(gfx::Point pixel) {
    using input::MenuKey;
    if (!drawnArea_.contains(pixel)) return std::nullopt;
    const auto slots = static_cast<float>(valueLefts_.size());
    const auto slot = std::min(static_cast<std::size_t>((pixel.y - drawnArea_.top) / drawnArea_.height * slots),
                               valueLefts_.size() - 1);
    if (firstVisible_ + slot >= rows_.size()) return std::nullopt;
    pointed_ = firstVisible_ + slot;
    const MenuRow& row = rows_[pointed_];
    if (!row.onAdjust) return MenuKey::Accept;
    if (pixel.x >= valueLefts_[slot])
        return 2 * pixel.x < valueLefts_[slot] + drawnArea_.right() ? MenuKey::Left : MenuKey::Right;
    return row.onAccept ? MenuKey::Accept : row.slider ? MenuKey::Point : MenuKey::Right;
}

MenuOutcome Menu::adjust(int direction) {
    // A copy, since the call may replace the rows.
    const MenuRow row = rows_[selected_];
    if (!row.onAdjust) return MenuOutcome::Nothing;
    if (!row.enabled) return MenuOutcome::Refused;
    nudge_ = static_cast<float>(direction);
    row.onAdjust(direction);
    return MenuOutcome::Adjusted;
}

MenuOutcome Menu::accept() {
    const MenuRow row = rows_[selected_];
    if (!row.enabled) return MenuOutcome::Refused;
    if (!row.onAccept) return row.slider ? MenuOutcome::Nothing : adjust(1);
    row.onAccept();
    return MenuOutcome::Accepted;
}

void Menu::update(double seconds) {
    age_ += seconds;
    highlight_ = approach(highlight_, static_cast<float>(selected_), kGlideRate, seconds);
    nudge_ = approach(nudge_, 0, kGlideRate / 2, seconds);
}

void Menu::scrollToSelection(std::size_t visible) {
    // A row beyond the selection stays in sight, to show that there is more. Under the mouse that would scroll on.
    const std::size_t lead = visible > 3 && !followsPointer_ ? 1 : 0;
    firstVisible_ = std::min(firstVisible_, selected_ - std::min(lead, selected_));
    if (selected_ + lead >= firstVisible_ + visible) firstVisible_ = selected_ + lead + 1 - visible;
    firstVisible_ = std::min(firstVisible_, rows_.size() - visible);
}

void Menu::draw(Canvas& canvas, gfx::Rect area) {
    if (rows_.empty()) return;
    const auto fitting = static_cast<std::size_t>(std::max(1.0F, area.height / rowHeight + 1 - kRowFill));
    const std::size_t visible = std::min(fitting, rows_.size());
    scrollToSelection(visible);

    const auto entered = [&](float slot) { return easedOut((age_ - kRowEntryStagger * slot) / kRowEntrySeconds); };
    const auto boxAt = [&](float slot) {
        return gfx::Rect{area.left - kRowEntrySlide * (1 - entered(slot)), area.top + slot * rowHeight, area.width,
                         kRowFill * rowHeight};
    };
    const auto slots = static_cast<float>(visible);
    const auto first = static_cast<float>(firstVisible_);
    drawnArea_ = canvas.areaInPixels({area.left, area.top, area.width, slots * rowHeight});
    valueLefts_.resize(visible);
    for (std::size_t slot = 0; slot < visible; ++slot) {
        canvas.slab(boxAt(static_cast<float>(slot)), faded(kInk, 0.9F), faded(kInk, 0.72F));
    }
    const float litSlot = std::clamp(highlight_ - first, 0.0F, slots - 1);
    drawHighlight(canvas, boxAt(litSlot), focused);
    for (std::size_t slot = 0; slot < visible; ++slot) {
        const auto place = static_cast<float>(slot);
        const bool lit = focused && std::abs(place - litSlot) < 0.5F;
        const float valueLeft =
            drawRowContents(canvas, rows_[firstVisible_ + slot], boxAt(place), {lit, lit ? nudge_ : 0});
        valueLefts_[slot] = canvas.toPixels(gfx::Point{valueLeft, 0}).x;
    }
    if (visible == rows_.size()) return;
    const auto count = static_cast<float>(rows_.size());
    drawScrollBar(canvas, {area.left - 22, area.top, 5, (slots + kRowFill - 1) * rowHeight}, first / (count - slots),
                  slots / count);
}

}  // namespace hairpin::ui
