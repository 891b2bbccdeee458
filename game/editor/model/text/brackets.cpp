#include "game/editor/model/text/brackets.hpp"

namespace hairpin::editor::model {
namespace {

constexpr std::size_t kNowhere = std::string_view::npos;

bool hasComment(std::string_view filler) {
    return filler.find('#') != kNowhere;
}

bool breaksLine(std::string_view filler) {
    return filler.find_first_of(kLineBreaks) != kNowhere;
}

/// Where the last line break in the filler begins.
std::size_t lastBreak(std::string_view filler) {
    const std::size_t at = filler.find_last_of(kLineBreaks);
    return at > 0 && filler.compare(at - 1, 2, "\r\n") == 0 ? at - 1 : at;
}

/// What stands between two entries, or between an entry and a bracket.
struct Gap {
    std::string_view written;
    bool comma = false;
    std::string trail;  ///< the rest of the line before, without the comma
    std::string lead;   ///< from the line break on; without one, the spaces after the comma
    bool altered = false;

    explicit Gap(std::string_view filler) : written(filler) {
        std::string rest(filler);
        std::size_t at = rest.find_first_of(",#");
        while (at != kNowhere && rest[at] == '#') at = rest.find_first_of(",#", startOfNextLine(rest, at));
        comma = at != kNowhere;
        if (comma) rest.erase(breaksLine(rest) ? at : 0, breaksLine(rest) ? 1 : at + 1);
        const std::size_t split = breaksLine(rest) ? rest.find_first_of(kLineBreaks) : 0;
        trail = rest.substr(0, split);
        lead = rest.substr(split);
    }
};

/// Gap i lies before entry i, and the last one before the closing bracket.
class Gaps {
public:
    Gaps(std::string_view text, const Item& list, const std::string& newline) : lineStart_(newline + "  ") {
        std::size_t from = list.value.begin + 1;
        for (const Item& item : list.items) {
            gaps_.emplace_back(Span{from, item.whole.begin}.in(text));
            from = item.whole.end;
            const std::string& lead = gaps_.back().lead;
            if (breaksLine(lead)) lineStart_ = lead.substr(lastBreak(lead));
        }
        gaps_.emplace_back(Span{from, list.value.end - 1}.in(text));
        const std::string& typical = gaps_[count() > 0 ? count() - 1 : 0].lead;
        if (breaksLine(typical)) {
            separator_ = lineStart_;
        } else if (count() > 1) {
            separator_ = typical;
        }
    }

    std::size_t count() const { return gaps_.size() - 1; }

    /// Hands the comments that aren't the entry's own to whatever follows it. Call it in rising order.
    void remove(std::size_t index) {
        const std::string& lead = gaps_[index].lead;
        Gap& after = gaps_[index + 1];
        std::string orphans = hasComment(lead) ? lead.substr(0, lastBreak(lead)) : "";
        if (!breaksLine(lead) && hasComment(after.trail)) {
            orphans += lineStart_ + after.trail.substr(after.trail.find('#'));
        }
        if (orphans.empty()) return;
        after.lead = orphans + (breaksLine(after.lead) ? after.lead : lineStart_);
        after.altered = true;
    }

    /// Between the entry or bracket that gap `after` followed and the one that gap `before` led to. A new entry has no
    /// gaps.
    std::string between(std::optional<std::size_t> after, std::optional<std::size_t> before) const {
        if (after && after == before && !gaps_[*after].altered) return std::string(gaps_[*after].written);
        const bool first = after == 0U;
        const bool last = before == count();
        const std::string trail = after ? gaps_[*after].trail : "";
        std::string lead = before ? gaps_[*before].lead : separator_;
        if (!last && !hasComment(lead)) {
            const std::string& opening = gaps_.front().lead;
            if (first && !hasComment(opening)) lead = opening;
            if (!first && before == 0U && !breaksLine(lead)) lead = separator_;
            if (first && count() == 0 && breaksLine(opening)) lead = lineStart_;
        }
        if (hasComment(trail) && !breaksLine(lead)) lead = lineStart_;
        const bool trailingComma = count() > 0 ? gaps_.back().comma : breaksLine(lead);
        return (!first && (!last || trailingComma) ? "," : "") + trail + lead;
    }

private:
    std::vector<Gap> gaps_;
    std::string lineStart_;  ///< a line break and the entries' indent
    std::string separator_ = " ";
};

}  // namespace

std::string rewriteBrackets(std::string_view text, const Item& list, const std::vector<Entry>& entries,
                            const std::string& newline) {
    Gaps gaps(text, list, newline);
    std::vector<bool> kept(gaps.count());
    for (const Entry& entry : entries) {
        if (entry.origin) kept[*entry.origin] = true;
    }
    for (std::size_t i = 0; i < kept.size(); ++i) {
        if (!kept[i]) gaps.remove(i);
    }

    std::string result(1, text[list.value.begin]);
    std::optional<std::size_t> after = 0;
    for (const Entry& entry : entries) {
        result += gaps.between(after, entry.origin) + entry.text;
        after = entry.origin ? std::optional(*entry.origin + 1) : std::nullopt;
    }
    return result + gaps.between(after, gaps.count()) + text[list.value.end - 1];
}

}  // namespace hairpin::editor::model
