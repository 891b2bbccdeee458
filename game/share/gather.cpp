#include "game/share/gather.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "game/career/career.hpp"
#include "game/content/course.hpp"
#include "game/content/cup.hpp"
#include "game/content/level_files.hpp"
#include "game/content/packs.hpp"
#include "game/content/series_files.hpp"
#include "game/share/track_code.hpp"
#include "game/themes/theme_checker.hpp"
#include "road/import/places/read_source.hpp"
#include "road/text/confined_path.hpp"
#include "road/text/strings.hpp"
#include "road/text/text_file.hpp"
#include "road/track/write_track.hpp"

namespace hairpin::share {
namespace {

namespace fs = std::filesystem;

bool isNative(const fs::path& file) {
    return road::lowerCase(file.extension().string()) == ".toml";
}

void collectTexts(const road::TomlValue& value, std::vector<std::string>& texts) {
    if (value.isText()) texts.push_back(value.text().value_or(""));
    if (value.isList()) {
        for (const road::TomlValue& entry : value.list()) collectTexts(entry, texts);
    }
    if (auto table = value.isTable() ? value.table() : std::nullopt) {
        for (const auto& entry : table->entries()) collectTexts(entry.second, texts);
    }
}

/// As the theme's file spells them, which a link may make differ from where they really are.
std::vector<std::string> picturesOf(const fs::path& themeFile) {
    road::Diagnostics ignored;
    const auto theme = themes::loadThemeFile(themeFile, {}, ignored);
    const auto document = road::TomlDocument::read(themeFile, ignored);
    if (!theme || !document) return {};
    std::vector<std::string> names;
    for (const auto& entry : document->root().entries()) collectTexts(entry.second, names);
    std::erase_if(names, [&](const std::string& name) {
        return std::ranges::count(theme->files, road::confinedPath(themeFile.parent_path(), name)) == 0;
    });
    return names;
}

/// The values that name a cup's or a tour's tracks, in the order of the file.
std::vector<road::TomlValue> listedTracks(const road::TomlTable& root, content::SeriesKind kind) {
    if (kind == content::SeriesKind::Cup) return root.peek("races").list();
    std::vector<road::TomlValue> tracks;
    const auto addFrom = [&](const road::TomlValue& list) {
        for (const road::TomlValue& entry : list.list()) {
            if (const auto table = entry.table()) tracks.push_back(table->peek("track"));
        }
    };
    addFrom(root.peek("stages"));
    for (const road::TomlValue& chapter : root.peek("chapters").list()) {
        if (const auto table = chapter.table()) addFrom(table->peek("events"));
    }
    return tracks;
}

/// A track file with another `author_lap`, or none, and all else as it was.
std::string withLap(std::string toml, const std::string& lap) {
    const std::string line = lap.empty() ? "" : "author_lap = " + road::tomlString(lap);
    road::Diagnostics ignored;
    const std::string original = toml;
    const auto document = road::TomlDocument::parse(original, ignored);
    const road::TomlValue old = document ? document->root().peek("author_lap") : road::TomlValue();
    if (!old) return line + '\n' + toml;
    const std::size_t start = road::offsetAt(toml, {old.position().line, 1});
    return toml.replace(start, road::offsetAt(toml, old.endPosition()) - start, line);
}

class Gatherer {
public:
    explicit Gatherer(road::Diagnostics& diagnostics, LapSource lapOf = {})
        : diagnostics_(diagnostics), lapOf_(std::move(lapOf)), errorsBefore_(diagnostics.errorCount()) {}

    /// Those of a track that lies at `file`, and will lie in `folder` of the pack.
    void addThemes(const road::Track& track, const fs::path& file, const fs::path& folder) {
        for (const content::ThemeUse& use : content::themesOf(track)) {
            const auto theme = road::confinedPath(file.parent_path(), use.name);
            if (!use.name.ends_with(".toml") || !theme || !copy(*theme, folder / use.name)) continue;
            for (const std::string& picture : picturesOf(*theme))
                copy(theme->parent_path() / picture, (folder / use.name).parent_path() / picture);
        }
    }

    /// Under another name if a theme has this one.
    void addConverted(std::string stem, std::string toml) {
        while (all_.bundle.contains(stem + ".toml")) stem += "-track";
        add(stem + ".toml", std::move(toml));
    }

    void addTrack(const content::Level& level, const fs::path& path) {
        addThemes(level.track, level.file, path.parent_path());
        const road::Track track = travelling(level);
        if (!isNative(level.file)) {
            add(path, road::trackToToml(track));
        } else if (track.authorLap == level.track.authorLap) {
            copy(level.file, path);
        } else if (const std::optional<std::string> text = road::readText(level.file, diagnostics_)) {
            add(path, withLap(*text, track.authorLap));
        }
    }

    road::Track travelling(const content::Level& level) const {
        road::Track track = level.track;
        if (lapOf_) track.authorLap = lapOf_(level);
        return track;
    }

    /// A track from elsewhere, or one that must be converted, gets a folder of its own, and its entry is rewritten.
    void addSeries(const fs::path& file, content::SeriesKind kind,
                   const std::vector<std::shared_ptr<const content::Level>>& levels) {
        road::Diagnostics ignored;
        std::string text = road::readText(file, ignored).value_or("");
        const std::string original = text;
        const auto document = road::TomlDocument::parse(original, ignored);
        const auto entries = document ? listedTracks(document->root(), kind) : std::vector<road::TomlValue>();
        if (entries.size() != levels.size()) return diagnostics_.error({}, "the file has just changed; try again");
        // From the end, so that a rewritten entry moves none that is still to come.
        for (std::size_t i = entries.size(); i-- > 0;) {
            const auto moved = addListed(entries[i].text().value_or(""), *levels[i], file);
            if (!moved) continue;
            const std::size_t start = road::offsetAt(original, entries[i].position());
            text.replace(start, road::offsetAt(original, entries[i].endPosition()) - start, road::tomlString(*moved));
        }
        add(file.filename(), text);
    }

    std::optional<Gathered> finish(const std::vector<fs::path>& alsoRead) {
        if (diagnostics_.errorCount() > errorsBefore_ || !checkBundle(all_.bundle, diagnostics_)) return std::nullopt;
        all_.sources.insert(all_.sources.end(), alsoRead.begin(), alsoRead.end());
        return std::move(all_);
    }

private:
    /// Returns the entry's new text, if it needs one.
    std::optional<std::string> addListed(const std::string& entry, const content::Level& level, const fs::path& list) {
        if (level.file.empty()) {
            addThemes(level.track, list, "");
            return std::nullopt;
        }
        all_.sources.push_back(content::packOf(level.file).value_or(level.file));
        for (const std::string& name : {entry, entry + ".toml"}) {
            if (!isNative(level.file) || road::confinedPath(list.parent_path(), name) != level.file) continue;
            addTrack(level, name);
            return std::nullopt;
        }
        if (content::isBuiltIn(level.file)) return std::nullopt;
        // A tour knows its stages by their stems.
        const std::string name = fs::path(entry).stem().string() + ".toml";
        const std::size_t number = moved_.try_emplace(level.file, moved_.size() + 1).first->second;
        const std::string path = fmt::format("listed-{}/{}", number, name);
        addTrack(level, path);
        return path;
    }

    /// Whether it is new to the bundle.
    bool add(const fs::path& path, std::string bytes) {
        const std::string name = path.lexically_normal().generic_string();
        const auto there = all_.bundle.find(name);
        if (there == all_.bundle.end()) return all_.bundle.emplace(name, std::move(bytes)).second;
        if (there->second != bytes)
            diagnostics_.error({}, "two different files would be " + road::excerpt(name) + " in the pack; rename one");
        return false;
    }

    bool copy(const fs::path& file, const fs::path& path) {
        road::Diagnostics own(file.string());
        std::optional<std::string> bytes = road::readBytes(file, own);
        diagnostics_.merge(own);
        all_.sources.push_back(file);
        return bytes && add(path, std::move(*bytes));
    }

    road::Diagnostics& diagnostics_;
    LapSource lapOf_;
    int errorsBefore_;
    Gathered all_;
    std::map<fs::path, std::size_t> moved_;
};

}  // namespace

std::optional<Gathered> gather(const fs::path& file, road::Diagnostics& diagnostics, const road::ImportOptions& options,
                               const LapSource& lapOf) {
    const std::optional<content::SeriesKind> kind = content::seriesKindOf(file);
    const bool asWritten = options == road::ImportOptions();
    if (kind && !asWritten) {
        diagnostics.error({}, "a cup, a tour or a career is packed as it is; leave out the flags that change a road");
        return std::nullopt;
    }
    Gatherer gatherer(diagnostics, lapOf);
    if (kind == content::SeriesKind::Cup) {
        const auto cup = content::loadCup(file, diagnostics, themes::themeChecker());
        if (cup) gatherer.addSeries(file, *kind, cup->races);
        return cup ? gatherer.finish({file, content::packOf(file).value_or(file)}) : std::nullopt;
    }
    if (kind == content::SeriesKind::Career) {
        const auto career = career::loadCareer(file, diagnostics, themes::themeChecker());
        if (!career) return std::nullopt;
        std::vector<std::shared_ptr<const content::Level>> levels;
        for (const career::Event& event : career->events) levels.push_back(event.source);
        gatherer.addSeries(file, *kind, levels);
        return gatherer.finish({file, content::packOf(file).value_or(file)});
    }
    const auto course = content::loadCourse(file, diagnostics, options, themes::themeChecker());
    if (!course) return std::nullopt;
    const content::Level& level = *course->firstLevel();
    if (kind) {
        std::vector<std::shared_ptr<const content::Level>> stages;
        for (const content::CourseStage& stage : course->stages) stages.push_back(stage.level);
        gatherer.addSeries(file, *kind, stages);
    } else if (asWritten && isNative(file)) {
        gatherer.addTrack(level, file.filename());
    } else {
        gatherer.addThemes(level.track, file, "");
        gatherer.addConverted(safeName(road::places::stemOf(file)), road::trackToToml(gatherer.travelling(level)));
    }
    return gatherer.finish(course->files());
}

std::optional<Bundle> gatherTrack(const road::Track& track, const fs::path& file, road::Diagnostics& diagnostics) {
    Gatherer gatherer(diagnostics);
    themes::themeChecker()(track, file, diagnostics);
    gatherer.addThemes(track, file, "");
    gatherer.addConverted(safeName(track.name), tomlWithoutLap(track));
    std::optional<Gathered> gathered = gatherer.finish({});
    return gathered ? std::optional(std::move(gathered->bundle)) : std::nullopt;
}

}  // namespace hairpin::share
