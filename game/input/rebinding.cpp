#include "game/input/rebinding.hpp"

namespace hairpin::input {
namespace {

bool isSeat(Device device) {
    return device != Device::Solo && device != Device::Pad;
}

auto& keyAt(auto& bindings, BindingPlace place) {
    auto& set = isSeat(place.device) ? bindings.split.at(static_cast<std::size_t>(place.device) - 1) : bindings.solo;
    return set[place.action].at(place.index);
}

PadControl& padControlAt(Bindings& bindings, BindingPlace place) {
    return bindings.layoutToChange(place.pad)[place.action].at(place.index);
}

std::vector<BindingPlace> placesOf(Device device) {
    std::vector<BindingPlace> places;
    for (int action = 0; action < actionCountOf(device); ++action) {
        for (int index = 0; index < kControlsPerAction; ++index)
            places.push_back({device, static_cast<Action>(action), index});
    }
    return places;
}

/// Those that are in use at the same time as the device's own.
std::vector<BindingPlace> placesSharingWith(Device device) {
    if (!isSeat(device)) return placesOf(device);
    std::vector<BindingPlace> places;
    for (const Device seat : {Device::Seat1, Device::Seat2, Device::Seat3, Device::Seat4}) {
        for (const BindingPlace place : placesOf(seat)) places.push_back(place);
    }
    return places;
}

bool clash(Key a, Key b) {
    return a == b && a != Key::Unknown;
}
bool clash(const PadControl& a, const PadControl& b) {
    return a.overlaps(b);
}

bool canPause(const Bindings& bindings, BindingPlace place) {
    return !labelAt(bindings, {place.device, Action::Pause, 0, place.pad}).empty() ||
           !labelAt(bindings, {place.device, Action::Pause, 1, place.pad}).empty();
}

template <typename Control, typename At>
RebindResult swapIn(Bindings& bindings, BindingPlace place, Control control, At at) {
    Bindings changed = bindings;
    RebindResult result;
    const Control replaced = std::exchange(at(changed, place), control);
    for (BindingPlace other : placesSharingWith(place.device)) {
        other.pad = place.pad;
        if (other == place || !clash(at(changed, other), control)) continue;
        at(changed, other) = replaced;
        result.displaced = other;
    }
    if (canPause(bindings, place) && !canPause(changed, place)) return {.refused = true};
    bindings = changed;
    return result;
}

}  // namespace

int actionCountOf(Device device) {
    return isSeat(device) ? kDrivingActionCount : kActionCount;
}

std::string labelAt(const Bindings& bindings, BindingPlace place) {
    if (place.device == Device::Pad)
        return padControlLabel(bindings.layoutOf(place.pad)[place.action].at(place.index), labelsOf(place.pad));
    return std::string(keyName(keyAt(bindings, place)));
}

RebindResult rebind(Bindings& bindings, BindingPlace place, Key key) {
    return swapIn(bindings, place, key, keyAt<Bindings>);
}

RebindResult rebind(Bindings& bindings, BindingPlace place, PadControl control) {
    return swapIn(bindings, place, control, padControlAt);
}

RebindResult clear(Bindings& bindings, BindingPlace place) {
    return place.device == Device::Pad ? rebind(bindings, place, PadControl{}) : rebind(bindings, place, Key::Unknown);
}

void giveUpTakenControls(Bindings& bindings, Device device, Action action) {
    for (int index = 0; index < kControlsPerAction; ++index) {
        const BindingPlace place{device, action, index};
        for (const BindingPlace other : placesSharingWith(device)) {
            const bool taken = device == Device::Pad
                                   ? clash(padControlAt(bindings, other), padControlAt(bindings, place))
                                   : clash(keyAt(bindings, other), keyAt(bindings, place));
            if (taken && other != place) clear(bindings, place);
        }
    }
}

void resetToDefaults(Bindings& bindings, Device device, const PadModel* pad) {
    Bindings defaults;
    defaults.fitTo(bindings.movement);
    if (device == Device::Pad) {
        bindings.layoutToChange(pad) = defaults.pad;
    } else if (device == Device::Solo) {
        bindings.solo = defaults.solo;
    } else {
        for (const BindingPlace place : placesOf(device)) rebind(bindings, place, keyAt(defaults, place));
    }
}

}  // namespace hairpin::input
