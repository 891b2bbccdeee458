#include "game/cli/commands.hpp"
#include "game/cli/game_loop.hpp"
#include "game/cli/window_arguments.hpp"
#include "game/editor/editor.hpp"
#include "game/screens/menus/title_screen.hpp"

namespace hairpin::cli {
namespace {

class TitleCommand : public Command {
public:
    std::vector<Option> options() override { return {size_.option()}; }

    void run() override {
        screens::App app{save::Profile()};
        openTitle(app,
                  {{"Track editor", "Draw a road, dress it, and drive it.",
                    [](screens::App& owner) { editor::openEditor(owner, std::nullopt); },
                    [](screens::App& owner, const std::filesystem::path& file) { editor::openEditor(owner, file); }}});
        runInWindow(app, size_.size());
    }

private:
    SizeArgument size_;
};

}  // namespace

CommandPointer titleCommand() {
    return std::make_unique<TitleCommand>();
}

}  // namespace hairpin::cli
