#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "game/cli/commands.hpp"
#include "game/cli/output.hpp"
#include "game/content/folders.hpp"
#include "game/content/level_catalog.hpp"
#include "game/content/level_files.hpp"
#include "game/themes/theme_checker.hpp"
#include "road/text/strings.hpp"

namespace hairpin::cli {
namespace {

nlohmann::json levelReport(const content::LevelEntry& level) {
    const auto ifOk = [&](const nlohmann::json& value) { return level.ok() ? value : nlohmann::json(); };
    return {{"id", level.id},
            {"name", road::printable(level.name)},
            {"file", level.file.string()},
            {"theme", road::printable(level.theme)},
            {"custom", level.custom},
            {"ok", level.ok()},
            {"closed", ifOk(level.closed)},
            {"length_m", ifOk(level.length)},
            {"error", level.error ? nlohmann::json(road::describe(*level.error)) : nlohmann::json()}};
}

void printLevelTable(const std::vector<content::LevelEntry>& levels) {
    constexpr std::string_view kColumns = "{:<22} {:<24} {:<12} {:<9} {}";
    printLine(fmt::format(kColumns, "id", "name", "theme", "from", "road"));
    for (const content::LevelEntry& level : levels) {
        const std::string road = fmt::format("{:.1f} km {}", level.length / 1000, level.closed ? "loop" : "stage");
        printLine(fmt::format(kColumns, level.id, level.name, level.theme, level.custom ? "custom" : "built-in",
                              level.ok() ? road : "broken"));
        if (level.error) printLine("    " + road::describe(*level.error));
    }
    printLine("");
    printLine("Put your own levels in " + content::userLevelsFolder().string());
}

class LevelsCommand : public Command {
public:
    std::vector<Option> options() override {
        return {{.names = "--json", .target = &json_, .help = "Print one JSON object for each level"},
                {.names = "--ids", .target = &ids_, .help = "Print only the ids, one a line", .excludes = "--json"}};
    }

    void run() override {
        if (ids_) {
            for (const content::LevelFile& level : content::everyLevelFile()) printLine(level.id);
            return;
        }
        const std::vector<content::LevelEntry> levels = content::listLevels(themes::themeChecker());
        if (json_) {
            for (const content::LevelEntry& level : levels) printJson(levelReport(level));
        } else {
            printLevelTable(levels);
        }
    }

private:
    bool json_ = false;
    bool ids_ = false;
};

}  // namespace

CommandPointer levelsCommand() {
    return std::make_unique<LevelsCommand>();
}

}  // namespace hairpin::cli
