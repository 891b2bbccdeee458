#include "game/editor/model/tracing.hpp"

#include <fmt/format.h>
#include "game/os/atomic_file.hpp"
#include "road/math/hasher.hpp"
#include "road/text/toml_reader.hpp"
#include "road/track/limits.hpp"
#include "road/track/write_track.hpp"

namespace hairpin::editor::model {
namespace {

namespace fs = std::filesystem;

fs::path noteOf(const fs::path& folder, const fs::path& track) {
    std::error_code ignored;
    return folder /
           (road::hashText(road::hashOfText(fs::weakly_canonical(fs::absolute(track, ignored), ignored).string())) +
            ".toml");
}

}  // namespace

std::optional<Tracing> recallTracing(const fs::path& folder, const fs::path& track) {
    road::Diagnostics diagnostics;
    const std::optional<road::TomlDocument> note = road::TomlDocument::read(noteOf(folder, track), diagnostics);
    if (!note) return std::nullopt;
    road::TomlTable table = note->root();
    const auto number = [&](std::string_view key, double least = -road::kMaxCoordinate) {
        return table[key].required().number({least, road::kMaxCoordinate}).value_or(0);
    };
    Tracing tracing{table["image"].required().text().value_or(""),
                    {number("x"), number("y")},
                    number("width", 1),
                    number("degrees"),
                    number("opacity", 0)};
    return diagnostics.hasErrors() ? std::nullopt : std::optional(std::move(tracing));
}

std::error_code rememberTracing(const fs::path& folder, const fs::path& track, const Tracing& tracing) {
    std::error_code error;
    if (tracing.image.empty()) {
        fs::remove(noteOf(folder, track), error);
        return error;
    }
    fs::create_directories(folder, error);
    return os::writeAtomically(noteOf(folder, track),
                               fmt::format("image = {}\nx = {}\ny = {}\nwidth = {}\ndegrees = {}\nopacity = {}\n",
                                           road::tomlString(tracing.image.string()), tracing.centre.x, tracing.centre.y,
                                           tracing.width, tracing.degrees, tracing.opacityPercent));
}

}  // namespace hairpin::editor::model
