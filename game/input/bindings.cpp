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

constexpr std::string_view kMovementSlot = "wasd";

/// In the order of Action.
KeySet keySetOf(std::initializer_list<std::initializer_list<Key>> actions) {
    KeySet set{};
    set.places.fill({Key::Unknown, Key::Unknown});
    std::size_t action = 0;
    for (const auto& keys : actions) std::copy(keys.begin(), keys.end(), set.places.at(action++).begin());
    return set;
}

PadLayout makeDefaultPadLayout() {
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
    for (auto& [id, layout] : bindings.ownPads) visitLayout("pad_" + id + "_", layout, kActionCount);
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

/// From a slot such as "pad_054c09cc_pause".
std::optional<std::string> padIdIn(std::string_view slot) {
    constexpr std::string_view kPrefix = "pad_";
    constexpr std::size_t kDigits = 8;
    if (!slot.starts_with(kPrefix) ||
        slot.find_first_not_of("0123456789abcdef", kPrefix.size()) != kPrefix.size() + kDigits)
        return std::nullopt;
    return std::string(slot.substr(kPrefix.size(), kDigits));
}

bool areFourKeys(const MovementKeys& keys) {
    return std::ranges::all_of(keys,
                               [&](Key key) { return key != Key::Unknown && std::ranges::count(keys, key) == 1; });
}

bool drivesWith(const KeySet& set, const MovementKeys& keys) {
    constexpr std::array kActions{Action::Throttle, Action::Left, Action::Brake, Action::Right};
    return std::ranges::equal(kActions, keys,
                              [&](Action action, Key key) { return std::ranges::count(set[action], key) > 0; });
}

/// Whatever had one of the new keys gets one of those that fall free.
void moveKeys(KeySet& set, const MovementKeys& from, const MovementKeys& to) {
    const auto across = [](Key key, const MovementKeys& these, const MovementKeys& those) {
        const auto found = std::ranges::find(these, key) - these.begin();
        return found < std::ssize(these) ? std::optional(those[found]) : std::nullopt;
    };
    for (KeySet::Places& places : set.places) {
        for (Key& key : places) {
            if (const std::optional<Key> moved = across(key, from, to)) {
                key = *moved;
            } else {
                while (const std::optional<Key> freed = across(key, to, from)) key = *freed;
            }
        }
    }
}

}  // namespace

Key placeOf(Key label, const MovementKeys& keyboard) {
    if (!areFourKeys(keyboard)) return label;
    const auto found = std::ranges::find(keyboard, label) - keyboard.begin();
    return found < std::ssize(keyboard) ? kWasd[found] : std::ranges::count(kWasd, label) > 0 ? Key::Unknown : label;
}

const PadLayout& defaultPadLayout() {
    static const PadLayout kLayout = makeDefaultPadLayout();
    return kLayout;
}

const PadLayout& Bindings::layoutOf(const PadModel* model) const {
    if (model == nullptr) return pad;
    if (const auto own = ownPads.find(model->id); own != ownPads.end()) return own->second;
    const auto usual = [](const PadLayout::Places& places) { return std::ranges::all_of(places, isOnUsualPad); };
    // One that was made for a wheel would leave a pad without a throttle.
    return model->recognised() && !std::ranges::all_of(pad.places, usual) ? defaultPadLayout() : pad;
}

PadLayout& Bindings::layoutToChange(const PadModel* model) {
    return model != nullptr ? ownPads.try_emplace(model->id, layoutOf(model)).first->second : pad;
}

void Bindings::fitTo(const MovementKeys& keyboard) {
    if (!areFourKeys(keyboard)) return;
    if (drivesWith(solo, movement)) moveKeys(solo, movement, keyboard);
    if (drivesWith(split.front(), movement)) {
        for (KeySet& seat : split) moveKeys(seat, movement, keyboard);
    }
    movement = keyboard;
}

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
    std::vector<std::string>& names = slots.emplace_back(kMovementSlot, movement.size()).second;
    std::ranges::transform(movement, names.begin(), keyName);
    return slots;
}

bool Bindings::setFromNames(std::string_view slot, const std::vector<std::string>& names) {
    Bindings changed = *this;
    bool set = false;
    if (slot == kMovementSlot && names.size() == movement.size()) {
        std::ranges::transform(names, changed.movement.begin(),
                               [](const std::string& name) { return keyNamed(name).value_or(Key::Unknown); });
        set = areFourKeys(changed.movement);
    }
    if (const std::optional<std::string> id = padIdIn(slot)) changed.ownPads.try_emplace(*id, defaultPadLayout());
    forEachSlot(changed, [&](const std::string& each, auto& places) {
        if (each == slot) set = readPlaces(places, names);
    });
    if (set) *this = std::move(changed);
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
