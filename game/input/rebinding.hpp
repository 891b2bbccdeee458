#pragma once

#include <optional>

#include "game/input/bindings.hpp"

namespace hairpin::input {

/// One of the sets in Bindings.
enum class Device : std::uint8_t { Solo, Seat1, Seat2, Seat3, Seat4, Pad };

/// Where one key or pad control is kept.
struct BindingPlace {
    Device device = Device::Solo;
    Action action = Action::Left;
    int index = 0;
    const PadModel* pad = nullptr;  ///< which one, or null for any

    friend bool operator==(BindingPlace, BindingPlace) = default;
};

struct RebindResult {
    bool refused = false;                   ///< nothing changed, because it would have left no way to pause and quit
    std::optional<BindingPlace> displaced;  ///< had the control before, and now has what it replaced, if anything
};

int actionCountOf(Device device);
/// What is bound there, for the screen; empty for nothing.
std::string labelAt(const Bindings& bindings, BindingPlace place);

/// A key works one action in solo play, and one action of one seat in split screen. Key::Unknown clears the place.
RebindResult rebind(Bindings& bindings, BindingPlace place, Key key);
RebindResult rebind(Bindings& bindings, BindingPlace place, PadControl control);
RebindResult clear(Bindings& bindings, BindingPlace place);
/// Takes from an action whatever also works another action of that device.
void giveUpTakenControls(Bindings& bindings, Device device, Action action);
/// A seat takes its default keys back from any other seat that has them now.
void resetToDefaults(Bindings& bindings, Device device, const PadModel* pad = nullptr);

}  // namespace hairpin::input
