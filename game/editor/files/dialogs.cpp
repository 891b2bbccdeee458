#include "game/editor/files/dialogs.hpp"

#include <utility>

#include "game/editor/gui/gui.hpp"
#include "game/editor/gui/widgets.hpp"

namespace hairpin::editor {

void Dialogs::show() {
    if (!questions_.empty()) return showQuestion();
    // What was chosen may open the next browser, so this one goes first.
    if (browser_ && !browser_->show()) std::exchange(browser_, std::nullopt)->deliver();
}

void Dialogs::showQuestion() {
    const Question question = questions_.front();
    if (!beginDialog(question.title.c_str(), 32)) return;
    say(question.text);
    ImGui::Dummy({0, em(0.5F)});
    const Answer* given = nullptr;
    for (const Answer& answer : question.answers) {
        const char* label = answer.label.c_str();
        if (&answer == &question.answers.front() ? mainButton(label) : button(label)) given = &answer;
        ImGui::SameLine();
    }
    if (keyPressed(input::Key::Enter)) given = &question.answers.front();
    if (keyPressed(input::Key::Escape)) given = &question.answers.back();
    if (given != nullptr) ImGui::CloseCurrentPopup();
    ImGui::EndPopup();
    if (given == nullptr) return;
    questions_.pop_front();
    if (given->action) given->action();
}

}  // namespace hairpin::editor
