#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <optional>
#include <vector>

#include "road/text/strings.hpp"
#include "road/text/toml_syntax.hpp"
#include "road/track/limits.hpp"

namespace hairpin::road {
namespace {

/// Room for the most points that a track may have, each with every key.
constexpr std::size_t kMaxValues = 6 * kMaxPoints;
/// The parser's time grows with the square of the number of dotted keys, and of differently named [[lists]].
constexpr std::size_t kMaxKeyDots = 10'000;
constexpr std::size_t kMaxListNames = 1000;

/// The offset of the last character of the string that opens at `start`.
std::size_t endOfString(std::string_view text, std::size_t start) {
    const char quote = text[start];
    const std::string_view triple = quote == '"' ? R"(""")" : "'''";
    const bool multiline = text.substr(start).starts_with(triple);
    for (std::size_t at = start + (multiline ? triple.size() : 1); at < text.size(); ++at) {
        if (text[at] == '\\' && quote == '"') {
            ++at;
        } else if (!multiline && (text[at] == quote || text[at] == '\n')) {
            return at;
        } else if (multiline && text.substr(at).starts_with(triple)) {
            return std::min(text.find_first_not_of(quote, at), text.size()) - 1;
        }
    }
    return text.size();
}

/// Follows the punctuation outside strings and comments.
class TomlGauge {
public:
    /// The limit that the first character of `rest` breaks, if any.
    std::optional<std::string> take(std::string_view rest) {
        const char c = rest.front();
        if (c == ' ' || c == '\t' || c == '\r') return std::nullopt;
        if (c == '\n') {
            if (open_.empty()) startEntry(true);
            return std::nullopt;
        }
        if (entryDue_ && open_.empty() && rest.starts_with("[[") && inKey_) {
            longestList_ = std::max(longestList_, ++headedLists_[rest.substr(0, rest.find_first_of("]\n"))]);
        }
        if (entryDue_ && c != ']' && c != '}') {
            entryDue_ = false;
            ++values_;
            if (!open_.empty()) longestList_ = std::max(longestList_, ++open_.back().entries);
        }
        follow(c);
        return brokenLimit();
    }

private:
    struct Bracket {
        bool holdsKeys = false;
        std::size_t entries = 0;
    };

    void startEntry(bool withKey) {
        entryDue_ = true;
        inKey_ = withKey;
        keyParts_ = 1;
    }

    void follow(char c) {
        if (c == '[' || c == '{') {
            const bool header = c == '[' && inKey_;
            open_.push_back({.holdsKeys = header || c == '{'});
            if (!header) startEntry(c == '{');
        } else if (c == ']' || c == '}') {
            if (!open_.empty()) open_.pop_back();
            entryDue_ = false;
        } else if (c == ',') {
            startEntry(!open_.empty() && open_.back().holdsKeys);
        } else if (c == '=') {
            inKey_ = false;
        } else if (c == '.' && inKey_) {
            ++keyParts_;
            ++keyDots_;
        }
    }

    std::optional<std::string> brokenLimit() const {
        if (std::ssize(open_) > kMaxNesting) {
            return fmt::format("brackets are nested deeper than the limit of {}; close those left open", kMaxNesting);
        }
        if (keyParts_ > kMaxNesting) {
            return fmt::format("this dotted key is deeper than the limit of {} parts; shorten it", kMaxNesting);
        }
        if (longestList_ > kMaxPoints) return tooMany(kMaxPoints, "points or entries in a list");
        if (values_ > kMaxValues) return tooMany(kMaxValues, "values in a file");
        if (headedLists_.size() > kMaxListNames) return tooMany(kMaxListNames, "different [[...]] headers");
        if (keyDots_ > kMaxKeyDots) return tooMany(kMaxKeyDots, "dotted keys in a file");
        return std::nullopt;
    }

    static std::string tooMany(std::size_t limit, std::string_view what) {
        return fmt::format("over the limit of {} {}; use fewer", readableNumber(static_cast<double>(limit)), what);
    }

    std::vector<Bracket> open_;
    std::map<std::string_view, std::size_t> headedLists_;  ///< entries, by header
    std::size_t longestList_ = 0;
    bool entryDue_ = true;
    bool inKey_ = true;
    int keyParts_ = 1;
    std::size_t keyDots_ = 0;
    std::size_t values_ = 0;
};

}  // namespace

bool checkTomlLimits(std::string_view utf8, Diagnostics& diagnostics) {
    TomlGauge gauge;
    for (std::size_t at = 0; at < utf8.size(); ++at) {
        if (utf8[at] == '#') at = utf8.find('\n', at);
        if (at == std::string_view::npos) break;
        if (const auto problem = gauge.take(utf8.substr(at))) {
            diagnostics.error(positionAt(utf8, at), *problem);
            return false;
        }
        if (utf8[at] == '"' || utf8[at] == '\'') at = endOfString(utf8, at);
    }
    return true;
}

}  // namespace hairpin::road
