#include "game/input/controls.hpp"

namespace hairpin::input {

void Controls::handle(const Event& event) {
    const auto key = static_cast<std::size_t>(event.key);
    if (event.kind == EventKind::KeyDown) held_[key] = tapped_[key] = true;
    if (event.kind == EventKind::KeyUp) held_[key] = false;
    // The release of a key goes to whichever window has the focus by then.
    if (event.kind == EventKind::FocusLost) held_ = tapped_ = {};
}

sim::Input Controls::take() {
    const std::bitset<kKeyCount> down = held_ | tapped_;
    tapped_.reset();
    const auto either = [&](Key a, Key b) {
        return down[static_cast<std::size_t>(a)] || down[static_cast<std::size_t>(b)] ? 1.0 : 0.0;
    };
    return sim::Input({.steer = either(Key::Right, Key::D) - either(Key::Left, Key::A),
                       .throttle = either(Key::Up, Key::W),
                       .brake = either(Key::Down, Key::S),
                       .slide = either(Key::LeftShift, Key::RightShift) > 0,
                       .boost = either(Key::Space, Key::Space) > 0});
}

}  // namespace hairpin::input
