#include "game/themes/borrowing.hpp"

#include "game/themes/bake_kind.hpp"
#include "game/themes/lenders.hpp"
#include "game/themes/theme_checker.hpp"

namespace hairpin::themes {
namespace {

/// Null if the theme has all that the track places in its stretches.
std::shared_ptr<Theme> completedFor(const Theme& theme, const content::ThemeUse& use, const road::Track& track,
                                    road::Diagnostics& diagnostics) {
    std::set<std::string> missing;
    for (const road::SceneryRule& rule : track.scenery) {
        if (!rule.kind.empty() && !theme.kinds.contains(rule.kind) && isUsedIn(use, rule.range, track))
            missing.insert(rule.kind);
    }
    if (missing.empty()) return nullptr;
    auto completed = std::make_shared<Theme>(theme);
    borrowKinds(*completed, missing, diagnostics);
    return completed;
}

}  // namespace

void borrowKinds(Theme& theme, const std::set<std::string>& names, road::Diagnostics& diagnostics) {
    std::map<std::string, std::map<std::string, std::string>> loans;  // by lender, then by the borrower's name
    for (const std::string& name : names) {
        if (theme.kinds.contains(name)) continue;
        if (const std::optional<Loan> loan = loanOf(name)) loans[loan->theme][name] = loan->kind;
    }
    for (const auto& [lender, kinds] : loans) {
        KindNames wanted;
        for (const auto& entry : kinds) wanted.insert(entry.second);
        const KindSources sources = readKinds(builtInThemeFile(lender), wanted, diagnostics);
        for (const auto& [name, kind] : kinds) {
            if (const auto found = sources.find(kind); found != sources.end()) {
                theme.kinds[name] = bakeKind(found->second, {theme.time, theme.sky.light}, diagnostics);
            } else {
                diagnostics.error({}, "the built-in theme '" + lender + "' has changed; start the game again");
            }
        }
    }
}

std::shared_ptr<const Theme> withBorrowedKinds(std::shared_ptr<const Theme> theme, const road::Track& track,
                                               road::Diagnostics& diagnostics) {
    const int errorsBefore = diagnostics.errorCount();
    checkSceneryKinds(track, *theme, diagnostics);
    if (diagnostics.errorCount() > errorsBefore) return nullptr;
    const std::vector<content::ThemeUse> uses = content::themesOf(track);
    std::shared_ptr<Theme> whole = completedFor(*theme, uses.front(), track, diagnostics);
    for (const content::ThemeUse& use : uses) {
        const auto section = theme->sectionThemes.find(use.name);
        if (section == theme->sectionThemes.end()) continue;
        if (std::shared_ptr<Theme> completed = completedFor(*section->second, use, track, diagnostics)) {
            if (!whole) whole = std::make_shared<Theme>(*theme);
            whole->sectionThemes[use.name] = std::move(completed);
        }
    }
    if (diagnostics.errorCount() > errorsBefore) return nullptr;
    return whole ? std::move(whole) : std::move(theme);
}

}  // namespace hairpin::themes
