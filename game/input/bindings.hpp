#pragma once

#include <array>
#include <string>
#include <utility>
#include <vector>

#include <map>
#include "game/input/key_names.hpp"
#include "game/input/pad_control.hpp"

namespace hairpin::input {

enum class Action : std::uint8_t {
    Left,
    Right,
    Throttle,
    Brake,
    Slide,
    Boost,
    Rewind,
    Camera,
    LookBack,
    Restart,
    Pause,
    Radio
};

inline constexpr int kActionCount = 12;
/// The first actions, which work one car. The others concern the whole race.
inline constexpr int kDrivingActionCount = 6;
inline constexpr int kSeatCount = 4;
inline constexpr int kControlsPerAction = 2;

/// What works each action. An empty place holds Key::Unknown, or a PadControl of no kind.
template <typename Control>
struct Layout {
    using Places = std::array<Control, kControlsPerAction>;
    std::array<Places, kActionCount> places;

    Places& operator[](Action action) { return places[static_cast<std::size_t>(action)]; }
    const Places& operator[](Action action) const { return places[static_cast<std::size_t>(action)]; }
    friend bool operator==(const Layout&, const Layout&) = default;
};
using KeySet = Layout<Key>;
using PadLayout = Layout<PadControl>;

/// The labels of the keys that are where an American keyboard has W, A, S and D.
using MovementKeys = std::array<Key, 4>;
inline constexpr MovementKeys kWasd{Key::W, Key::A, Key::S, Key::D};

/// For Event::place.
Key placeOf(Key label, const MovementKeys& keyboard);

/// The player's choice of keys and pad controls. A new one holds the defaults.
struct Bindings {
    Bindings();

    KeySet solo{};
    /// Driving actions only: in split screen the others stay on those of their solo keys that no seat uses.
    std::array<KeySet, kSeatCount> split{};
    PadLayout pad{};                                        ///< for pads without one of their own
    std::map<std::string, PadLayout, std::less<>> ownPads;  ///< by PadModel::id
    MovementKeys movement = kWasd;                          ///< of the keyboard that these were last fitted to

    /// Null stands for any pad.
    const PadLayout& layoutOf(const PadModel* model) const;
    /// Gives the model a layout of its own, if it has none.
    PadLayout& layoutToChange(const PadModel* model);
    /// Moves W, A, S and D to the keys that have those places on this keyboard, unless the player has chosen others.
    void fitTo(const MovementKeys& keyboard);

    /// Every slot ("solo_left", "seat2_boost", "pad_pause", "pad_054c09cc_pause") with the names of what is bound to
    /// it.
    std::vector<std::pair<std::string, std::vector<std::string>>> toNames() const;
    /// False, with nothing changed, for an unknown slot or name, or for too many names.
    bool setFromNames(std::string_view slot, const std::vector<std::string>& names);

    /// The keys that work an action for one of so many seats.
    KeySet::Places keys(Action action, int seat, int seats) const;
    /// The same for a hint on screen, such as "Up / W".
    std::string describe(Action action, int seat, int seats) const;

    friend bool operator==(const Bindings&, const Bindings&) = default;
};

const PadLayout& defaultPadLayout();

/// For the screen, such as "Steer left".
std::string_view actionLabel(Action action);

}  // namespace hairpin::input
