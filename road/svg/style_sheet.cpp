#include "road/svg/style_sheet.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "road/svg/values.hpp"
#include "road/text/strings.hpp"
#include "road/text/xml_document.hpp"

namespace hairpin::road::svg {
namespace {

/// Each rule may be copied to each element, so this bounds the product of the two.
constexpr std::size_t kMostStyleBytes = 32U << 20U;
constexpr std::size_t kBytesPerRule = 128;

/// Removes the text up to the next `end`, and that too.
std::string_view takeUntil(std::string_view& text, std::string_view end) {
    const std::string_view taken = text.substr(0, text.find(end));
    text.remove_prefix(std::min(taken.size() + end.size(), text.size()));
    return taken;
}

std::string withoutComments(std::string_view css) {
    std::string kept;
    for (; !css.empty(); takeUntil(css, "*/")) kept += takeUntil(css, "/*");
    return kept;
}

/// Removes what follows a `{`, up to the `}` that closes it.
std::string_view takeBlock(std::string_view& css) {
    std::size_t end = 0;
    for (int depth = 1; end < css.size(); ++end) {
        if (css[end] == '{') ++depth;
        if (css[end] == '}' && --depth == 0) break;
    }
    const std::string_view block = css.substr(0, end);
    css.remove_prefix(std::min(end + 1, css.size()));
    return block;
}

class StyleRules {
public:
    void add(pugi::xml_node sheet, const SelectorReport& notUnderstood) {
        const std::string text = withoutComments(textOf(sheet));
        for (std::string_view css = text; !css.empty();) {
            std::string_view selectors = takeUntil(css, "{");
            selectors = trimmed(selectors.substr(selectors.rfind(';') + 1));  // after any @import
            const std::string_view block = takeBlock(css);
            while (!selectors.empty() && !selectors.starts_with("@font-face")) {
                const std::string_view selector = trimmed(takeUntil(selectors, ","));
                if (!addRule(selector, block) && notUnderstood) notUnderstood(sheet, selector);
            }
        }
    }

    void applyTo(pugi::xml_node element) {
        if (rules_.empty() || element.type() != pugi::node_element) return;
        const std::set<std::string> marks = marksOf(element);
        std::vector<const Rule*> matching;
        for (const std::string& mark : marks) {
            for (auto [at, end] = rules_.equal_range(mark); at != end; ++at) {
                const Rule& rule = at->second;
                spend(rule.bytes);
                if (std::ranges::includes(marks, rule.marks)) matching.push_back(&rule);
            }
        }
        if (matching.empty()) return;
        std::ranges::sort(matching, {}, [](const Rule* rule) { return rule->rank; });
        std::string style;
        for (const Rule* rule : matching) style += rule->declarations + ";";
        style += element.attribute("style").value();
        element.remove_attribute("style");
        element.append_attribute("style") = style.c_str();
    }

private:
    struct Rule {
        std::set<std::string> marks;  ///< the element must have them all
        std::string declarations;
        std::pair<std::size_t, std::size_t> rank;  ///< specificity, then order
        std::size_t bytes = 0;
    };

    static std::set<std::string> marksOf(pugi::xml_node element) {
        std::set<std::string> marks{"*", std::string(localName(element)),
                                    std::string("#").append(element.attribute("id").value())};
        for (std::string_view classes = element.attribute("class").value(); !classes.empty();)
            marks.insert(std::string(".").append(takeUntil(classes, " ")));
        return marks;
    }

    bool addRule(std::string_view selector, std::string_view block) {
        if (selector.empty() || selector.find_first_of(" \t\r\n>+~[:@\\") != std::string_view::npos) return false;
        Rule rule{.declarations = std::string(block),
                  .rank = {0, rules_.size()},
                  .bytes = block.size() + selector.size() + 1};
        spend(rule.bytes + kBytesPerRule);
        std::string mark;
        for (; !selector.empty(); selector.remove_prefix(mark.size())) {
            mark = selector.substr(0, selector.find_first_of(".#", 1));
            if (mark != "*") rule.rank.first += mark[0] == '#' ? 1'000'000 : (mark[0] == '.' ? 1000 : 1);
            rule.marks.insert(mark);
        }
        rules_.emplace(mark, std::move(rule));
        return true;
    }

    void spend(std::size_t bytes) {
        spent_ += bytes;
        if (spent_ > kMostStyleBytes) throw Malformed("the style sheets come to too much; save with inline styles");
    }

    std::multimap<std::string, Rule> rules_;  ///< by one of their marks
    std::size_t spent_ = 0;
};

}  // namespace

void inlineStyleSheets(pugi::xml_node root, const SelectorReport& notUnderstood) {
    StyleRules rules;
    root.find_node([&](pugi::xml_node element) {
        if (isNamed(element, "style")) rules.add(element, notUnderstood);
        return false;
    });
    rules.applyTo(root);
    root.find_node([&](pugi::xml_node element) {
        rules.applyTo(element);
        return false;
    });
}

}  // namespace hairpin::road::svg
