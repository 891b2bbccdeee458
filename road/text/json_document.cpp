#include "road/text/json_document.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "road/text/strings.hpp"

namespace hairpin::road {
namespace {

/// The tree takes up to 80 bytes for each. A map that fills the largest file allowed has about 2,500,000.
constexpr std::ptrdiff_t kMaxJsonMarks = 4'000'000;

bool announcesJsonValue(char c) {
    return c == '[' || c == '{' || c == ',' || c == ':';
}

void explainJsonError(std::string_view utf8, const nlohmann::json::parse_error& error, Diagnostics& diagnostics) {
    if (error.byte > utf8.size()) {
        diagnostics.error(positionAt(utf8, utf8.find_last_not_of(" \t\r\n") + 1),
                          "the file ends in the middle of its JSON; it may be cut off, so save or download it again");
        return;
    }
    // The parser's own words, less its error code, its position and its copy of the text.
    std::string_view cause = error.what();
    cause = cause.substr(0, cause.find("; last read"));
    cause = trimmed(cause.substr(cause.find('-') + 1));
    diagnostics.error(positionAt(utf8, error.byte - 1),
                      fmt::format("not valid JSON: {}; check the commas, quotes and brackets here", cause));
}

}  // namespace

std::optional<JsonDocument> JsonDocument::parse(std::string_view utf8, Diagnostics& diagnostics) {
    if (std::count_if(utf8.begin(), utf8.end(), announcesJsonValue) > kMaxJsonMarks) {
        diagnostics.error({}, fmt::format("over the limit of {} keys and values; keep only the road's feature",
                                          readableNumber(kMaxJsonMarks)));
        return std::nullopt;
    }
    try {
        JsonDocument document;
        document.root_ = std::make_shared<const nlohmann::json>(nlohmann::json::parse(utf8));
        return document;
    } catch (const nlohmann::json::parse_error& error) {
        explainJsonError(utf8, error, diagnostics);
    } catch (const nlohmann::json::out_of_range& error) {
        const std::string_view what = error.what();
        const std::string_view number = what.substr(what.find('\'') + 1);
        diagnostics.error({}, fmt::format("the number {} is too large; search for it and correct it",
                                          excerpt(number.substr(0, number.find('\'')))));
    }
    return std::nullopt;
}

bool JsonValue::isList() const {
    return *this && node_->is_array();
}

bool JsonValue::isNull() const {
    return *this && node_->is_null();
}

std::optional<double> JsonValue::numberAt(std::size_t index) const {
    if (index >= size() || !(*node_)[index].is_number()) return std::nullopt;
    return (*node_)[index].get<double>();
}

std::optional<std::string> JsonValue::text() const {
    return *this && node_->is_string() ? std::optional(node_->get<std::string>()) : std::nullopt;
}

JsonValue JsonValue::operator[](std::string_view key) const {
    if (!*this || !node_->contains(key)) return {};
    return {node_->at(key), (path_.empty() ? "" : path_ + '.').append(key)};
}

JsonValue JsonValue::operator[](std::size_t index) const {
    return index < size() ? JsonValue((*node_)[index], path_ + '[' + std::to_string(index) + ']') : JsonValue();
}

std::size_t JsonValue::size() const {
    return isList() ? node_->size() : 0;
}

std::string JsonValue::spelling() const {
    if (!*this) return {};
    if (node_->is_structured()) return isList() ? "[" : "{";
    return node_->dump();
}

std::string JsonValue::placed(std::string_view message) const {
    return path_.empty() ? std::string(message) : fmt::format("at {}: {}", path_, message);
}

}  // namespace hairpin::road
