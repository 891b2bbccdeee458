#include "game/themes/lenders.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <mutex>

#include "road/text/nearest_name.hpp"

namespace hairpin::themes {

const std::vector<std::string>& lendingOrder() {
    static const std::vector<std::string> kOrder = [] {
        std::vector<std::string> names = builtInThemes();
        std::ranges::stable_partition(names, [](const std::string& name) { return name == road::Track().theme; });
        return names;
    }();
    return kOrder;
}

const KindSources& kindsLentBy(const std::string& theme) {
    static std::mutex guard;  // levels reload on another thread
    static std::map<std::string, KindSources> known;
    const std::scoped_lock lock(guard);
    const auto [entry, isNew] = known.try_emplace(theme);
    road::Diagnostics ignored;
    if (isNew) entry->second = readKinds(builtInThemeFile(theme), {}, ignored);
    return entry->second;
}

std::optional<Loan> loanOf(std::string_view name) {
    const std::size_t slash = name.find('/');
    const bool bare = slash == std::string_view::npos;
    const std::string_view kind = bare ? name : name.substr(slash + 1);
    for (const std::string& theme : lendingOrder()) {
        if ((bare || theme == name.substr(0, slash)) && kindsLentBy(theme).contains(kind))
            return Loan{theme, std::string(kind)};
    }
    return std::nullopt;
}

std::string whyNoLoan(std::string_view name, std::vector<std::string_view> own) {
    if (const std::size_t slash = name.find('/'); slash != std::string_view::npos) {
        const std::string theme(name.substr(0, slash));
        if (const std::optional<std::string> refusal = refuseThemeName(theme)) return *refusal;
        return fmt::format("in '{}', {}", theme, refuseKind(name.substr(slash + 1), kindsLentBy(theme)).value_or(""));
    }
    std::optional<std::string_view> nearest = road::nearestName(name, own);
    if (!nearest) {
        for (const std::string& theme : lendingOrder()) {
            for (const auto& entry : kindsLentBy(theme)) own.emplace_back(entry.first);
        }
        nearest = road::nearestName(name, own);
    }
    if (nearest) return fmt::format("the theme has no kind '{}'; did you mean '{}'?", name, *nearest);
    return fmt::format("the theme has no kind '{}', nor has any built-in one; `hairpin art THEME` lists them", name);
}

}  // namespace hairpin::themes
