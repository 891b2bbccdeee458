#include "road/text/xml_text.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "road/text/charset.hpp"
#include "road/text/strings.hpp"
#include "road/text/text_file.hpp"

namespace hairpin::road {
namespace {

/// Empty unless the declaration can be read as ASCII, with no byte order mark before it.
std::string_view declaredEncoding(std::string_view bytes) {
    constexpr std::size_t kLongestDeclaration = 200;
    if (!bytes.starts_with("<?xml")) return {};
    std::string_view rest = bytes.substr(0, std::min(bytes.find("?>"), kLongestDeclaration));
    const std::size_t quote = rest.find_first_of("\"'", rest.find("encoding"));
    if (quote == std::string_view::npos) return {};
    rest.remove_prefix(quote + 1);
    const std::string_view name = rest.substr(0, rest.find_first_of("\"'"));
    const auto inName = [](char c) { return isLetter(c) || isDigit(c) || c == '-' || c == '_' || c == '.'; };
    return std::all_of(name.begin(), name.end(), inName) ? name : std::string_view();
}

/// Files often claim these wrongly, and decodeText tells them apart by their bytes.
bool isToldByItsBytes(std::string_view encoding) {
    const std::string name = lowerCase(encoding);
    return name.empty() || name.starts_with("utf") || name == "iso-8859-1" || name == "windows-1252" ||
           name == "us-ascii";
}

}  // namespace

std::optional<std::string> decodeXml(std::string_view bytes, Diagnostics& diagnostics) {
    const std::string_view encoding = declaredEncoding(bytes);
    if (isToldByItsBytes(encoding)) return decodeText(bytes, diagnostics);
    const std::string converted = toUtf8(bytes, std::string(encoding));
    const bool fits = converted.starts_with("<?xml") && converted.find("\uFFFD") == std::string::npos;
    if (!fits) {
        diagnostics.warning({}, fmt::format("the file cannot be read in its declared encoding, {}, so names may be "
                                            "garbled; save it as UTF-8",
                                            excerpt(encoding)));
    }
    return decodeText(fits ? converted : bytes, diagnostics);
}

}  // namespace hairpin::road
