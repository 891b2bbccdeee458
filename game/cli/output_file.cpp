#include "game/cli/output_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "game/cli/output.hpp"
#include "game/cli/race_outputs.hpp"
#include "game/gfx/png.hpp"
#include "game/os/atomic_file.hpp"
#include "game/replay/envelope.hpp"
#include "road/map/track_map.hpp"

namespace hairpin::cli {
namespace {

namespace fs = std::filesystem;

/// A track is someone's work, and a pack may be the only copy of a friend's, so neither counts as an output
/// that can be made again.
bool isWork(OutputKind kind) {
    return kind == OutputKind::Track || kind == OutputKind::Pack;
}

bool isEarlierOutput(const fs::path& file, OutputKind kind) {
    constexpr std::size_t kTellingBytes = 512;
    std::string start(kTellingBytes, '\0');
    std::ifstream in(file, std::ios::binary);
    if (!in || isWork(kind)) return false;
    start.resize(in.read(start.data(), kTellingBytes).gcount());
    if (start.empty()) return true;
    if (kind == OutputKind::Map) return road::isTrackMap(start);
    if (kind == OutputKind::Picture) return gfx::isOwnPng(start);
    return start.starts_with(kind == OutputKind::Replay ? replay::kSignature : Telemetry::kHeader);
}

bool sameFile(const fs::path& a, const fs::path& b) {
    std::error_code error;
    if (fs::equivalent(a, b, error)) return true;
    // Two outputs may both be yet to be made.
    const fs::path whole = fs::weakly_canonical(fs::absolute(a, error), error);
    return !error && whole == fs::weakly_canonical(fs::absolute(b, error), error);
}

std::optional<std::string> whyNotOurs(const fs::path& file, OutputKind kind, bool force,
                                      std::span<const fs::path> inputs) {
    constexpr std::array kKindNames{"track", "map", "picture", "replay", "telemetry file"};
    std::error_code ignored;
    if (!fs::is_other(file, ignored) &&
        std::any_of(inputs.begin(), inputs.end(), [&](const fs::path& input) { return sameFile(file, input); })) {
        return "this command already uses this file, and never replaces it; choose another name";
    }
    if (const std::error_code error = os::checkWritable(file)) return error.message();
    if (force || os::isStream(file) || !fs::exists(file, ignored) || isEarlierOutput(file, kind)) return std::nullopt;
    if (isWork(kind)) return "the file exists already; choose another name, or replace it with --force";
    return fmt::format(
        "the file exists, and is not a {} made by Hairpin; choose another name, or replace it with --force",
        kKindNames[static_cast<std::size_t>(kind)]);
}

}  // namespace

OutputFile::OutputFile(fs::path file, OutputKind kind, bool force, std::span<const fs::path> inputs)
    : file_(std::move(file)) {
    if (const std::optional<std::string> why = whyNotOurs(file_, kind, force, inputs)) {
        fail(*why);
        throw Failed();
    }
}

void OutputFile::write(std::string_view bytes) const {
    if (!tryWrite(bytes)) throw Failed();
}

bool OutputFile::tryWrite(std::string_view bytes) const {
    const std::error_code error = os::writeAtomically(file_, bytes);
    return !error || fail(error.message());
}

std::ofstream OutputFile::begin(std::string_view start) const {
    // Closing a pipe in between would end it for its reader.
    const bool stream = os::isStream(file_);
    std::ofstream out;
    if (stream || tryWrite(start)) out.open(file_, std::ios::app | std::ios::binary);
    out << (stream ? start : "") << std::flush;
    if (!out.is_open()) out.setstate(std::ios::failbit);
    return out;
}

bool OutputFile::fail(std::string cause) const {
    road::Diagnostics diagnostics(file_.string());
    diagnostics.error({}, std::move(cause));
    printDiagnostics(diagnostics);
    return false;
}

Option outputOption(std::string& file, std::string help) {
    return {.names = "-o,--output", .target = &file, .help = std::move(help), .placeholder = "FILE", .required = true};
}

Option forceOption(bool& force) {
    return {.names = "--force", .target = &force, .help = "Replace a file that is in the way, unless it is an input"};
}

}  // namespace hairpin::cli
