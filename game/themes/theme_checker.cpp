#include "game/themes/theme_checker.hpp"

#include <fmt/format.h>

#include "game/themes/lenders.hpp"

namespace hairpin::themes {
namespace {

struct ThemeVerdict {
    road::Diagnostics messages;      ///< those that belong where a track names the theme name no file
    std::shared_ptr<Theme> outline;  ///< only the names of its kinds; null for a broken theme
};

ThemeVerdict judgeTheme(const std::string& name, const std::filesystem::path& trackFile) {
    ThemeVerdict verdict;
    if (const auto theme = loadTheme({.theme = name}, trackFile, verdict.messages)) {
        verdict.outline = std::make_shared<Theme>();
        for (const auto& entry : theme->kinds) verdict.outline->kinds.try_emplace(entry.first);
    }
    return verdict;
}

void reportVerdict(const ThemeVerdict& verdict, road::SourcePosition named, road::Diagnostics& diagnostics) {
    for (const road::Diagnostic& message : verdict.messages.all()) {
        const bool inTrack = message.file.empty();
        road::Diagnostics one(inTrack ? diagnostics.file() : message.file);
        const auto add =
            message.severity == road::Severity::Error ? &road::Diagnostics::error : &road::Diagnostics::warning;
        (one.*add)(inTrack ? named : message.position, message.message);
        diagnostics.merge(one);
    }
}

/// Null for a section's theme that could not be loaded.
const Theme* loadedFor(const content::ThemeUse& use, const road::Track& track, const Theme& theme) {
    if (use.name == track.theme) return &theme;
    const auto found = theme.sectionThemes.find(use.name);
    return found != theme.sectionThemes.end() ? found->second.get() : nullptr;
}

std::string whyNoKind(const std::string& kind, const Theme& theme) {
    std::vector<std::string_view> names;
    names.reserve(theme.kinds.size());
    for (const auto& entry : theme.kinds) names.emplace_back(entry.first);
    return whyNoLoan(kind, std::move(names));
}

}  // namespace

std::vector<content::ThemeUse> allowedThemes(const road::Track& track, road::Diagnostics& diagnostics) {
    std::vector<content::ThemeUse> uses = content::themesOf(track);
    constexpr std::size_t kMost = content::kMaxSectionThemes + 1;
    if (uses.size() > kMost) {
        diagnostics.error(
            uses[kMost].source,
            fmt::format("over the limit of {} different themes in sections; use fewer", content::kMaxSectionThemes));
        uses.resize(kMost);
    }
    return uses;
}

void checkSceneryKinds(const road::Track& track, const Theme& theme, road::Diagnostics& diagnostics) {
    const std::vector<content::ThemeUse> uses = content::themesOf(track);
    for (const content::ThemeUse& use : uses) {
        const Theme* loaded = loadedFor(use, track, theme);
        if (loaded == nullptr) continue;
        const std::string which = uses.size() > 1 ? fmt::format(" (the theme here is '{}')", use.name) : "";
        for (const road::SceneryRule& rule : track.scenery) {
            if (rule.kind.empty() || loaded->kinds.contains(rule.kind) || diagnostics.hopeless()) continue;
            if (isUsedIn(use, rule.range, track) && !loanOf(rule.kind))
                diagnostics.error(rule.source, whyNoKind(rule.kind, *loaded) + which);
        }
    }
}

content::TrackCheck themeChecker() {
    auto verdicts = std::make_shared<std::map<std::pair<std::filesystem::path, std::string>, ThemeVerdict>>();
    return [verdicts](const road::Track& track, const std::filesystem::path& file, road::Diagnostics& diagnostics) {
        std::optional<Theme> outline;
        for (const content::ThemeUse& use : allowedThemes(track, diagnostics)) {
            const bool ownFile = use.name.ends_with(".toml");
            const auto [entry, isNew] = verdicts->try_emplace({ownFile ? file.parent_path() : "", use.name});
            if (isNew) entry->second = judgeTheme(use.name, file);
            reportVerdict(entry->second, use.source, diagnostics);
            if (!entry->second.outline) continue;
            if (use.name == track.theme) {
                outline = *entry->second.outline;
            } else if (outline) {
                outline->sectionThemes.emplace(use.name, entry->second.outline);
            }
        }
        if (outline) checkSceneryKinds(track, *outline, diagnostics);
    };
}

}  // namespace hairpin::themes
