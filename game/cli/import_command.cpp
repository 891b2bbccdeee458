#include <fmt/format.h>

#include "game/cli/commands.hpp"
#include "game/cli/output.hpp"
#include "game/cli/output_file.hpp"
#include "game/cli/track_argument.hpp"
#include "game/os/atomic_file.hpp"
#include "game/replay/author_lap.hpp"
#include "road/text/strings.hpp"
#include "road/track/limits.hpp"
#include "road/track/simplify_track.hpp"
#include "road/track/write_track.hpp"

namespace hairpin::cli {
namespace {

class ImportCommand : public Command {
public:
    std::vector<Option> options() override {
        std::vector<Option> all = source_.options();
        all.front().names = "FILE";
        all.front().help = "The file to convert";
        all.push_back(outputOption(output_, "The .toml file to write"));
        all.push_back(forceOption(force_));
        all.push_back({.names = "--simplify",
                       .target = &simplify_,
                       .help = "Keep few points, within this distance of the line",
                       .placeholder = "METRES",
                       .range = {{road::kSimplifyRange.min, road::kSimplifyRange.max}}});
        return all;
    }

    void run() override {
        const auto course = source_.load();
        const auto& level = course->firstLevel();
        const OutputFile file(output_, OutputKind::Track, force_, course->files());
        const bool toStream = os::isStream(output_);
        road::Track track = level->track;
        if (simplify_ > 0) road::simplifyTrack(track, level->road, simplify_);
        if (simplify_ > 0 || replay::hasRetiredLap(level)) track.authorLap.clear();
        const std::string toml = road::trackToToml(track);
        if (const std::optional<std::string> whyNot = toStream ? std::nullopt : reasonToRefuse(toml)) {
            file.fail(*whyNot);
            throw Failed();
        }
        file.write(toml);
        if (!toStream) {
            printLine(fmt::format("Wrote {}: {}, a {} of {:.0f} m{}", output_, road::excerpt(level->track.name),
                                  level->road.closed ? "loop" : "stage", level->road.length(),
                                  simplify_ > 0 ? fmt::format(" in {} points", track.points.size()) : ""));
        }
    }

private:
    std::optional<std::string> reasonToRefuse(std::string_view toml) const {
        const std::filesystem::path file = output_;

        if (road::lowerCase(file.extension().string()) != road::trackExtensions().front()) {
            return "a track file's name must end in .toml, or it cannot be read again; change the name";
        }

        // Scaling can push a bend, or long numbers a file, over a limit.
        road::Diagnostics diagnostics;
        if (toml.size() > road::kMaxFileBytes || !road::parseTrack(toml, file, diagnostics)) {
            return "the converted track would be over the limits of a track file; use fewer points or a smaller scale";
        }
        return std::nullopt;
    }

    TrackArgument source_;
    std::string output_;
    double simplify_ = 0;
    bool force_ = false;
};

}  // namespace

CommandPointer importCommand() {
    return std::make_unique<ImportCommand>();
}

}  // namespace hairpin::cli
