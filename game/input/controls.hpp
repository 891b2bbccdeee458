#pragma once

#include <array>
#include <bitset>
#include <optional>

#include "game/input/bindings.hpp"
#include "game/sim/input.hpp"

namespace hairpin::input {

/// Turns events into the drivers' inputs. Events are used instead of polling, which misses quick taps.
/// With one seat, the solo keys and every pad drive it. With more, each has its own keys and the pad of its number.
class Controls {
public:
    /// The bindings are kept by reference, so that a change to them counts at once.
    Controls(const Bindings& bindings, int seats);
    Controls(Bindings&&, int) = delete;

    void handle(const Event& event);
    /// The seat's input for the next tick. What was pressed and released since its last one still counts in it.
    sim::Input take(int seat);
    /// By anyone.
    bool held(Action action) const;
    /// For one seat. The keys of an action that concerns the whole race count for every seat.
    bool held(Action action, int seat) const;
    /// The action that the event begins. Ask before handing the event to `handle`.
    std::optional<Action> pressed(const Event& event) const;

private:
    using Amounts = Layout<float>;

    bool worksAction(Key key, Action action, int seat) const;
    float amount(Action action, int seat) const;
    void handleKey(const Event& event);
    void handlePad(const Event& event);
    bool seated(int pad) const { return pad >= 0 && pad < (seats_ == 1 ? kPadCount : seats_); }
    int seatOf(int pad) const { return seats_ == 1 ? 0 : pad; }

    const Bindings* bindings_;
    int seats_;
    std::bitset<kKeyCount> keys_;
    std::array<Amounts, kPadCount> pads_{};
    std::array<std::bitset<kActionCount>, kSeatCount> tapped_;
};

}  // namespace hairpin::input
