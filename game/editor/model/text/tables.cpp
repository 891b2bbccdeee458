#include "game/editor/model/text/tables.hpp"

#include <algorithm>

#include "game/editor/model/text/brackets.hpp"

namespace hairpin::editor::model {
namespace {

std::string valueText(const EncodedText& file, const Field& field) {
    return file.spell(field.value.value_or(""));
}

std::string pairText(const EncodedText& file, const Field& field) {
    return std::string(field.key) + " = " + valueText(file, field);
}

/// Those to set or remove. The text may use other alternatives than `before` does, so when one of them changes, all
/// are brought into line.
Fields changedFields(const std::vector<Item>& items, const Fields& before, const Fields& after) {
    bool alternativeChanged = false;
    for (std::size_t i = 0; i < after.size(); ++i) {
        if (after[i].alternative && after[i].value != before[i].value) alternativeChanged = true;
    }
    Fields changed;
    for (std::size_t i = 0; i < after.size(); ++i) {
        const bool present = findKey(items, after[i].key) != nullptr;
        const bool outOfLine = after[i].alternative && alternativeChanged && present != after[i].value.has_value();
        if ((after[i].value != before[i].value || outOfLine) && (present || after[i].mustBeWritten())) {
            changed.push_back(after[i]);
        }
    }
    return changed;
}

/// A comment on the line stays.
Span spanToRemove(std::string_view text, const Item& item) {
    const std::size_t next = text.find_first_not_of(kBlanks, item.whole.end);
    if (text[next] == '#') return {item.whole.begin, next};
    return {startOfLine(text, item.whole.begin), startOfNextLine(text, next)};
}

std::string_view indentOf(std::string_view text, const Item& item) {
    return Span{startOfLine(text, item.whole.begin), item.whole.begin}.in(text);
}

}  // namespace

std::string spliced(std::string_view text, Span within, std::vector<Splice> splices) {
    std::stable_sort(splices.begin(), splices.end(), [](const Splice& a, const Splice& b) {
        return std::pair(a.span.begin, a.span.end) < std::pair(b.span.begin, b.span.end);
    });
    std::string result;
    std::size_t at = within.begin;
    for (const Splice& splice : splices) {
        if (splice.span.begin > at) result += Span{at, splice.span.begin}.in(text);
        result += splice.text;
        at = std::max(at, splice.span.end);
    }
    return result += Span{at, within.end}.in(text);
}

std::vector<Splice> changeLines(const EncodedText& file, const std::vector<Item>& items, const Fields& before,
                                const Fields& after, std::size_t insertAt) {
    const std::string indent(items.empty() ? "" : indentOf(file.text(), items.back()));
    std::vector<Splice> splices;
    for (const Field& field : changedFields(items, before, after)) {
        const Item* item = findKey(items, field.key);
        if (item == nullptr) {
            splices.push_back({{insertAt, insertAt}, indent + pairText(file, field) + file.newline()});
        } else if (field.value) {
            splices.push_back({item->value, valueText(file, field)});
        } else {
            splices.push_back({spanToRemove(file.text(), *item), ""});
        }
    }
    return splices;
}

std::string changeInlineTable(const EncodedText& file, const Item& table, const Fields& before, const Fields& after) {
    std::vector<Entry> entries;
    entries.reserve(table.items.size());
    for (const Item& item : table.items) entries.push_back({entries.size(), std::string(item.whole.in(file.text()))});
    for (const Field& field : changedFields(table.items, before, after)) {
        if (const Item* item = findKey(table.items, field.key)) {
            entries[item - table.items.data()].text =
                field.value ? spliced(file.text(), item->whole, {{item->value, valueText(file, field)}}) : "";
        } else {
            entries.push_back({std::nullopt, pairText(file, field)});
        }
    }
    std::erase_if(entries, [](const Entry& entry) { return entry.text.empty(); });
    return rewriteBrackets(file.text(), table, entries, file.newline());
}

std::string changeListedPoint(const EncodedText& file, const Item& list, const Fields& before, const Fields& after) {
    Fields spelt = after;
    std::vector<Entry> entries;
    for (std::size_t i = 0; i < road::kListedPointKeys; ++i) {
        if (!after[i].value) continue;
        const bool present = i < list.items.size();
        if (present && after[i].value == before[i].value) spelt[i].value = list.items[i].value.in(file.text());
        entries.push_back({present ? std::optional(i) : std::nullopt, spelt[i].value.value_or("")});
    }
    return needsTable(after) ? newInlineTable(file, spelt)
                             : rewriteBrackets(file.text(), list, entries, file.newline());
}

std::string newLines(const EncodedText& file, const Fields& fields) {
    std::string lines;
    for (const Field& field : fields) {
        if (field.mustBeWritten()) lines += pairText(file, field) + file.newline();
    }
    return lines;
}

std::string newInlineTable(const EncodedText& file, const Fields& fields) {
    std::string pairs;
    for (const Field& field : fields) {
        if (field.mustBeWritten()) pairs += (pairs.empty() ? "" : ", ") + pairText(file, field);
    }
    return "{ " + pairs + " }";
}

}  // namespace hairpin::editor::model
