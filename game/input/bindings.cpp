#include "game/input/bindings.hpp"

#include <algorithm>

namespace hairpin::input {
namespace {

constexpr std::array<std::string_view, kActionCount> kActionNames{"left",      "right",   "throttle", "brake",
                                                                  "slide",     "boost",   "rewind",   "camera",
                                                                  "look_back", "restart", "pause",    "radio"};
constexpr std::array<std::string_view, kActionCount> kActionLabels{"Steer left", "Steer right", "Accelerate", "Brake",
                                                                   "Slide",      "Boost",       "Rewind",     "Camera",
                                                                   "Look back",  "Restart",     "Pause",      "Radio"};

/// In the order of Action.
KeySet keySetOf(std::initializer_list<std::initializer_list<Key>> actions) {
    KeySet set{};
    set.places.fill({Key::Unknown, Key::Unknown});
    std::size_t action = 0;
    for (const auto& keys : actions) std::copy(keys.begin(), keys.end(), set.places.at(action++).begin());
    return set;
}

PadLayout defaultPadLayout() {
    using Pad = PadControl;
    PadLayout layout{};
    layout[Action::Left] = {Pad::halfAxis(Axis::X, -1), Pad::halfAxis(Axis::HatX, -1)};
    layout[Action::Right] = {Pad::halfAxis(Axis::X, 1), Pad::halfAxis(Axis::HatX, 1)};
    layout[Action::Throttle] = {Pad::trigger(Axis::R), Pad::button(kPadA)};
    layout[Action::Brake] = {Pad::trigger(Axis::Z), Pad::button(kPadB)};
    layout[Action::Slide] = {Pad::button(kPadX), Pad::button(kPadRightBumper)};
    layout[Action::Boost] = {Pad::button(kPadY)};
    layout[Action::Rewind] = {Pad::button(kPadLeftBumper)};
    layout[Action::Camera] = {Pad::button(kPadRightStick)};
    layout[Action::LookBack] = {Pad::button(kPadLeftStick), Pad::halfAxis(Axis::V, 1)};
    layout[Action::Restart] = {Pad::button(kPadBack)};
    layout[Action::Pause] = {Pad::button(kPadStart)};
    layout[Action::Radio] = {Pad::halfAxis(Axis::V, -1)};
    return layout;
}

/// Calls `visit(slot's name, its places)` for every slot.
template <typename SomeBindings, typename Visit>
void forEachSlot(SomeBindings& bindings, const Visit& visit) {
    const auto visitLayout = [&](const std::string& prefix, auto& layout, int actions) {
        for (int action = 0; action < actions; ++action)
            visit(prefix + std::string(kActionNames[action]), layout.places[action]);
    };
    visitLayout("solo_", bindings.solo, kActionCount);
    for (int seat = 0; seat < kSeatCount; ++seat) {
        visitLayout("seat" + std::to_string(seat + 1) + "_", bindings.split[seat], kDrivingActionCount);
    }
    visitLayout("pad_", bindings.pad, kActionCount);
}

std::string storedName(Key key) {
    return std::string(keyName(key));
}
std::string storedName(const PadControl& control) {
    return padControlName(control);
}

template <typename Places, typename Lookup>
bool readPlaces(Places& places, const std::vector<std::string>& names, Places empty, Lookup named) {
    if (names.size() > empty.size()) return false;
    for (std::size_t place = 0; place < names.size(); ++place) {
        const auto control = named(names[place]);
        if (!control) return false;
        empty[place] = *control;
    }
    places = empty;
    return true;
}

bool readPlaces(KeySet::Places& places, const std::vector<std::string>& names) {
    return readPlaces(places, names, {Key::Unknown, Key::Unknown}, keyNamed);
}

bool readPlaces(PadLayout::Places& places, const std::vector<std::string>& names) {
    return readPlaces(places, names, {}, padControlNamed);
}

std::string eitherOf(std::string_view first, std::string_view second) {
    if (first.empty() && second.empty()) return "(none)";
    return std::string(first).append(first.empty() || second.empty() ? "" : " / ").append(second);
}

bool usesKey(const KeySet& set, Key key) {
    return std::any_of(set.places.begin(), set.places.end(),
                       [&](const auto& keys) { return keys[0] == key || keys[1] == key; });
}

}  // namespace

Bindings::Bindings() : pad(defaultPadLayout()) {
    using enum Key;
    solo = keySetOf({{Left, A},
                     {Right, D},
                     {Up, W},
                     {Down, S},
                     {LeftShift, X},
                     {Space},
                     {Backspace},
                     {C},
                     {V},
                     {R},
                     {Escape, P},
                     {M}});
    split = {keySetOf({{A}, {D}, {W}, {S}, {LeftShift}, {Space}}),
             keySetOf({{Left}, {Right}, {Up}, {Down}, {RightShift}, {Slash, RightControl}}),
             keySetOf({{J}, {L}, {I}, {K}, {H}, {U}}), keySetOf({{Pad4}, {Pad6}, {Pad8}, {Pad5}, {Pad0}, {Pad9}})};
}

std::vector<std::pair<std::string, std::vector<std::string>>> Bindings::toNames() const {
    std::vector<std::pair<std::string, std::vector<std::string>>> slots;
    forEachSlot(*this, [&](const std::string& slot, const auto& places) {
        std::vector<std::string> names{storedName(places[0]), storedName(places[1])};
        std::erase(names, "");
        slots.emplace_back(slot, std::move(names));
    });
    return slots;
}

bool Bindings::setFromNames(std::string_view slot, const std::vector<std::string>& names) {
    bool set = false;
    forEachSlot(*this, [&](const std::string& each, auto& places) {
        if (each == slot) set = readPlaces(places, names);
    });
    return set;
}

KeySet::Places Bindings::keys(Action action, int seat, int seats) const {
    if (seats <= 1) return solo[action];
    if (static_cast<int>(action) < kDrivingActionCount) return split.at(seat)[action];
    KeySet::Places shared = solo[action];
    for (Key& key : shared) {
        const auto drivesWithIt = [&](const KeySet& set) { return usesKey(set, key); };
        if (std::any_of(split.begin(), split.begin() + std::min(seats, kSeatCount), drivesWithIt)) key = Key::Unknown;
    }
    return shared;
}

std::string Bindings::describe(Action action, int seat, int seats) const {
    const KeySet::Places places = keys(action, seat, seats);
    return eitherOf(keyName(places[0]), keyName(places[1]));
}

std::string_view actionLabel(Action action) {
    return kActionLabels.at(static_cast<std::size_t>(action));
}

}  // namespace hairpin::input
