#include "game/input/restart_hold.hpp"

namespace hairpin::input {

void RestartHold::handle(const Event& event, const Bindings& bindings) {
    if (event.kind == EventKind::FocusLost || event.kind == EventKind::PadDisconnected) press_.reset();
    if (press_ && press_->pad != event.pad) return;
    for (const PadControl& control : bindings.layoutOf(event.model)[Action::Restart]) {
        const std::optional<float> amount = control.amount(event);
        if (!amount) continue;
        if (*amount < 0.5F) {
            press_.reset();
        } else if (!press_) {
            press_ = Event{.kind = EventKind::PadRestart, .pad = event.pad, .model = event.model};
            held_ = 0;
        }
    }
}

std::optional<Event> RestartHold::update(double seconds) {
    const bool waiting = held_ < kSeconds;
    held_ += seconds;
    return waiting && held_ >= kSeconds ? press_ : std::nullopt;
}

}  // namespace hairpin::input
