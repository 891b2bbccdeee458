#include "game/editor/model/document.hpp"

#include <algorithm>
#include <atomic>
#include <utility>

#include "game/editor/model/text/splice_track.hpp"
#include "game/editor/model/within_limits.hpp"
#include "road/build/build_road.hpp"
#include "road/track/track_fields.hpp"

namespace hairpin::editor::model {
namespace {

std::uint64_t nextRevision() {
    static std::atomic<std::uint64_t> last = 0;
    return ++last;
}

void tidySelection(Draft& draft) {
    const auto count = std::ssize(draft.track.points) + std::ssize(draft.track.bends);
    Selection& selection = draft.selection;
    std::erase_if(selection, [count](int index) { return index < 0 || index >= count; });
    std::sort(selection.begin(), selection.end());
    selection.erase(std::unique(selection.begin(), selection.end()), selection.end());
}

}  // namespace

Document::Document(std::string bytes, std::filesystem::path file, content::TrackCheck alsoCheck)
    : bytes_(std::move(bytes)), savedBytes_(bytes_), file_(std::move(file)), alsoCheck_(std::move(alsoCheck)) {
    read();
}

bool Document::dirty() const {
    return bytes_ != savedBytes_ || (gesture_ && gesture_->name);
}

bool Document::isSelected(int index) const {
    return std::binary_search(selection().begin(), selection().end(), index);
}

void Document::select(Selection selection) {
    draft_.selection = std::move(selection);
    tidySelection(draft_);
}

void Document::toggleSelected(int index) {
    if (std::erase(draft_.selection, index) == 0) draft_.selection.push_back(index);
    tidySelection(draft_);
}

bool Document::edit(std::string name, const std::function<void(Draft&)>& change) {
    if (!editable_) return false;
    Draft changed = draft_;
    change(changed);
    if (!holdWithinLimits(changed.track) || saySame(changed.track, track())) return false;
    tidySelection(changed);
    const Draft before = std::exchange(draft_, std::move(changed));
    if (!gesture_) return commit(std::move(name), before);

    if (!gesture_->name) {
        gesture_->name = std::move(name);
        gesture_->before = before;
    }
    build();
    return true;
}

void Document::beginGesture() {
    if (!gesture_) gesture_ = Gesture{};
}

void Document::endGesture() {
    std::optional<Gesture> ended = std::exchange(gesture_, std::nullopt);
    if (ended && ended->name) commit(std::move(*ended->name), ended->before);
}

void Document::cancelGesture() {
    std::optional<Gesture> ended = std::exchange(gesture_, std::nullopt);
    if (!ended || !ended->name) return;
    draft_.selection = std::move(ended->before.selection);
    read();
}

bool Document::undo() {
    endGesture();
    if (!history_.undo(bytes_, draft_.selection)) return false;
    read();
    return true;
}

bool Document::redo() {
    endGesture();
    if (!history_.redo(bytes_, draft_.selection)) return false;
    read();
    return true;
}

void Document::replaceBytes(std::string name, std::string bytes) {
    endGesture();
    if (bytes == bytes_) return;
    const std::string before = std::exchange(bytes_, std::move(bytes));
    Selection selected = selection();
    read();
    history_.record(std::move(name), before, bytes_, std::move(selected), selection());
}

void Document::setSaved(std::filesystem::path file, std::optional<std::string> bytes) {
    savedBytes_ = std::move(bytes);
    if (file == file_) return;
    endGesture();
    file_ = std::move(file);
    read();
}

/// Writes the draft into the text and reads it back, so that what is shown is what would be saved.
bool Document::commit(std::string name, const Draft& before) {
    const std::string old = bytes_;
    bytes_ = spliceTrack(old, before.track, track()).value_or(old);
    read();
    if (editable_ && bytes_ != old) {
        history_.record(std::move(name), old, bytes_, before.selection, selection());
        return true;
    }
    draft_.selection = before.selection;
    if (std::exchange(bytes_, old) != old) read();
    return false;
}

void Document::read() {
    textDiagnostics_ = road::Diagnostics(file_.string());
    std::optional<road::Track> parsed =
        road::parseDraft(bytes_, std::filesystem::path(file_).replace_extension(".toml"), textDiagnostics_);
    editable_ = parsed.has_value();
    draft_.track = std::move(parsed).value_or(road::Track{.shapeKnown = false});
    tidySelection(draft_);
    if (editable_ && alsoCheck_) alsoCheck_(track(), file_, textDiagnostics_);
    build();
}

void Document::build() {
    revision_ = nextRevision();
    diagnostics_ = textDiagnostics_;
    std::optional<road::Road> built = track().shapeKnown ? road::buildRoad(track(), diagnostics_) : std::nullopt;
    if (built && !gesture_) road::warnOfFaults(track(), *built, diagnostics_);
    faults_.clear();
    valid_ = built && !diagnostics_.hasErrors();
    if (!built || !valid_) return;
    faults_ = road::findFaults(track(), *built);
    level_ = std::make_shared<const content::Level>(content::Level{file_, track(), std::move(*built)});
}

}  // namespace hairpin::editor::model
