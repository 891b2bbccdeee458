#include "game/share/pack.hpp"

#include <fmt/format.h>

#include "game/content/folders.hpp"
#include "game/os/atomic_file.hpp"
#include "game/share/gather.hpp"
#include "road/import/places/read_source.hpp"
#include "road/text/text_file.hpp"

namespace hairpin::share {

std::optional<std::string> makePack(const std::filesystem::path& file, road::Diagnostics& diagnostics,
                                    const LapSource& lapOf) {
    const std::optional<Gathered> gathered = gather(file, diagnostics, {}, lapOf);
    return gathered ? writePack(gathered->bundle, diagnostics) : std::nullopt;
}

std::optional<std::filesystem::path> savePack(const std::filesystem::path& file, road::Diagnostics& diagnostics,
                                              const LapSource& lapOf) {
    const std::optional<std::string> bytes = makePack(file, diagnostics, lapOf);
    if (!bytes) return std::nullopt;
    const std::string name = safeName(road::places::stemOf(file));
    std::filesystem::path pack = packsFolder() / fmt::format("{}{}", name, kPackExtension);
    std::error_code error;
    for (int copy = 2; std::filesystem::exists(pack, error); ++copy) {
        if (road::Diagnostics ignored; road::readBytes(pack, ignored) == bytes) return pack;
        pack = packsFolder() / fmt::format("{}-{}{}", name, copy, kPackExtension);
    }
    std::filesystem::create_directories(packsFolder(), error);
    if (!error) error = os::writeAtomically(pack, *bytes);
    if (!error) return pack;
    diagnostics.error({}, fmt::format("cannot save {}: {}", pack.string(), error.message()));
    return std::nullopt;
}

std::filesystem::path packsFolder() {
    return content::userDataFolder() / "packs";
}

}  // namespace hairpin::share
