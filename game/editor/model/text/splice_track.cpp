#include "game/editor/model/text/splice_track.hpp"

#include <algorithm>
#include <map>
#include <type_traits>
#include <utility>

#include "game/editor/model/text/brackets.hpp"
#include "game/editor/model/text/tables.hpp"
#include "road/track/write_track.hpp"

namespace hairpin::editor::model {
namespace {

/// One list of the track, before and after, whatever the type of its entries.
struct ListChange {
    struct Row {
        std::optional<std::size_t> origin;
        Fields before;
        Fields after;       ///< empty if nothing in the entry changes
        std::string plain;  ///< a checkpoint, or a point, as it is written afresh
    };

    std::string_view key;
    bool asBlocks = false;
    std::size_t countBefore = 0;
    std::vector<Row> rows;
    bool changed = false;
};

template <typename Value>
ListChange compareLists(const road::TrackList& list, const std::vector<Value>& before,
                        const std::vector<Value>& after) {
    std::map<std::pair<int, int>, std::size_t> unclaimed;
    for (std::size_t i = 0; i < before.size(); ++i) unclaimed[{before[i].source.line, before[i].source.column}] = i;

    ListChange change{list.name, list.asBlocks, before.size(), {}, before.size() != after.size()};
    for (const Value& value : after) {
        ListChange::Row row;
        if (const auto claimed = unclaimed.extract({value.source.line, value.source.column})) {
            row.origin = claimed.mapped();
        }
        if (!row.origin || !saySame(before[*row.origin], value)) {
            if (row.origin) row.before = fieldsOf(before[*row.origin]);
            row.after = fieldsOf(value);
            if constexpr (std::is_same_v<Value, road::Waypoint>) row.plain = road::tomlPoint(value);
            if constexpr (std::is_same_v<Value, road::Checkpoint>) row.plain = road::tomlNumber(value.at);
        }
        change.changed = change.changed || !row.after.empty() || row.origin != change.rows.size();
        change.rows.push_back(std::move(row));
    }
    return change;
}

class Splicer {
public:
    explicit Splicer(std::string_view bytes) : file_(bytes), blocks_(scanLayout(file_.text())) {}

    void changeSettings(const road::Track& before, const road::Track& after) {
        splices_ = changeLines(file_, root().items, fieldsOf(before), fieldsOf(after), endOfSettings());
    }

    /// False if the text's entries aren't those that were read.
    bool changeList(const ListChange& change) {
        if (!change.changed) return true;
        if (const Item* list = findKey(root().items, change.key)) {
            if (opening(*list) != '[' || list->items.size() != change.countBefore) return false;
            splices_.push_back({list->value, rewriteBrackets(text(), *list, listed(change, *list), file_.newline())});
            return true;
        }
        const std::vector<TextBlock> entries = blocksOf(change.key);
        if (entries.size() != change.countBefore) return false;
        if (entries.empty() && !change.asBlocks) {
            addList(change);
        } else {
            changeBlocks(change, entries);
        }
        return true;
    }

    std::string bytes() const { return file_.bytesWith(spliced(text(), {0, text().size()}, splices_)); }

private:
    std::string_view text() const { return file_.text(); }
    const TextBlock& root() const { return blocks_.front(); }
    char opening(const Item& item) const { return text()[item.value.begin]; }

    std::size_t endOfRoot() const {
        if (!root().items.empty()) return root().lines.end;
        return blocks_.size() > 1 ? blocks_[1].lines.begin : text().size();
    }

    /// After the last key above the first list.
    std::size_t endOfSettings() const {
        const std::vector<Item>& items = root().items;
        const auto list = std::find_if(items.begin(), items.end(), [&](const Item& i) { return opening(i) == '['; });
        if (list == items.end()) return endOfRoot();
        if (list == items.begin()) return startOfCommentsAbove(text(), list->whole.begin, 0);
        return startOfNextLine(text(), std::prev(list)->whole.end);
    }

    std::string inBrackets(const ListChange::Row& row, const Item* written, bool amongTables) const {
        if (written != nullptr) {
            if (row.after.empty()) return std::string(written->whole.in(text()));
            if (opening(*written) == '{') return changeInlineTable(file_, *written, row.before, row.after);
            if (opening(*written) == '[') return changeListedPoint(file_, *written, row.before, row.after);
        }
        return row.plain.empty() || amongTables ? newInlineTable(file_, row.after) : row.plain;
    }

    std::vector<Entry> listed(const ListChange& change, const Item& list) const {
        const bool tables = !list.items.empty() && std::all_of(list.items.begin(), list.items.end(),
                                                               [&](const Item& item) { return opening(item) == '{'; });
        std::vector<Entry> entries;
        entries.reserve(change.rows.size());
        for (const ListChange::Row& row : change.rows) {
            entries.push_back({row.origin, inBrackets(row, row.origin ? &list.items[*row.origin] : nullptr, tables)});
        }
        return entries;
    }

    void addList(const ListChange& change) {
        const std::string& newline = file_.newline();
        std::string lines = newline + std::string(change.key) + " = [" + newline;
        for (const Entry& entry : listed(change, {})) lines.append("  ").append(entry.text).append(",").append(newline);
        splices_.push_back({{endOfRoot(), endOfRoot()}, lines + "]" + newline});
    }

    /// Each `[[key]]`, with the tables of the author's own that follow it as `[key.more]` within its lines.
    std::vector<TextBlock> blocksOf(std::string_view key) const {
        std::vector<TextBlock> entries;
        bool inEntry = false;
        for (const TextBlock& block : blocks_) {
            if (block.listEntry && block.header == key) {
                entries.push_back(block);
                inEntry = true;
            } else if (inEntry && block.header.starts_with(std::string(key) + '.')) {
                entries.back().lines.end = block.lines.end;
            } else {
                inEntry = false;
            }
        }
        return entries;
    }

    std::string asBlock(std::string_view key, const ListChange::Row& row, const std::vector<TextBlock>& entries) const {
        if (!row.origin) return "[[" + std::string(key) + "]]" + file_.newline() + newLines(file_, row.after);
        const TextBlock& block = entries[*row.origin];
        const std::size_t end =
            block.items.empty() ? block.lines.end : startOfNextLine(text(), block.items.back().whole.end);
        return spliced(text(), block.lines, changeLines(file_, block.items, row.before, row.after, end));
    }

    /// Blocks that are still in rising order stay where they are, and the others go in after them.
    void changeBlocks(const ListChange& change, const std::vector<TextBlock>& entries) {
        std::vector<bool> stays(entries.size());
        std::optional<std::size_t> previous;
        std::string waiting;  // to go before the first that stays
        for (const ListChange::Row& row : change.rows) {
            const std::string block = asBlock(change.key, row, entries);
            if (row.origin && row.origin > previous) {
                previous = row.origin;
                stays[*row.origin] = true;
                splices_.push_back({entries[*row.origin].lines, std::exchange(waiting, "") + block});
            } else if (previous) {
                const std::size_t end = entries[*previous].lines.end;
                splices_.push_back({{end, end}, file_.newline() + block});
            } else {
                waiting += block + file_.newline();
            }
        }
        if (!waiting.empty()) {
            waiting.resize(waiting.size() - file_.newline().size());
            splices_.push_back({{text().size(), text().size()}, file_.newline() + waiting});
        }
        for (std::size_t i = 0; i < entries.size(); ++i) {
            const Span lines = entries[i].lines;
            if (!stays[i]) splices_.push_back({{startOfBlankLinesAbove(text(), lines.begin), lines.end}, ""});
        }
    }

    EncodedText file_;
    std::vector<TextBlock> blocks_;
    std::vector<Splice> splices_;
};

}  // namespace

std::optional<std::string> spliceTrack(std::string_view bytes, const road::Track& before, const road::Track& after) {
    Splicer splicer(bytes);
    splicer.changeSettings(before, after);
    bool done = true;
    road::forEachList([&](auto member, const road::TrackList& list) {
        done = done && splicer.changeList(compareLists(list, before.*member, after.*member));
    });
    return done ? std::optional(splicer.bytes()) : std::nullopt;
}

}  // namespace hairpin::editor::model
