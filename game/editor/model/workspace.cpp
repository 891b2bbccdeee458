#include "game/editor/model/workspace.hpp"

#include <fmt/format.h>

#include <utility>

#include "game/os/atomic_file.hpp"
#include "game/replay/author_lap.hpp"
#include "road/generate/circuit.hpp"
#include "road/import/places/read_source.hpp"
#include "road/text/strings.hpp"
#include "road/text/text_file.hpp"
#include "road/track/write_track.hpp"

namespace hairpin::editor::model {
namespace {

namespace fs = std::filesystem;

constexpr double kSecondsBetweenLooks = 0.5;
constexpr std::string_view kNewTrackFile = "my-track.toml";
constexpr std::size_t kLongestStem = 60;

bool isToml(const fs::path& file) {
    return road::lowerCase(file.extension().string()) == ".toml";
}

bool isThere(const fs::path& file) {
    std::error_code ignored;
    return fs::exists(file, ignored);
}

fs::path resolved(const fs::path& file) {
    std::error_code error;
    fs::path real = fs::weakly_canonical(fs::absolute(file, error), error);
    return error ? file : real;
}

bool liesUnder(const fs::path& file, const fs::path& folder) {
    const fs::path relative = resolved(file).lexically_relative(resolved(folder));
    return !relative.empty() && *relative.begin() != "..";
}

std::optional<std::string> bytesOnDisk(const fs::path& file) {
    road::Diagnostics ignored;
    return road::readBytes(file, ignored);
}

/// "Harbour Run" as harbour-run.
std::string stemFor(std::string_view name) {
    std::string stem;
    for (const char c : road::lowerCase(name)) {
        if (stem.size() >= kLongestStem && road::startsCharacter(c)) break;
        if (road::isLetter(c) || road::isDigit(c) || static_cast<unsigned char>(c) >= 0x80) {
            stem += c;
        } else if (!stem.empty() && stem.back() != '-') {
            stem += '-';
        }
    }
    if (stem.ends_with('-')) stem.pop_back();
    return stem.empty() ? fs::path(kNewTrackFile).stem().string() : stem;
}

std::string starterText() {
    return road::commentedToml(road::starterCircuit());
}

/// As a part of the last step, so that undoing the edit that retired the lap also brings it back.
void removeRetiredLap(Document& document) {
    if (!document.valid() || !replay::hasRetiredLap(document.level())) return;
    const std::string lastStep = document.undoName();
    const bool removed = document.edit("Retire the author's lap", [](Draft& draft) { draft.track.authorLap.clear(); });
    if (!removed || lastStep.empty()) return;
    const std::string bytes = document.bytes();
    const Selection selection = document.selection();
    document.undo();
    document.undo();
    document.replaceBytes(lastStep, bytes);
    document.select(selection);
}

}  // namespace

Workspace::Workspace(content::TrackCheck alsoCheck, Folders folders)
    : alsoCheck_(std::move(alsoCheck)),
      folders_(std::move(folders)),
      document_(starterText(), folders_.userLevels / kNewTrackFile, alsoCheck_),
      recovery_(folders_.recovery) {}

bool Workspace::hasOwnFile() const {
    return onDisk_ && !liesUnder(document_.file(), folders_.builtInLevels);
}

fs::path Workspace::saveTarget() const {
    if (hasOwnFile()) return document_.file();
    // A custom level with a built-in one's file name would hide it.
    const std::string stem = stemFor(document_.track().name);
    std::string name = stem + ".toml";
    for (int number = 2; isThere(folders_.userLevels / name) || isThere(folders_.builtInLevels / name); ++number) {
        name = fmt::format("{}-{}.toml", stem, number);
    }
    return folders_.userLevels / name;
}

void Workspace::startNew(const std::optional<std::string>& text) {
    recovery_.clear();
    adopt(text.value_or(starterText()), folders_.userLevels / kNewTrackFile, std::nullopt);
}

bool Workspace::open(const fs::path& file, road::Diagnostics& diagnostics, const road::ImportOptions& options) {
    if (isToml(file) && options == road::ImportOptions()) {
        const std::optional<std::string> bytes = road::readBytes(file, diagnostics);
        if (!bytes || !road::decodeText(*bytes, diagnostics)) return false;
        adopt(*bytes, file, bytes);
    } else {
        const std::optional<road::Track> track = road::places::readDraft(file, diagnostics, options);
        if (!track || diagnostics.hasErrors()) return false;
        adopt(road::trackToToml(*track), file.parent_path() / (road::places::stemOf(file) + ".toml"), std::nullopt);
        document_.setSaved(document_.file(), std::nullopt);
    }
    recovery_.clear();
    return true;
}

SaveResult Workspace::save(Consent consent) {
    document_.endGesture();
    return write(saveTarget(), consent);
}

SaveResult Workspace::saveAs(const fs::path& file, Consent consent) {
    document_.endGesture();
    if (road::trimmed(file.filename().string()).empty()) return {SaveStatus::Failed, file, "Give the file a name."};
    const bool amongUsers = !file.has_parent_path() || liesUnder(file, folders_.builtInLevels);
    fs::path target = amongUsers ? folders_.userLevels / file.filename() : file;
    if (!isToml(target)) target += ".toml";
    return write(target, consent);
}

SaveResult Workspace::write(const fs::path& file, Consent consent) {
    const std::string shown = road::printable(file.filename().string());
    const std::string& bytes = document_.bytes();
    // In another folder the track may not find its theme.
    if (const Document there(bytes, file, alsoCheck_); !there.valid() && !consent.invalid) {
        return {SaveStatus::Invalid, file,
                fmt::format("The track cannot be driven: {}.",
                            there.diagnostics().firstError().value_or(road::Diagnostic()).message)};
    }
    const std::optional<std::string> present = bytesOnDisk(file);
    if (isThere(file) && !consent.overwrite) {
        if (!onDisk_ || resolved(file) != resolved(document_.file())) {
            return {SaveStatus::Exists, file, fmt::format("There is already a file called {}.", shown)};
        }
        if (present != onDisk_ && present != bytes) {
            return {SaveStatus::ChangedOnDisk, file, fmt::format("Another program has changed {}.", shown)};
        }
    }
    removeRetiredLap(document_);
    std::error_code ignored;  // writing says what is wrong
    if (file.parent_path() == folders_.userLevels) fs::create_directories(folders_.userLevels, ignored);
    if (const auto whyNot = present == bytes ? std::error_code() : os::writeAtomically(file, bytes)) {
        return {SaveStatus::Failed, file, fmt::format("{} was not saved: {}.", shown, whyNot.message())};
    }
    onDisk_ = bytes;
    conflict_.reset();
    document_.setSaved(file, onDisk_);
    recovery_.clear();
    return {SaveStatus::Saved, file, fmt::format("Saved {}.", shown)};
}

DiskChange Workspace::update(double seconds) {
    sinceLook_ += seconds;
    if (sinceLook_ < kSecondsBetweenLooks || document_.inGesture()) return DiskChange::None;
    sinceLook_ = 0;
    const DiskChange change = lookAtDisk();
    keepForRecovery();
    return change;
}

void Workspace::takeTheirs() {
    if (conflict_) reload(bytesOnDisk(document_.file()).value_or(*conflict_));
}

void Workspace::keepMine() {
    if (!conflict_) return;
    noteOnDisk(*conflict_);
    keptRevision_ = 0;
}

bool Workspace::recover(const UnsavedWork& work) {
    if (!recovery_.adopt(work)) return false;
    adopt(work.savedBytes.value_or(work.bytes), work.file, work.savedBytes);
    document_.replaceBytes("Recover", work.bytes);
    document_.setSaved(work.file, work.savedBytes);
    return true;
}

void Workspace::discard(const UnsavedWork& work) const {
    RecoverySlot slot(folders_.recovery);
    if (slot.adopt(work)) slot.clear();
}

void Workspace::discardEdits() {
    document_.cancelGesture();
    recovery_.clear();
    keptRevision_ = document_.revision();
}

void Workspace::adopt(std::string bytes, const fs::path& file, std::optional<std::string> onDisk) {
    document_ = Document(std::move(bytes), file, alsoCheck_);
    onDisk_ = std::move(onDisk);
    conflict_.reset();
}

/// Compares bytes, because a file's time is too coarse to tell two quick saves apart.
DiskChange Workspace::lookAtDisk() {
    if (!onDisk_) return DiskChange::None;
    const std::optional<std::string> present = bytesOnDisk(document_.file());
    if (!present || (present->empty() && present != onDisk_)) {
        // Deleted, or half way through being written: for now the document is the only copy.
        document_.setSaved(document_.file(), std::nullopt);
        return DiskChange::None;
    }
    if (present == onDisk_ || present == document_.bytes()) {
        noteOnDisk(*present);
        return DiskChange::None;
    }
    if (document_.bytes() == onDisk_) {
        reload(*present);
        return DiskChange::Reloaded;
    }
    return std::exchange(conflict_, present) == present ? DiskChange::None : DiskChange::Conflict;
}

void Workspace::reload(const std::string& bytes) {
    document_.replaceBytes("Reload", bytes);
    noteOnDisk(bytes);
}

void Workspace::noteOnDisk(const std::string& bytes) {
    document_.setSaved(document_.file(), bytes);
    onDisk_ = bytes;
    conflict_.reset();
}

void Workspace::keepForRecovery() {
    if (!document_.dirty()) {
        recovery_.clear();
        keptRevision_ = 0;
    } else if (keptRevision_ != document_.revision()) {
        const UnsavedWork work{document_.track().name, document_.file(), onDisk_, document_.bytes()};
        recoveryProblem_ = recovery_.store(work).value_or("");
        if (recoveryProblem_.empty()) keptRevision_ = document_.revision();
    }
}

}  // namespace hairpin::editor::model
