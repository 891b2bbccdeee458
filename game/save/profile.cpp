#include "game/save/profile.hpp"

#include "game/content/folders.hpp"
#include "game/save/record_book.hpp"
#include "game/save/replay_shelf.hpp"
#include "game/save/save_folder.hpp"
#include "game/save/settings_file.hpp"
#include "game/save/store.hpp"
#include "road/text/text_file.hpp"

namespace hairpin::save {

namespace fs = std::filesystem;

struct Profile::Parts {
    struct Document {
        std::optional<std::string> saved;        ///< by this game; the file may not have it yet
        std::optional<std::string> flawedBytes;  ///< the file, if its reader found mistakes
    };

    Parts(bool onDisk, const fs::path& data, const fs::path& config, int rulesVersion)
        : dataFolder(data),
          settingsFile(config / "settings.toml"),
          store(onDisk),
          book(store, data, rulesVersion),
          shelf(store, data) {}

    fs::path documentFile(const std::string& name) const { return dataFolder / (name + ".toml"); }

    fs::path dataFolder;
    fs::path settingsFile;
    std::map<std::string, Document> documents;
    Store store;
    RecordBook book;
    ReplayShelf shelf;
};

Profile::Profile() : Profile(content::userDataFolder(), content::userConfigFolder()) {}

Profile::Profile(const fs::path& dataFolder, const fs::path& configFolder, int rulesVersion)
    : Profile(std::make_unique<Parts>(true, dataFolder, configFolder, rulesVersion)) {}

Profile Profile::inMemory() {
    return Profile(std::make_unique<Parts>(false, "", "", sim::kRulesVersion));
}

Profile::Profile(std::unique_ptr<Parts> parts) : parts_(std::move(parts)) {
    parts_->store.load(parts_->settingsFile, kSettingsFormat,
                       [this](road::TomlTable& root) { readSettings(root, settings); });
}

Profile::Profile(Profile&&) noexcept = default;
Profile& Profile::operator=(Profile&&) noexcept = default;
Profile::~Profile() = default;

void Profile::saveSettings() {
    const auto edited = std::make_shared<std::optional<std::string>>();
    const auto inspect = [file = parts_->settingsFile, edited, now = settings] {
        return examineFile(file, [&](std::string_view bytes) {
            Finding finding = parseDocument(bytes, file, kSettingsFormat, {});
            if (!finding.wasRead()) return finding;
            road::Diagnostics ignored;
            *edited = withSettings(road::decodeText(bytes, ignored).value_or(""), now);
            return Finding{*edited ? Condition::Sound : Condition::Flawed, {}};
        });
    };
    const auto compose = [edited, now = settings] {
        return edited->value_or(withFormat(kSettingsFormat, settingsToToml(now)));
    };
    parts_->store.update(parts_->settingsFile, inspect, compose, true);
}

TrackRecords Profile::records(const content::Level& level) {
    return parts_->book.records(level);
}

EarlierRecords Profile::earlierRecords(const content::Level& level) {
    return parts_->book.earlierRecords(level);
}

bool Profile::submitLap(const content::Level& level, LapRecord lap, const std::function<replay::Replay()>& makeGhost) {
    if (!parts_->book.submit(level, {.bestLap = std::move(lap)})) return false;
    if (makeGhost) parts_->shelf.offerGhost(parts_->book.keyOf(level), makeGhost());
    return true;
}

bool Profile::submitResult(const content::Level& level, const RaceClass& raceClass, const Best& result) {
    return parts_->book.submit(level, {.bests = {{raceClass, result}}});
}

void Profile::noteLevelOpened(const content::Level& level) {
    parts_->book.noteLevelOpened(level);
}

std::optional<replay::Ghost> Profile::bestGhost(const content::Level& level) {
    return parts_->shelf.bestGhost(parts_->book.keyOf(level));
}

std::optional<replay::Replay> Profile::bestGhostsRace(const content::Level& level) {
    return parts_->shelf.bestGhostsRace(parts_->book.keyOf(level));
}

fs::path Profile::keepReplay(const content::Level& level, replay::Replay replay) {
    return parts_->shelf.keep(level, std::move(replay));
}

std::vector<fs::path> Profile::replayFiles() {
    return parts_->shelf.keptFiles();
}

std::vector<EarlierGhost> Profile::earlierGhosts() {
    return parts_->shelf.earlierGhosts(parts_->book.rulesVersion());
}

std::vector<std::string> Profile::foldersIn(const std::string& folder) const {
    std::vector<std::string> names;
    if (!parts_->store.onDisk()) return names;
    for (const fs::path& file : filesIn(parts_->dataFolder / folder, fs::file_type::directory))
        names.push_back(file.filename().string());
    std::ranges::sort(names);
    return names;
}

bool Profile::loadDocument(const std::string& name, int format, const Reader& read) {
    Parts::Document& document = parts_->documents[name];
    const fs::path file = parts_->documentFile(name);
    if (document.saved) return parseDocument(*document.saved, file, format, read).wasRead();
    const Finding finding = parts_->store.load(file, format, read);
    road::Diagnostics ignored;
    if (finding.condition == Condition::Flawed) document.flawedBytes = road::readBytes(file, ignored);
    return finding.wasRead();
}

void Profile::saveDocument(const std::string& name, int format, std::string_view toml) {
    Parts::Document& document = parts_->documents[name];
    document.saved = withFormat(format, toml);
    const fs::path file = parts_->documentFile(name);
    // The reader belongs to the caller's thread, so its verdict stands for as long as the file is unchanged.
    const auto inspect = [file, format, flawed = document.flawedBytes] {
        return examineFile(file, [&](std::string_view bytes) {
            return bytes == flawed ? Finding{Condition::Flawed, {}} : parseDocument(bytes, file, format, {});
        });
    };
    parts_->store.update(
        file, inspect, [text = document.saved] { return text; }, true);
}

std::vector<std::string> Profile::takeMessages() {
    return parts_->store.takeMessages();
}

void Profile::flush() {
    parts_->store.flush();
}

}  // namespace hairpin::save
