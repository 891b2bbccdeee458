#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "game/career/laurels.hpp"
#include "game/career/progress.hpp"
#include "game/cli/career_argument.hpp"
#include "game/cli/commands.hpp"
#include "game/cli/output.hpp"
#include "road/text/strings.hpp"

namespace hairpin::cli {
namespace {

class CareerCommand : public Command {
public:
    std::vector<Option> options() override {
        return {{.names = "CAREER", .target = &career_, .help = "A career's file or name, instead of the game's own"},
                {.names = "--json", .target = &json_, .help = "Print one JSON object for each event"}};
    }

    void run() override {
        constexpr std::string_view kColumns = "{:<20} {:<8} {:<12} {:<18} {:<6} {}";
        const auto [file, career] = loadCareerArgument(career_);
        save::Profile profile;
        career::Progress progress = career::loadProgress(profile, file.key);
        if (file.key == career::kOwnCareer)
            progress.bonus = std::max(progress.bonus, career::Laurels().starsOf(profile));
        if (!json_) printLine(fmt::format(kColumns, "id", "chapter", "kind", "track", "stars", "locked"));
        for (const career::Event& event : career->events) {
            const std::size_t stars = progress.of(event).count();
            const bool locked = !progress.isOpen(*career, event);
            const std::string track = road::printable(event.track);
            if (json_) {
                printJson({{"id", event.id},
                           {"chapter", event.chapter + 1},
                           {"kind", event.traits().name},
                           {"track", track},
                           {"stars", stars},
                           {"locked", locked}});
            } else {
                printLine(fmt::format(kColumns, event.id, event.chapter + 1, event.traits().name, track, stars,
                                      locked ? "yes" : "no"));
            }
        }
    }

private:
    std::string career_;
    bool json_ = false;
};

}  // namespace

CommandPointer careerCommand() {
    return std::make_unique<CareerCommand>();
}

}  // namespace hairpin::cli
