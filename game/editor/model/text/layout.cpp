#include "game/editor/model/text/layout.hpp"

#include <algorithm>

namespace hairpin::editor::model {
namespace {

class Scanner {
public:
    explicit Scanner(std::string_view text) : text_(text) {}

    std::vector<TextBlock> blocks() {
        std::vector<TextBlock> blocks(1);
        while (skipFiller()) {
            if (next() == '[') {
                blocks.push_back(header(blocks.back().lines.end));
            } else {
                blocks.back().items.push_back(item(true));
            }
            at_ = blocks.back().lines.end = startOfNextLine(text_, at_);
        }
        return blocks;
    }

private:
    char next() const { return at_ < text_.size() ? text_[at_] : '\0'; }
    bool nextIsOneOf(std::string_view characters) const { return characters.find(next()) != std::string_view::npos; }

    /// False at the end of the text.
    bool skipFiller() {
        while (nextIsOneOf(" \t\r\n,#")) at_ = next() == '#' ? startOfNextLine(text_, at_) : at_ + 1;
        return at_ < text_.size();
    }

    void skipString() {
        const char quote = next();
        const std::string triple(3, quote);
        const std::string_view mark = text_.compare(at_, 3, triple) == 0 ? triple : std::string_view(&quote, 1);
        at_ += mark.size();
        while (at_ < text_.size() && text_.compare(at_, mark.size(), mark) != 0) {
            at_ += quote == '"' && next() == '\\' ? 2 : 1;
        }
        at_ = std::min(at_ + mark.size(), text_.size());
        while (mark.size() > 1 && next() == quote) ++at_;  // a long string may end in quotes of its own
    }

    /// Goes past the character that ends the key.
    std::string key(char ending) {
        std::string name;
        while (at_ < text_.size() && next() != ending) {
            const std::size_t start = at_;
            if (nextIsOneOf("\"'")) {
                skipString();
                name += text_.substr(start + 1, at_ - start - 2);
            } else {
                if (!nextIsOneOf(" \t[")) name += next();
                ++at_;
            }
        }
        ++at_;
        return name;
    }

    TextBlock header(std::size_t previousEnd) {
        TextBlock block{.listEntry = text_.compare(at_, 2, "[[") == 0,
                        .lines = {startOfCommentsAbove(text_, at_, previousEnd), 0}};
        block.header = key(']');
        return block;
    }

    // NOLINTNEXTLINE(misc-no-recursion): the parser has refused text that is nested deeply
    Item item(bool keyed) {
        Item found{.whole = {at_, 0}};
        if (keyed) found.key = key('=');
        skipFiller();
        found.value.begin = at_;
        if (nextIsOneOf("[{")) {
            const bool table = text_[at_++] == '{';
            while (skipFiller() && !nextIsOneOf("]}")) found.items.push_back(item(table));
            ++at_;
        } else if (nextIsOneOf("\"'")) {
            skipString();
        } else {
            const std::size_t stop = text_.find_first_of(",]}#\r\n", at_ + 1);
            at_ = std::max(text_.find_last_not_of(kBlanks, stop - 1), at_) + 1;
        }
        at_ = found.whole.end = found.value.end = std::min(at_, text_.size());
        return found;
    }

    std::string_view text_;
    std::size_t at_ = 0;
};

/// For the start of any line but the first.
std::size_t startOfPreviousLine(std::string_view text, std::size_t at) {
    return startOfLine(text, at - (text.substr(0, at).ends_with("\r\n") ? 2 : 1));
}

/// Goes up from the start of a line for as long as the line above begins with one of the characters.
std::size_t climbLines(std::string_view text, std::size_t at, std::size_t limit, std::string_view leads) {
    while (at > limit) {
        const std::size_t above = startOfPreviousLine(text, at);
        if (leads.find(text[text.find_first_not_of(kBlanks, above)]) == std::string_view::npos) break;
        at = above;
    }
    return at;
}

}  // namespace

std::vector<TextBlock> scanLayout(std::string_view text) {
    return Scanner(text).blocks();
}

const Item* findKey(const std::vector<Item>& items, std::string_view key) {
    const auto found = std::find_if(items.begin(), items.end(), [&](const Item& item) { return item.key == key; });
    return found != items.end() ? &*found : nullptr;
}

std::size_t startOfLine(std::string_view text, std::size_t at) {
    const std::size_t lineBreak = text.substr(0, at).find_last_of(kLineBreaks);
    return lineBreak == std::string_view::npos ? 0 : lineBreak + 1;
}

std::size_t startOfNextLine(std::string_view text, std::size_t at) {
    const std::size_t lineBreak = text.find_first_of(kLineBreaks, at);
    if (lineBreak == std::string_view::npos) return text.size();
    return lineBreak + (text.compare(lineBreak, 2, "\r\n") == 0 ? 2 : 1);
}

std::size_t startOfCommentsAbove(std::string_view text, std::size_t at, std::size_t limit) {
    const std::size_t line = startOfLine(text, at);
    const std::size_t comments = climbLines(text, line, limit, "#");
    return comments == 0 ? line : comments;
}

std::size_t startOfBlankLinesAbove(std::string_view text, std::size_t at) {
    return climbLines(text, at, 0, kLineBreaks);
}

}  // namespace hairpin::editor::model
