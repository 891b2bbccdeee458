#include "game/editor/files/file_browser.hpp"

#include <algorithm>
#include <utility>

#include "game/content/folders.hpp"
#include "game/editor/gui/gui.hpp"
#include "game/editor/gui/widgets.hpp"
#include "game/os/environment.hpp"
#include "road/text/strings.hpp"

namespace hairpin::editor {

namespace fs = std::filesystem;

FileBrowser::FileBrowser(FileRequest request) : request_(std::move(request)) {
    enter(request_.folder);
}

bool FileBrowser::wanted(const fs::path& file) const {
    const std::string name = road::lowerCase(file.filename().string());
    return std::ranges::any_of(request_.extensions, [&](const std::string& each) {
        return name.size() > each.size() && name.ends_with(each);
    });
}

void FileBrowser::enter(const fs::path& folder) {
    std::error_code error;
    request_.folder = fs::absolute(folder, error).lexically_normal();
    if (!request_.folder.has_filename()) request_.folder = request_.folder.parent_path();
    entries_.clear();
    for (fs::directory_iterator entry(request_.folder, error), end; !error && entry != end; entry.increment(error)) {
        std::error_code unreadable;
        const bool isFile = !entry->is_directory(unreadable);
        const std::string name = entry->path().filename().string();
        if (!name.starts_with('.') && (!isFile || wanted(name))) entries_.push_back({isFile, name});
    }
    std::sort(entries_.begin(), entries_.end());
    // The user's own levels have no folder until the first is saved.
    const bool unreadable = error && error != std::errc::no_such_file_or_directory;
    complaint_ = unreadable ? "This folder cannot be read: " + error.message() : "";
}

void FileBrowser::showPlaces() {
    if (button("Up")) enter(request_.folder.parent_path());
    const auto place = [this](const char* label, const fs::path& folder) {
        ImGui::SameLine();
        if (button(label, folder.string())) enter(folder);
    };
    place("My levels", content::userLevelsFolder());
    if (!request_.creates) place("Built-in levels", content::builtInLevelsFolder());
    place("Home", os::homeFolder());
    std::error_code error;
    place("Working folder", fs::current_path(error));
    say(request_.folder.string(), kDim);
}

bool FileBrowser::showEntries() {
    std::optional<Entry> clicked;
    ImGui::BeginChild("entries", {0, em(15)}, true);
    ImGuiListClipper visible;
    visible.Begin(static_cast<int>(entries_.size()));
    while (visible.Step()) {
        for (int row = visible.DisplayStart; row < visible.DisplayEnd; ++row) {
            const Entry& entry = entries_[row];
            ImGui::PushID(row);
            if (ImGui::Selectable("", entry.name == request_.name,
                                  ImGuiSelectableFlags_AllowDoubleClick | ImGuiSelectableFlags_DontClosePopups)) {
                clicked = entry;
            }
            ImGui::PopID();
            ImGui::SameLine();
            say(entry.name + (entry.isFile ? "" : "/"), entry.isFile ? gfx::kWhite : ui::kCool);
        }
    }
    if (entries_.empty()) say("Nothing of this kind is here yet.", kDim);
    ImGui::EndChild();
    if (!clicked) return false;
    if (clicked->isFile) request_.name = clicked->name;
    if (!clicked->isFile) enter(request_.folder / clicked->name);
    return clicked->isFile && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left);
}

void FileBrowser::acceptName() {
    focusName_ = true;
    fs::path file = request_.folder / request_.name;
    std::error_code error;
    if (fs::is_directory(file, error)) {
        request_.name.clear();
        return enter(file);
    }
    if (request_.name.empty()) return;
    if (!wanted(file) && (request_.creates || !fs::exists(file, error))) file += request_.extensions.front();
    if (request_.creates || fs::exists(file, error)) {
        result_ = file.lexically_normal();
    } else {
        complaint_ = "There is no file of that name here.";
    }
}

bool FileBrowser::show() {
    if (!beginDialog(request_.title.c_str(), 38)) return true;
    showPlaces();
    bool accepted = showEntries();
    if (std::exchange(focusName_, false)) ImGui::SetKeyboardFocusHere();
    accepted |=
        textField("##name", request_.name, ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_AutoSelectAll);
    if (!complaint_.empty()) say(complaint_, ui::kHot);
    accepted |= mainButton(request_.verb.c_str(), {}, !request_.name.empty());
    ImGui::SameLine();
    const bool cancelled = button("Cancel") || keyPressed(input::Key::Escape);
    if (accepted) acceptName();
    const bool open = !cancelled && result_.empty();
    if (!open) ImGui::CloseCurrentPopup();
    ImGui::EndPopup();
    return open;
}

void FileBrowser::deliver() const {
    if (!result_.empty()) request_.chosen(result_);
}

}  // namespace hairpin::editor
