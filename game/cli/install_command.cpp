#include "game/cli/install_command.hpp"

#include <fmt/format.h>

#include "game/cli/commands.hpp"
#include "game/cli/output.hpp"
#include "road/text/strings.hpp"

namespace hairpin::cli {
namespace {

class InstallCommand : public Command {
public:
    std::vector<Option> options() override {
        return {{.names = "FILE", .target = &packs_, .help = "The .hairpin files", .required = true}};
    }

    void run() override {
        bool all = true;
        for (const std::string& pack : packs_) all = installAndTell(pack) && all;
        if (!all) throw Failed();
    }

private:
    std::vector<std::string> packs_;
};

}  // namespace

std::optional<share::Installed> installAndTell(const std::filesystem::path& pack) {
    road::Diagnostics diagnostics(pack.string());
    std::optional<share::Installed> installed = share::installPack(pack, diagnostics);
    printDiagnostics(diagnostics);
    if (!installed) return std::nullopt;
    const std::string_view kind = installed->kindName();
    printLine(fmt::format("{} the {} {}: {}", installed->wasThere ? "You already have" : "Installed", kind,
                          road::excerpt(installed->name), installed->file.string()));
    return installed;
}

CommandPointer installCommand() {
    return std::make_unique<InstallCommand>();
}

}  // namespace hairpin::cli
