#include "game/cli/commands.hpp"
#include "game/cli/game_loop.hpp"
#include "game/cli/install_command.hpp"
#include "game/cli/output.hpp"
#include "game/cli/window_arguments.hpp"
#include "game/content/packs.hpp"
#include "game/editor/editor.hpp"
#include "game/editor/files/file_flow.hpp"
#include "game/editor/model/workspace.hpp"
#include "game/share/archive/pack_file.hpp"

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
        const auto file = track_.text.empty() ? std::nullopt : std::optional(editableFile());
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
    /// A pack is installed first, since work that is saved in the cache would be lost.
    std::filesystem::path editableFile() const {
        std::filesystem::path file = track_.file();
        const auto pack = share::isPackFile(file) ? file : content::packOf(file);
        if (!pack) return file;
        const std::optional<share::Installed> installed = installAndTell(*pack);
        if (!installed) throw Failed();
        if (file == pack) return installed->file;
        return installed->folder / std::filesystem::path(content::withPackNames(file)).lexically_relative(*pack);
    }

    TrackArgument track_;
    SizeArgument size_;
};

}  // namespace

CommandPointer editCommand() {
    return std::make_unique<EditCommand>();
}

}  // namespace hairpin::cli
