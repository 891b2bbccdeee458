#include "game/ui/timeline.hpp"

#include "game/input/pad_control.hpp"
#include "game/ui/label.hpp"
#include "game/ui/page.hpp"

namespace hairpin::ui {
namespace {

constexpr float kTimelineWidth = 740;
constexpr float kTimelineHeight = 132;
constexpr float kTimelinePadding = 18;
constexpr float kStatusHeight = 40;
/// At each side, for the HUD's map and rev counter.
constexpr float kRoomForHud = 246;

Label minutesLabel(int ticks) {
    const int seconds = std::max(0, ticks) / sim::kTicksPerSecond;
    return Label("{}:{:02}", seconds / 60, seconds % 60);
}

void drawPlayState(Canvas& canvas, gfx::Point centre, bool paused) {
    if (paused) {
        for (const float left : {-7.0F, 2.0F}) canvas.rect({centre.x + left, centre.y - 8, 5, 16}, kAccent);
    } else {
        canvas.triangle(centre + gfx::Point{-6, -9}, centre + gfx::Point{9, 0}, centre + gfx::Point{-6, 9}, kAccent);
    }
}

}  // namespace

void Timeline::follow(int car) {
    car_ = car;
    for (std::size_t bar = 0; bar < kBars; ++bar) {
        const double tick = (static_cast<double>(bar) + 0.5) / kBars * replay_.ticks;
        const replay::Tween tween = replay::tweenAt(replay_.cars[car].keyframes, replay_.ticks, tick);
        speeds_[bar] = static_cast<float>(tween.linear(replay::Keyframe::Speed));
    }
    const float greatest = std::max(1.0F, *std::max_element(speeds_.begin(), speeds_.end()));
    for (float& speed : speeds_) speed /= greatest;
    crashes_ = {};
    for (const replay::Knock& knock : replay_.knocks) {
        if (knock.car == car && knock.crash)
            crashes_[static_cast<std::size_t>(shareOf(knock.tick) * (kBars - 1))] = true;
    }
}

bool Timeline::holds(gfx::Point point) const {
    const gfx::Rect& area = traceInPixels_;
    return point.x >= area.left && point.x <= area.left + area.width && point.y >= area.top &&
           point.y <= area.top + area.height;
}

int Timeline::tickAt(float x) const {
    const double share = road::ramp(x, traceInPixels_.left, traceInPixels_.left + traceInPixels_.width);
    return static_cast<int>(share * replay_.ticks);
}

void Timeline::draw(gfx::DrawList& list, gfx::TextPainter& text, const State& state) {
    const float room = Canvas(list, text, list.bounds()).width() - 2 * kRoomForHud;
    Canvas canvas(list, text, list.bounds(), std::min(1.0F, room / kTimelineWidth));
    const gfx::Rect panel{(canvas.width() - kTimelineWidth) / 2,
                          canvas.height() - road::mix(kStatusHeight, kTimelineHeight, state.raised), kTimelineWidth,
                          kTimelineHeight};
    canvas.rect(panel, faded(kInk, 0.78F), faded(kInk, 0.94F));
    canvas.rect({panel.left, panel.top, panel.width, 2}, faded(kMuted, 0.3F));
    canvas.rect({panel.left, panel.top, panel.width * shareOf(state.tick), 2}, kAccent);

    const auto row = [&](float top, float height) {
        return gfx::Rect{panel.left + kTimelinePadding, panel.top + top, panel.width - 2 * kTimelinePadding, height};
    };
    const gfx::Rect trace = row(kStatusHeight + 8, 40);
    drawStatus(canvas, row(2, kStatusHeight - 2), state);
    drawTrace(canvas, trace, state.tick);
    drawHints(canvas, row(kTimelineHeight - 38, 36), state);
    const gfx::Point corner = canvas.toPixels({trace.left, trace.top});
    traceInPixels_ = {corner.x, corner.y, trace.width * canvas.scale(), trace.height * canvas.scale()};
}

void Timeline::drawStatus(Canvas& canvas, gfx::Rect row, const State& state) const {
    const float middle = row.top + row.height / 2;
    const float baseline = middle + 8;
    const int countdown = replay_.config.countdownTicks;
    drawPlayState(canvas, {row.left + 8, middle}, state.paused);
    float left = row.left + 28;
    left += canvas.text(minutesLabel(state.tick - countdown), {left, baseline}, {.size = 24, .outlined = false});
    left += canvas.text(Label(" / {}", minutesLabel(replay_.ticks - countdown).view()), {left, baseline},
                        {.size = 18, .color = kMuted, .outlined = false});
    if (state.speed != 1) {
        canvas.slab({left + 16, middle - 11, 74, 22}, kCool);
        canvas.text(Label("{}×", state.speed), {left + 53, middle + 6},
                    {.size = 18, .color = kInk, .align = gfx::Align::Centre, .outlined = false});
    }
    canvas.text("REPLAY", {row.left + row.width / 2, baseline},
                {.size = 22, .color = kAccent, .align = gfx::Align::Centre, .outlined = false});

    const modes::Entrant& driver = replay_.config.grid[car_];
    const float right = row.left + row.width;
    const float width = canvas.text(driver.name, {right, baseline},
                                    {.size = 22, .align = gfx::Align::Right, .outlined = false, .maxWidth = 240});
    canvas.disc({right - width - 16, middle}, 8, gfx::kWhite);
    canvas.disc({right - width - 16, middle}, 6, gfx::rgb(driver.paint));
}

void Timeline::drawTrace(Canvas& canvas, gfx::Rect area, int tick) const {
    const float pitch = area.width / kBars;
    const float bottom = area.top + area.height;
    const float head = area.left + area.width * shareOf(tick);
    for (std::size_t bar = 0; bar < kBars; ++bar) {
        const float left = area.left + pitch * static_cast<float>(bar);
        // Squared, as a race is spent near top speed and the corners should show.
        const float height = road::mix(2.0F, area.height, speeds_[bar] * speeds_[bar]);
        const bool played = left + pitch / 2 <= head;
        canvas.rect({left, bottom - height, pitch * 0.64F, height}, played ? kAccent : faded(kMuted, 0.5F),
                    played ? kHot : faded(kMuted, 0.2F));
        if (crashes_[bar]) drawArrow(canvas, {left + pitch / 2, area.top}, {0, 6}, kHot);
    }
    drawMarks(canvas, area);
    canvas.rect({head - 1.5F, area.top - 4, 3, area.height + 6}, gfx::kWhite);
    canvas.disc({head, area.top - 3}, 5, gfx::kWhite);
}

void Timeline::drawMarks(Canvas& canvas, gfx::Rect area) const {
    for (const replay::Lap& lap : replay_.cars[car_].laps) {
        const float x =
            area.left + area.width * shareOf(replay_.config.countdownTicks + lap.end * sim::kTicksPerSecond);
        canvas.rect({x - 3, area.top - 4, 6, area.height + 6}, kInk);
        canvas.rect({x - 1, area.top - 4, 2, area.height + 6}, kCool);
    }
}

void Timeline::drawHints(Canvas& canvas, gfx::Rect row, const State& state) const {
    const auto& label = state.label;
    const std::string_view accept = state.tick == replay_.ticks ? "Again" : state.paused ? "Play" : "Pause";
    const std::array<KeyHint, 7> hints{
        {{label("Space", input::kPadA), accept},
         {kLeftRightKeys, state.paused ? "Step" : "Seek"},
         {kUpDownKeys, "Speed"},
         {label("Q", input::kPadLeftBumper) + " " + label("E", input::kPadRightBumper), "Car"},
         {label("C", input::kPadRightStick), "View"},
         {label("H", input::kPadY), "Hide"},
         {label("Esc", input::kPadB), "Leave"}}};
    constexpr float kActionRoom = 62;
    const float middle = row.top + row.height / 2;
    float left = row.left;
    for (const KeyHint& hint : hints) {
        left += drawKeyCap(canvas, {left, middle}, hint.key);
        canvas.text(hint.action, {left + 7, middle + 6},
                    {.size = 17, .color = kMuted, .face = gfx::Face::Body, .outlined = false});
        left += kActionRoom;
    }
}

}  // namespace hairpin::ui
