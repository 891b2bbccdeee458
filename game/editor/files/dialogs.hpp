#pragma once

#include <deque>
#include <optional>

#include "game/editor/files/file_browser.hpp"

namespace hairpin::editor {

struct Answer {
    std::string label;
    std::function<void()> action;  ///< may be empty
};

/// Enter gives the first answer and Esc the last, so neither may lose any work.
struct Question {
    std::string title;
    std::string text;
    std::vector<Answer> answers;
};

/// What must be answered before editing goes on, one thing at a time.
class Dialogs {
public:
    void ask(Question question) { questions_.push_back(std::move(question)); }
    void browse(FileRequest request) { browser_.emplace(std::move(request)); }
    bool open() const { return browser_ || !questions_.empty(); }
    bool asking() const { return !questions_.empty(); }
    /// Within a frame.
    void show();

private:
    void showQuestion();

    std::deque<Question> questions_;
    std::optional<FileBrowser> browser_;
};

}  // namespace hairpin::editor
