#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "road/text/diagnostics.hpp"

namespace hairpin::road {

std::string explainFileError(std::error_code error);
/// Asked before opening, because opening a pipe waits for its writer and a device may never end.
std::optional<std::string> reasonNotToOpen(const std::filesystem::path& file);

/// The file's bytes. A folder, a missing or unreadable file, and one over the size limit each get a plain error.
std::optional<std::string> readBytes(const std::filesystem::path& file, Diagnostics& diagnostics);

/// A whole file, in UTF-8, UTF-16 or Windows-1252, as UTF-8 without a byte order mark. Binary data gets an error.
/// Lines end in LF or CRLF: a lone CR becomes LF.
std::optional<std::string> decodeText(std::string_view bytes, Diagnostics& diagnostics);

/// readBytes, then decodeText.
std::optional<std::string> readText(const std::filesystem::path& file, Diagnostics& diagnostics);

}  // namespace hairpin::road
