#pragma once

#include "road/text/strings.hpp"

namespace hairpin::road {

/// positionAt for many offsets in one text. Asked in rising order, all of them together cost one pass.
class PositionFinder {
public:
    explicit PositionFinder(std::string_view utf8) : text_(utf8) {}

    SourcePosition at(std::size_t offset) {
        if (offset < offset_) *this = PositionFinder(text_);
        for (; offset_ < offset && offset_ < text_.size(); ++offset_) {
            if (text_[offset_] == '\n') {
                position_ = {position_.line + 1, 1};
            } else if (startsCharacter(text_[offset_])) {
                ++position_.column;
            }
        }
        return position_;
    }

private:
    std::string_view text_;
    std::size_t offset_ = 0;
    SourcePosition position_;
};

}  // namespace hairpin::road
