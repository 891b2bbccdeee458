#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "game/content/level.hpp"
#include "game/editor/model/draft.hpp"
#include "game/editor/model/history.hpp"
#include "road/check/faults.hpp"

namespace hairpin::editor::model {

/// A track file being edited. Its bytes are the truth: an edit changes only the text of the values that it changes.
/// The usual edits are in actions.hpp; Workspace ties a document to the disk.
class Document {
public:
    /// `bytes` are TOML, in any encoding and with any errors. `file` gives the default name and where themes are
    /// looked for; it is never read or written.
    Document(std::string bytes, std::filesystem::path file, content::TrackCheck alsoCheck = {});

    /// As they would be saved. During a gesture, as they were before it.
    const std::string& bytes() const { return bytes_; }
    const std::filesystem::path& file() const { return file_; }
    /// What the text says, even if no road can be built from it.
    const road::Track& track() const { return draft_.track; }
    /// The last one that was valid; null if none has been.
    const std::shared_ptr<const content::Level>& level() const { return level_; }
    /// Whether level() is that of track().
    bool valid() const { return valid_; }
    /// False if the text cannot be read as a track at all, as after a syntax error. Edits then do nothing.
    bool editable() const { return editable_; }
    /// What `hairpin check` would say. During a gesture, without the warnings of faults().
    const road::Diagnostics& diagnostics() const { return diagnostics_; }
    /// Of level(), if that is valid.
    const std::vector<road::Fault>& faults() const { return faults_; }
    /// Changes whenever track() may have, and is never the same for two documents.
    std::uint64_t revision() const { return revision_; }
    bool dirty() const;

    const Selection& selection() const { return draft_.selection; }
    bool isSelected(int index) const;
    /// In any order; indices that don't exist are dropped. It is not a step to undo.
    void select(Selection selection);
    void toggleSelected(int index);

    /// One step to undo, named like "Set weather"; none if nothing changed. Values are held to the format's limits.
    /// Returns whether anything changed.
    bool edit(std::string name, const std::function<void(Draft&)>& change);

    /// Edits up to endGesture() are one step, with the first one's name. They rebuild the road but leave the text
    /// alone, so they are quick. Beginning a gesture during one, and ending none, do nothing.
    void beginGesture();
    void endGesture();
    void cancelGesture();
    bool inGesture() const { return gesture_.has_value(); }

    /// The name of the step that undo() or redo() would take; empty if there is none.
    std::string undoName() const { return history_.undoName(); }
    std::string redoName() const { return history_.redoName(); }
    /// Both end a gesture first, and restore the selection. False if there was no step.
    bool undo();
    bool redo();

    /// Takes on other text, as one step to undo.
    void replaceBytes(std::string name, std::string bytes);
    /// Says what the disk holds, if anything, and under which name: dirty() compares with that.
    void setSaved(std::filesystem::path file, std::optional<std::string> bytes);

private:
    struct Gesture {
        std::optional<std::string> name;  ///< nothing until its first edit
        Draft before;
    };

    bool commit(std::string name, const Draft& before);
    void read();
    void build();

    std::string bytes_;
    std::optional<std::string> savedBytes_;
    std::filesystem::path file_;
    content::TrackCheck alsoCheck_;
    Draft draft_;
    std::optional<Gesture> gesture_;
    History history_;

    std::shared_ptr<const content::Level> level_;
    road::Diagnostics textDiagnostics_;  ///< those that building the road doesn't renew
    road::Diagnostics diagnostics_;
    std::vector<road::Fault> faults_;
    std::uint64_t revision_ = 0;
    bool valid_ = false;
    bool editable_ = false;
};

}  // namespace hairpin::editor::model
