#include "game/cli/commands.hpp"
#include "game/cli/game_loop.hpp"
#include "game/cli/output.hpp"
#include "game/cli/window_arguments.hpp"
#include "game/editor/editor.hpp"
#include "game/editor/files/file_flow.hpp"
#include "game/editor/model/workspace.hpp"

namespace hairpin::cli {
namespace {

class EditCommand : public Command {
public:
    std::vector<Option> options() override {
        std::vector<Option> all = track_.options();
        all.front().required = false;
        all.push_back(size_.option());
        return all;
    }

    void run() override {
        const auto file = track_.text.empty() ? std::nullopt : std::optional(track_.file());
        if (file) {
            // A mistyped name is better told in the terminal than in a window.
            road::Diagnostics diagnostics(file->string());
            const road::ImportOptions options = track_.importOptions();
            orFail(editor::needsChoosing(*file, options)
                       ? editor::MapSheet::read(*file, options, diagnostics).has_value()
                       : editor::model::Workspace().open(*file, diagnostics, options),
                   diagnostics);
        }
        screens::App app{save::Profile()};
        editor::openEditor(app, file, track_.importOptions());
        runInWindow(app, size_.size());
    }

private:
    TrackArgument track_;
    SizeArgument size_;
};

}  // namespace

CommandPointer editCommand() {
    return std::make_unique<EditCommand>();
}

}  // namespace hairpin::cli
