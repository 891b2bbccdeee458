#pragma once

#include <memory>
#include "game/gfx/font.hpp"

namespace hairpin::gfx {

/// The typefaces installed on this computer, for what the game's own lack. Making one reads the system's list of them.
class SystemFonts {
public:
    SystemFonts();
    ~SystemFonts();

    /// The best bold sans-serif that has the character, or null. It lasts as long as this does.
    Font* find(char32_t character);

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace hairpin::gfx
