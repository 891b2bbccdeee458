#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "game/cli/commands.hpp"
#include "game/cli/game_loop.hpp"
#include "game/cli/output.hpp"
#include "game/cli/window_arguments.hpp"
#include "game/replay/replay_file.hpp"
#include "game/replay/verify.hpp"
#include "game/screens/replay_screen.hpp"
#include "road/math/hasher.hpp"

namespace hairpin::cli {
namespace {

class ReplayCommand : public Command {
public:
    std::vector<Option> options() override {
        return {{.names = "FILE", .target = &file_, .help = "A .replay file", .required = true},
                {.names = "--verify", .target = &verify_, .help = "Run the race again, with no window, and compare"},
                {.names = "--json", .target = &json_, .help = "Verify, and print one JSON object"},
                size_.option()};
    }

    void run() override {
        road::Diagnostics diagnostics(file_);
        std::optional<replay::Replay> recording = replay::readReplay(file_, diagnostics);
        if (verify_ || json_) {
            report(recording ? replay::verify(*recording, diagnostics) : replay::Verification(),
                   recording ? recording->stock() : std::nullopt, diagnostics);
        } else if (recording && replay::courseOf(*recording, diagnostics)) {
            screens::App app{save::Profile()};
            screens::watchReplay(app, std::move(*recording), std::filesystem::path(file_).parent_path());
            if (!app.running()) diagnostics.error({}, std::string(app.notices.textOn("replay")));
            if (app.running()) runInWindow(app, size_.size());
        }
        printDiagnostics(diagnostics);
        if (diagnostics.hasErrors()) throw Failed();
    }

private:
    void report(const replay::Verification& verdict, std::optional<bool> stock,
                const road::Diagnostics& diagnostics) const {
        using nlohmann::json;
        const std::string hash = road::hashText(verdict.stateHash);
        if (json_) {
            const bool ran = verdict.ok || verdict.ticks > 0;
            printJson({{"ok", verdict.ok},
                       {"stock", stock ? json(*stock) : json()},
                       {"ticks", ran ? json(verdict.ticks) : json()},
                       {"state_hash", ran ? json(hash) : json()},
                       {"error", verdict.ok ? json() : json(diagnostics.all().back().message)}});
        } else if (stock == false) {
            printLine(fmt::format(
                "{}: not stock: a car is modified, so its times set no record{}", file_,
                verdict.ok ? fmt::format("; its inputs do give its result, {} ticks, state {}", verdict.ticks, hash)
                           : ""));
        } else if (verdict.ok) {
            printLine(fmt::format("{}: verified, {} ticks, state {}", file_, verdict.ticks, hash));
        }
    }

    std::string file_;
    SizeArgument size_;
    bool verify_ = false;
    bool json_ = false;
};

}  // namespace

CommandPointer replayCommand() {
    return std::make_unique<ReplayCommand>();
}

}  // namespace hairpin::cli
