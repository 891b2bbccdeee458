#include "tests/fuzz/share/share_harness.hpp"

#include <sstream>
#include <stdexcept>

#include "game/share/archive/pack_file.hpp"
#include "game/share/archive/pack_folder.hpp"
#include "game/share/track_code.hpp"
#include "road/text/text_file.hpp"
#include "tests/fuzz/share/forgery.hpp"
#include "tests/support/scratch_folder.hpp"

namespace hairpin::testing {
namespace {

namespace fs = std::filesystem;

void insist(bool holds, const char* contract) {
    if (!holds) throw std::logic_error(contract);
}

std::string zipOfLines(std::string_view bytes) {
    std::vector<std::pair<std::string, std::string>> files;
    std::istringstream lines{std::string(bytes)};
    for (std::string line; std::getline(lines, line);) {
        const std::size_t tab = line.find('\t');
        files.emplace_back(line.substr(0, tab), line.substr(tab + 1));
    }
    return forgedZip(files);
}

share::Bundle filesFoundUnder(const fs::path& top, const fs::path& folder) {
    share::Bundle found;
    road::Diagnostics ignored;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(top)) {
        insist(!entry.is_symlink(), "no link is made");
        if (!entry.is_directory())
            found[entry.path().lexically_relative(folder).string()] = road::readBytes(entry, ignored).value_or("?");
    }
    return found;
}

}  // namespace

bool exercisePack(std::string_view bytes) {
    road::Diagnostics diagnostics;
    const auto bundle = share::readPack(bytes.starts_with("PK") ? std::string(bytes) : zipOfLines(bytes), diagnostics);
    insist(bundle.has_value() != diagnostics.hasErrors(), "there is either a bundle or an error");
    if (!bundle) return false;
    // Before anything is written, so that a fault of the reader's can't reach beyond the scratch folder.
    for (const auto& file : *bundle) {
        const fs::path path = file.first;
        insist(path.is_relative() && path == path.lexically_normal() && *path.begin() != "..", "paths stay within");
    }
    const auto again = share::writePack(*bundle, diagnostics);
    insist(again && share::readPack(*again, diagnostics) == bundle, "it is packed again as it was");
    const ScratchFolder scratch;
    const auto unpacked = share::unpack(*bundle, scratch.path() / "levels", bytes.substr(0, 80), diagnostics);
    insist(unpacked && unpacked->folder.parent_path() == scratch.path() / "levels" &&
               filesFoundUnder(scratch.path(), unpacked->folder) == bundle,
           "just its files are written, in its folder");
    return true;
}

bool exerciseCode(std::string_view bytes) {
    road::Diagnostics diagnostics;
    const auto track =
        share::readTrackCode(bytes.starts_with('#') ? forgedCode(bytes) : std::string(bytes), diagnostics);
    insist(track.has_value() != diagnostics.hasErrors(), "there is either a track or an error");
    if (!track) return false;
    const auto code = share::trackCode(*track, diagnostics);
    const auto again = code ? share::readTrackCode(*code, diagnostics) : std::nullopt;
    insist(again && share::tomlWithoutLap(*again) == share::tomlWithoutLap(*track), "its code gives it back");
    return true;
}

}  // namespace hairpin::testing
