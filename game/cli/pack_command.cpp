#include <fmt/format.h>

#include "game/cli/commands.hpp"
#include "game/cli/output.hpp"
#include "game/cli/output_file.hpp"
#include "game/cli/track_argument.hpp"
#include "game/os/atomic_file.hpp"
#include "game/save/authorship.hpp"
#include "game/share/archive/pack_file.hpp"
#include "game/share/gather.hpp"

namespace hairpin::cli {
namespace {

class PackCommand : public Command {
public:
    std::vector<Option> options() override {
        std::vector<Option> all = source_.options();
        all.front().help = "A track, cup, tour or career: its file, or its name";
        all.push_back(outputOption(output_, "The .hairpin file to write"));
        all.push_back(forceOption(force_));
        return all;
    }

    void run() override {
        const std::filesystem::path source = source_.file();
        road::Diagnostics diagnostics(source.string());
        const auto gathered = share::gather(source, diagnostics, source_.importOptions(), save::usersLapToShare);
        const auto bytes = gathered ? share::writePack(gathered->bundle, diagnostics) : std::nullopt;
        printDiagnostics(diagnostics);
        if (!gathered || !bytes) throw Failed();
        const OutputFile file(output_, OutputKind::Pack, force_, gathered->sources);
        const bool toStream = os::isStream(output_);
        if (!toStream && !share::isPackFile(output_)) {
            file.fail("a pack's name must end in .hairpin, or it cannot be played; change the name");
            throw Failed();
        }
        file.write(*bytes);
        const std::size_t count = gathered->bundle.size();
        if (!toStream)
            printLine(
                fmt::format("Wrote {}: {} file{}, {} bytes", output_, count, count == 1 ? "" : "s", bytes->size()));
    }

private:
    TrackArgument source_;
    std::string output_;
    bool force_ = false;
};

}  // namespace

CommandPointer packCommand() {
    return std::make_unique<PackCommand>();
}

}  // namespace hairpin::cli
