#pragma once

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <string_view>

namespace hairpin::ui {

/// A short formatted text that lives on the stack, so that drawing a frame allocates nothing.
class Label {
public:
    Label() = default;
    template <typename... Values>
    explicit Label(fmt::format_string<Values...> format, Values&&... values)
        : size_(std::min(kCapacity,
                         fmt::format_to_n(text_.data(), kCapacity, format, std::forward<Values>(values)...).size)) {}

    std::string_view view() const { return {text_.data(), size_}; }
    operator std::string_view() const { return view(); }

private:
    static constexpr std::size_t kCapacity = 96;
    std::array<char, kCapacity> text_{};
    std::size_t size_ = 0;
};

/// 1:23.456
inline Label clockLabel(double seconds) {
    const long long millis = std::llround(std::max(seconds, 0.0) * 1000);
    return Label("{}:{:02}.{:03}", millis / 60000, millis / 1000 % 60, millis % 1000);
}

/// +0.123 or −0.123
inline Label gapLabel(double seconds) {
    return Label("{}{:.3f}", seconds < 0 ? "−" : "+", std::abs(seconds));
}

/// st, nd, rd or th
inline std::string_view ordinalSuffix(int number) {
    constexpr std::array<std::string_view, 4> kSuffixes{"th", "st", "nd", "rd"};
    return number % 10 > 3 || number % 100 / 10 == 1 ? kSuffixes[0] : kSuffixes[number % 10];
}

}  // namespace hairpin::ui
