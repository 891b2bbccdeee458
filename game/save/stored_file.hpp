#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <string_view>

#include "road/text/toml_reader.hpp"

namespace hairpin::save {

/// The version that is written, for each kind of file. A reader takes every version up to its own.
inline constexpr int kSettingsFormat = 1;
inline constexpr int kDailyFormat = 1;
inline constexpr int kRecordsFormat = 2;
inline constexpr int kLastRecordsFormat = 1;
inline constexpr int kCupFormat = 2;
inline constexpr int kTourScoresFormat = 1;
inline constexpr int kCareerProgressFormat = 1;
inline constexpr int kGarageFormat = 1;

/// The version of a document that is being read.
int formatOf(const road::TomlTable& root);

/// Takes a document's values. What it reports through them decides the document's condition.
using Reader = std::function<void(road::TomlTable& root)>;

enum class Condition : std::uint8_t {
    Missing,
    Sound,
    Flawed,      ///< read, but for some bad values or unknown keys
    Damaged,     ///< nothing could be made of it
    Newer,       ///< from a later release
    Unreadable,  ///< it can't be opened, or is a link to a damaged file; it is left alone
};

struct Finding {
    Condition condition = Condition::Missing;
    std::string problem;  ///< the first one, with its file and line

    bool wasRead() const { return condition == Condition::Sound || condition == Condition::Flawed; }
};

Finding findingOf(Condition condition, const road::Diagnostics& diagnostics);
/// Hands a file's bytes to `examine`, unless it is missing or can't be opened.
Finding examineFile(const std::filesystem::path& file, const std::function<Finding(std::string_view)>& examine);
/// `read` is called only if the syntax and the format are good. It may be empty.
Finding parseDocument(std::string_view bytes, const std::filesystem::path& file, int newest, const Reader& read);
Finding readDocument(const std::filesystem::path& file, int newest, const Reader& read);
/// A whole document, from all but its `format` line.
std::string withFormat(int format, std::string_view body);
/// A TOML string, even of text that is not UTF-8, as a file's name may be.
std::string quote(std::string_view text);

}  // namespace hairpin::save
