#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "game/editor/model/draft.hpp"

namespace hairpin::editor::model {

/// The steps to undo and redo. Each keeps only the bytes between its first and its last change.
class History {
public:
    /// Forgets the steps that were undone.
    void record(std::string name, std::string_view before, std::string_view after, Selection selectionBefore,
                Selection selectionAfter);

    std::string undoName() const { return done_ > 0 ? steps_[done_ - 1].name : std::string(); }
    std::string redoName() const { return done_ < steps_.size() ? steps_[done_].name : std::string(); }
    bool undo(std::string& bytes, Selection& selection);
    bool redo(std::string& bytes, Selection& selection);

private:
    struct Step {
        std::string name;
        std::size_t offset = 0;
        std::string removed;
        std::string inserted;
        Selection selectionBefore;
        Selection selectionAfter;
    };

    std::vector<Step> steps_;
    std::size_t done_ = 0;
};

}  // namespace hairpin::editor::model
