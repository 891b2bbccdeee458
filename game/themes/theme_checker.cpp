#include "game/themes/theme_checker.hpp"

#include "game/themes/theme_source.hpp"

namespace hairpin::themes {
namespace {

struct ThemeVerdict {
    road::Diagnostics messages;        ///< those that belong at a track's `theme` key name no file
    std::optional<KindSources> kinds;  ///< only their names; nothing for a broken theme
};

ThemeVerdict judgeTheme(const std::string& name, const std::filesystem::path& trackFile) {
    ThemeVerdict verdict;
    if (const auto theme = loadTheme({.theme = name}, trackFile, verdict.messages)) {
        verdict.kinds.emplace();
        for (const auto& entry : theme->kinds) verdict.kinds->try_emplace(entry.first);
    }
    return verdict;
}

void reportVerdict(const ThemeVerdict& verdict, const road::Track& track, road::Diagnostics& diagnostics) {
    for (const road::Diagnostic& message : verdict.messages.all()) {
        const bool inTrack = message.file.empty();
        road::Diagnostics one(inTrack ? diagnostics.file() : message.file);
        const auto add =
            message.severity == road::Severity::Error ? &road::Diagnostics::error : &road::Diagnostics::warning;
        (one.*add)(inTrack ? track.themeSource : message.position, message.message);
        diagnostics.merge(one);
    }
    for (const road::SceneryRule& rule : track.scenery) {
        if (!verdict.kinds || rule.kind.empty() || diagnostics.hopeless()) continue;
        if (const auto refusal = refuseKind(rule.kind, *verdict.kinds)) diagnostics.error(rule.source, *refusal);
    }
}

}  // namespace

content::TrackCheck themeChecker() {
    auto verdicts = std::make_shared<std::map<std::pair<std::filesystem::path, std::string>, ThemeVerdict>>();
    return [verdicts](const road::Track& track, const std::filesystem::path& file, road::Diagnostics& diagnostics) {
        const bool ownFile = track.theme.ends_with(".toml");
        const auto [entry, isNew] = verdicts->try_emplace({ownFile ? file.parent_path() : "", track.theme});
        if (isNew) entry->second = judgeTheme(track.theme, file);
        reportVerdict(entry->second, track, diagnostics);
    };
}

}  // namespace hairpin::themes
