#include "game/draw/utf8.hpp"

#include <array>
#include <bit>

namespace hairpin::draw {

char32_t takeCharacter(std::string_view& utf8) {
    constexpr std::array<char32_t, 5> kLowestOfLength{0, 0, 0x80, 0x800, 0x10000};
    const auto lead = static_cast<unsigned char>(utf8.front());
    utf8.remove_prefix(1);
    const int length = std::countl_one(lead);
    if (length == 0) return lead;
    if (length == 1 || length > 4) return kReplacementCharacter;

    char32_t character = lead & (0x7fU >> length);
    for (int i = 1; i < length; ++i) {
        if (utf8.empty() || std::countl_one(static_cast<unsigned char>(utf8.front())) != 1) {
            return kReplacementCharacter;
        }
        character = character << 6U | (static_cast<unsigned char>(utf8.front()) & 0x3fU);
        utf8.remove_prefix(1);
    }
    const bool surrogate = character >= 0xd800 && character <= 0xdfff;
    return character < kLowestOfLength[length] || character > 0x10ffff || surrogate ? kReplacementCharacter : character;
}

}  // namespace hairpin::draw
