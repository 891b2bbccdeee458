#include "game/save/stored_file.hpp"

#include <fmt/format.h>

#include <limits>

#include "road/text/charset.hpp"
#include "road/text/text_file.hpp"
#include "road/track/write_track.hpp"

namespace hairpin::save {

int formatOf(const road::TomlTable& root) {
    return root.peek("format").integer({1, std::numeric_limits<int>::max()}).value_or(1);
}

Finding findingOf(Condition condition, const road::Diagnostics& diagnostics) {
    const std::vector<road::Diagnostic> problems = diagnostics.inFileOrder();
    if (problems.empty()) return {condition, {}};
    const std::string others = problems.size() > 1 ? fmt::format(" (and {} more)", problems.size() - 1) : "";
    return {condition, road::describe(problems.front()) + others};
}

Finding examineFile(const std::filesystem::path& file, const std::function<Finding(std::string_view)>& examine) {
    std::error_code error;
    const std::filesystem::file_type type = std::filesystem::status(file, error).type();
    if (type == std::filesystem::file_type::not_found) return {};
    // Opening a pipe could wait for ever.
    if (!error && type != std::filesystem::file_type::regular) {
        return {Condition::Unreadable, file.string() + " is not an ordinary file; move it away"};
    }
    road::Diagnostics diagnostics(file.string());
    const std::optional<std::string> bytes = road::readBytes(file, diagnostics);
    Finding finding = bytes ? examine(*bytes) : findingOf(Condition::Unreadable, diagnostics);
    // Whoever made a link looks after the file, so it is theirs to mend and is not set aside.
    if (finding.condition == Condition::Damaged && std::filesystem::is_symlink(file, error))
        finding.condition = Condition::Unreadable;
    return finding;
}

Finding parseDocument(std::string_view bytes, const std::filesystem::path& file, int newest, const Reader& read) {
    road::Diagnostics diagnostics(file.string());
    const std::optional<std::string> text = road::decodeText(bytes, diagnostics);
    const auto document = text ? road::TomlDocument::parse(*text, diagnostics) : std::nullopt;
    if (!document) return findingOf(Condition::Damaged, diagnostics);

    road::TomlTable root = document->root();
    if (!root.checkFormat(newest)) return findingOf(Condition::Newer, diagnostics);

    if (read) read(root);
    return findingOf(diagnostics.all().empty() ? Condition::Sound : Condition::Flawed, diagnostics);
}

Finding readDocument(const std::filesystem::path& file, int newest, const Reader& read) {
    return examineFile(file, [&](std::string_view bytes) { return parseDocument(bytes, file, newest, read); });
}

std::string withFormat(int format, std::string_view body) {
    return fmt::format("format = {}\n{}", format, body);
}

std::string quote(std::string_view text) {
    return road::tomlString(road::toUtf8(text));
}

}  // namespace hairpin::save
