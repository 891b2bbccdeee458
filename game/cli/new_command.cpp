#include <fmt/format.h>

#include <limits>

#include "game/cli/commands.hpp"
#include "game/cli/output.hpp"
#include "game/cli/output_file.hpp"
#include "game/themes/theme.hpp"
#include "road/generate/circuit.hpp"
#include "road/text/strings.hpp"

namespace hairpin::cli {
namespace {

std::string checkNewTrackName(const std::string& file) {
    const bool toml = road::lowerCase(std::filesystem::path(file).extension().string()) == ".toml";
    return toml ? "" : fmt::format("a track's file name ends in .toml, as in {}.toml", file);
}

class NewCommand : public Command {
public:
    std::vector<Option> options() override {
        return {
            {.names = "FILE", .target = &file_, .help = "The track file", .required = true, .check = checkNewTrackName},
            {.names = "--seed",
             .target = &seed_,
             .help = "Generate the circuit with this number",
             .range = {{0, std::numeric_limits<int>::max()}}},
            forceOption(force_)};
    }

    void run() override {
        const OutputFile file(file_, OutputKind::Track, force_, {});
        const road::Circuit circuit =
            seed_ ? road::generateCircuit(*seed_, themes::builtInThemes()) : road::starterCircuit();
        file.write(road::commentedToml(circuit));
        printLine(fmt::format("Wrote {0}; drive it with: hairpin play {0}", file_));
    }

private:
    std::string file_;
    std::optional<int> seed_;
    bool force_ = false;
};

}  // namespace

CommandPointer newCommand() {
    return std::make_unique<NewCommand>();
}

}  // namespace hairpin::cli
