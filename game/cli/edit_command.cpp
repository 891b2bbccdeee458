#include "game/cli/commands.hpp"
#include "game/cli/game_loop.hpp"
#include "game/cli/output.hpp"
#include "game/cli/window_arguments.hpp"
#include "game/editor/editor.hpp"
#include "game/editor/model/workspace.hpp"

namespace hairpin::cli {
namespace {

class EditCommand : public Command {
public:
    std::string name() const override { return "edit"; }
    std::string summary() const override { return "Open a track, or a new one, in the editor"; }

    std::vector<Option> options() override {
        std::vector<Option> all = track_.options();
        all.front().required = false;
        all.push_back(size_.option());
        return all;
    }

    ExitStatus run() override {
        const auto file = track_.text.empty() ? std::nullopt : std::optional(track_.file());
        if (file && !opens(*file)) return ExitStatus::Failed;
        screens::App app{save::Profile()};
        editor::openEditor(app, file, track_.importOptions());
        runInWindow(app, size_.size());
        return ExitStatus::Done;
    }

private:
    /// A mistyped name is better told in the terminal than in a window.
    bool opens(const std::filesystem::path& file) const {
        road::Diagnostics diagnostics(file.string());
        const bool opened = editor::model::Workspace().open(file, diagnostics, track_.importOptions());
        printDiagnostics(diagnostics);
        return opened;
    }

    TrackArgument track_;
    SizeArgument size_;
};

}  // namespace

CommandPointer editCommand() {
    return std::make_unique<EditCommand>();
}

}  // namespace hairpin::cli
