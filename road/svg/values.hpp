#pragma once

#include <stdexcept>
#include <string_view>

#include "road/math/affine.hpp"

/// The small languages of SVG's attributes.
namespace hairpin::road::svg {

/// Bad input. Whoever knows which element was being read adds the position.
class Malformed : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// No number in a file, and no coordinate after its transforms, may be larger.
inline constexpr double kLargestNumber = 1e6;

/// Reads numbers and words that are set apart by spaces or commas, or by nothing where that is clear.
class Scanner {
public:
    explicit Scanner(std::string_view text) : rest_(text) {}

    bool atEnd();
    bool atNumber();
    /// Skips the word if it is next.
    bool take(std::string_view word);
    char letter();
    double number();
    Vec2 point();
    /// An arc's 0 or 1, which needs no space after it.
    bool flag();
    [[noreturn]] void expected(std::string_view what);

private:
    std::string_view rest_;
};

/// A number, with or without `px`.
double parseLength(std::string_view text);
/// A number or a percentage.
double parseShare(std::string_view text);
Affine parseTransform(std::string_view text);

}  // namespace hairpin::road::svg
