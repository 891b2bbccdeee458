#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "game/content/folders.hpp"
#include "game/editor/model/document.hpp"
#include "game/editor/model/recovery.hpp"

namespace hairpin::editor::model {

struct Folders {
    std::filesystem::path builtInLevels = content::builtInLevelsFolder();
    std::filesystem::path userLevels = content::userLevelsFolder();
    std::filesystem::path recovery = content::userDataFolder() / "recovery";
};

/// A stage with no points yet.
inline constexpr std::string_view kBlankTrack = "format = 1\nclosed = false\n\npoints = [\n]\n";

enum class SaveStatus : std::uint8_t {
    Saved,
    Invalid,        ///< the track has errors
    ChangedOnDisk,  ///< another program has written the file since it was read
    Exists,         ///< the name is another file's
    Failed,
};

/// What the author has agreed to, after a save that was refused.
struct Consent {
    bool invalid = false;
    bool overwrite = false;  ///< answers ChangedOnDisk and Exists
};

struct SaveResult {
    SaveStatus status = SaveStatus::Saved;
    std::filesystem::path file;
    std::string message;  ///< a sentence for the author
};

enum class DiskChange : std::uint8_t { None, Reloaded, Conflict };

/// A document and its file. Nothing here asks: before startNew, open, recover or quitting, ask if the document is
/// dirty.
class Workspace {
public:
    /// Holds the starter track.
    explicit Workspace(content::TrackCheck alsoCheck = {}, Folders folders = {});

    /// The reference stays good when another track is opened.
    Document& document() { return document_; }
    const Document& document() const { return document_; }
    /// False for a track that is new, imported or built in: save() will make a file among the user's levels.
    bool hasOwnFile() const;
    /// Where save() would write.
    std::filesystem::path saveTarget() const;

    /// The starter track, unless the text of another is given.
    void startNew(const std::optional<std::string>& text = {});
    /// A TOML file opens even with errors. Other formats are imported, as a track that is not yet saved.
    /// False, with errors, if there is nothing to open; the document then stays as it was.
    bool open(const std::filesystem::path& file, road::Diagnostics& diagnostics,
              const road::ImportOptions& options = {});

    SaveResult save(Consent consent = {});
    /// A bare name is one among the user's levels, and `.toml` is added if it is missing.
    SaveResult saveAs(const std::filesystem::path& file, Consent consent = {});

    /// Call every frame, with the time since the last call. Keeps the copy for recovery, and watches the file: a change
    /// is reloaded (which can be undone), or with unsaved edits is reported once as a conflict.
    DiskChange update(double seconds);
    /// The answers to a conflict. After keepMine(), save() overwrites the file.
    void takeTheirs();
    void keepMine();

    /// Left by editors that died, newest first.
    std::vector<UnsavedWork> unsavedWork() const { return recovery_.abandoned(); }
    /// False if another editor has taken it meanwhile.
    bool recover(const UnsavedWork& work);
    void discard(const UnsavedWork& work) const;
    /// Call on quitting without saving. Otherwise unsaved edits are offered back at the next start.
    void discardEdits();
    /// Why unsaved work cannot be kept for recovery; empty while it can.
    const std::string& recoveryProblem() const { return recoveryProblem_; }

private:
    void adopt(std::string bytes, const std::filesystem::path& file, std::optional<std::string> onDisk);
    SaveResult write(const std::filesystem::path& file, Consent consent);
    DiskChange lookAtDisk();
    void reload(const std::string& bytes);
    void noteOnDisk(const std::string& bytes);
    void keepForRecovery();

    content::TrackCheck alsoCheck_;
    Folders folders_;
    Document document_;
    std::optional<std::string> onDisk_;    ///< the file as last read or written; nothing if there is no file
    std::optional<std::string> conflict_;  ///< the other program's bytes, once reported
    RecoverySlot recovery_;
    std::string recoveryProblem_;
    std::uint64_t keptRevision_ = 0;
    double sinceLook_ = 0;
};

}  // namespace hairpin::editor::model
