#pragma once

#include <filesystem>
#include <stdexcept>

#include "road/text/diagnostics.hpp"

namespace hairpin::content {

/// Reads a file that the game cannot run without, through `read(file, diagnostics)`, which gives an optional.
/// Throws std::runtime_error with the file, line and cause.
template <typename Reader>
auto requireAsset(const std::filesystem::path& file, Reader read) {
    road::Diagnostics diagnostics(file.string());
    auto asset = read(file, diagnostics);
    if (asset) return std::move(*asset);
    std::string message = "an asset is broken";
    for (const road::Diagnostic& diagnostic : diagnostics.all()) message += "; " + describe(diagnostic);
    throw std::runtime_error(message);
}

}  // namespace hairpin::content
