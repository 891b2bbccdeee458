#include "road/svg/values.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

namespace hairpin::road::svg {
namespace {

constexpr std::size_t kQuotedLength = 24;

Affine readTransformStep(Scanner& in) {
    const auto opens = [&](std::string_view name) {
        if (!in.take(name)) return false;
        if (!in.take("(")) in.expected("'('");
        return true;
    };
    if (opens("translate")) return Affine::translation({in.number(), in.atNumber() ? in.number() : 0});
    if (opens("matrix")) return {in.point(), in.point(), in.point()};
    if (opens("skewX")) return Affine::skew(in.number(), 0);
    if (opens("skewY")) return Affine::skew(0, in.number());
    if (opens("scale")) {
        const double width = in.number();
        return Affine::scaling(width, in.atNumber() ? in.number() : width);
    }
    if (!opens("rotate")) in.expected("translate, scale, rotate, skewX, skewY or matrix");
    const Affine turn = Affine::rotation(in.number());
    const Vec2 pivot = in.atNumber() ? in.point() : Vec2{};
    return Affine::translation(pivot) * turn * Affine::translation(pivot * -1);
}

}  // namespace

bool Scanner::atEnd() {
    rest_.remove_prefix(std::min(rest_.find_first_not_of(" \t\r\n,"), rest_.size()));
    return rest_.empty();
}

bool Scanner::atNumber() {
    return !atEnd() && std::string_view("0123456789+-.").find(rest_.front()) != std::string_view::npos;
}

bool Scanner::take(std::string_view word) {
    if (atEnd() || !rest_.starts_with(word)) return false;
    rest_.remove_prefix(word.size());
    return true;
}

char Scanner::letter() {
    if (atEnd()) expected("a letter");
    const char first = rest_.front();
    rest_.remove_prefix(1);
    return first;
}

double Scanner::number() {
    if (!atNumber()) expected("a number");
    if (rest_.front() == '+') rest_.remove_prefix(1);
    double value = 0;
    const auto [end, problem] = std::from_chars(rest_.data(), rest_.data() + rest_.size(), value);
    if (problem != std::errc{} || !(std::abs(value) <= kLargestNumber)) expected("a number no larger than a million");
    rest_.remove_prefix(end - rest_.data());
    return value;
}

Vec2 Scanner::point() {
    return {number(), number()};
}

bool Scanner::flag() {
    if (take("1")) return true;
    if (!take("0")) expected("0 or 1");
    return false;
}

void Scanner::expected(std::string_view what) {
    if (atEnd()) throw Malformed(fmt::format("expected {} at the end", what));
    // Stopping at the first byte outside ASCII avoids cutting a character in half.
    std::string_view quoted = rest_.substr(0, kQuotedLength);
    quoted = {quoted.begin(),
              std::find_if(quoted.begin(), quoted.end(), [](unsigned char byte) { return byte > '~'; })};
    throw Malformed(fmt::format("expected {} at '{}'", what, quoted));
}

double parseLength(std::string_view text) {
    Scanner in(text);
    const double value = in.number();
    in.take("px");
    if (!in.atEnd()) in.expected("one number, with no unit but px,");
    return value;
}

double parseShare(std::string_view text) {
    return text.ends_with('%') ? parseLength(text.substr(0, text.size() - 1)) / 100 : parseLength(text);
}

Affine parseTransform(std::string_view text) {
    Affine transform;
    if (text == "none") return transform;
    for (Scanner in(text); !in.atEnd();) {
        transform = transform * readTransformStep(in);
        if (!in.take(")")) in.expected("')'");
    }
    return transform;
}

}  // namespace hairpin::road::svg
