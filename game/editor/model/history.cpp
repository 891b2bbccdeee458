#include "game/editor/model/history.hpp"

#include <algorithm>

namespace hairpin::editor::model {

void History::record(std::string name, std::string_view before, std::string_view after, Selection selectionBefore,
                     Selection selectionAfter) {
    const auto offset = static_cast<std::size_t>(
        std::mismatch(before.begin(), before.end(), after.begin(), after.end()).first - before.begin());
    before.remove_prefix(offset);
    after.remove_prefix(offset);
    const auto sameAtEnd = static_cast<std::size_t>(
        std::mismatch(before.rbegin(), before.rend(), after.rbegin(), after.rend()).first - before.rbegin());
    before.remove_suffix(sameAtEnd);
    after.remove_suffix(sameAtEnd);

    steps_.resize(done_++);
    steps_.push_back({std::move(name), offset, std::string(before), std::string(after), std::move(selectionBefore),
                      std::move(selectionAfter)});
}

bool History::undo(std::string& bytes, Selection& selection) {
    if (done_ == 0) return false;
    const Step& step = steps_[--done_];
    bytes.replace(step.offset, step.inserted.size(), step.removed);
    selection = step.selectionBefore;
    return true;
}

bool History::redo(std::string& bytes, Selection& selection) {
    if (done_ == steps_.size()) return false;
    const Step& step = steps_[done_++];
    bytes.replace(step.offset, step.removed.size(), step.inserted);
    selection = step.selectionAfter;
    return true;
}

}  // namespace hairpin::editor::model
