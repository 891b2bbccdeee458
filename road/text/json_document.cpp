#include "road/text/json_document.hpp"

#include <fmt/core.h>

#include <charconv>
#include <nlohmann/json.hpp>

#include "road/text/strings.hpp"
#include "road/track/limits.hpp"

namespace hairpin::road {
namespace {

bool isBetweenJsonTokens(char c) {
    return c == ',' || c == ']' || c == '}' || c == ':' || c == ' ' || c == '\n' || c == '\r' || c == '\t';
}

/// Of the valid token at the start.
std::size_t jsonTokenLength(std::string_view text) {
    std::size_t end = 1;
    if (text.front() == '[' || text.front() == '{') return end;
    if (text.front() == '"') {
        while (text[end] != '"') end += text[end] == '\\' ? 2 : 1;
        return end + 1;
    }
    while (end < text.size() && !isBetweenJsonTokens(text[end])) ++end;
    return end;
}

/// Whether the valid string at the start spells the word. Decoding every key to compare it would be slow.
bool spellsWord(std::string_view text, std::string_view word) {
    constexpr std::size_t kEscapeLength = 6;
    text.remove_prefix(1);
    for (const char letter : word) {
        int code = static_cast<unsigned char>(text.front());
        const bool escaped = text.starts_with("\\u");
        if (escaped) std::from_chars(&text[2], text.data() + kEscapeLength, code, 16);
        if (code != letter) return false;
        text.remove_prefix(escaped ? kEscapeLength : 1);
    }
    return text.front() == '"';
}

/// The parser's own words, less its error code, its position and its copy of the text.
std::string jsonCause(std::string_view what) {
    constexpr std::string_view kBeforeCause = " - ";
    const std::size_t start = what.find(kBeforeCause);
    if (start == std::string_view::npos) return "this number is too large";
    what.remove_prefix(start + kBeforeCause.size());
    return std::string(what.substr(0, what.find("; last read")));
}

/// The parser reports no places, so this follows it through the text, one token for each of its calls.
class JsonIndexer final : public nlohmann::json_sax<nlohmann::json> {
public:
    JsonIndexer(std::string_view text, std::vector<JsonDocument::Token>& tokens, Diagnostics& diagnostics)
        : text_(text), tokens_(tokens), diagnostics_(diagnostics) {}

    bool null() override { return addToken(); }
    bool boolean(bool /*value*/) override { return addToken(); }
    bool number_integer(number_integer_t /*value*/) override { return addToken(); }
    bool number_unsigned(number_unsigned_t /*value*/) override { return addToken(); }
    bool number_float(number_float_t /*value*/, const string_t& /*spelling*/) override { return addToken(); }
    bool string(string_t& /*value*/) override { return addToken(); }
    bool binary(binary_t& /*value*/) override { return addToken(); }
    bool key(string_t& /*key*/) override { return addToken(); }
    bool start_object(std::size_t /*count*/) override { return open(); }
    bool start_array(std::size_t /*count*/) override { return open(); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }

    bool parse_error(std::size_t read, const std::string& /*token*/, const nlohmann::json::exception& error) override {
        if (read > text_.size()) {
            return fail(text_.find_last_not_of(" \t\r\n") + 1,
                        "the file ends in the middle of its JSON; it may be cut off, so save or download it again");
        }
        const std::size_t offset = std::min(nextToken(), read - 1);
        const std::string_view rest = text_.substr(offset);
        return fail(offset, fmt::format("not valid JSON at {}: {}; check the commas, quotes and brackets here",
                                        excerpt(rest.substr(0, rest.find_first_of("\r\n"))), jsonCause(error.what())));
    }

private:
    std::size_t nextToken() {
        while (offset_ < text_.size() && isBetweenJsonTokens(text_[offset_])) ++offset_;
        return offset_;
    }
    bool addToken() {
        tokens_.push_back({static_cast<std::uint32_t>(nextToken()), static_cast<std::uint32_t>(tokens_.size() + 1)});
        offset_ += jsonTokenLength(text_.substr(offset_));
        return true;
    }
    bool open() {
        if (std::ssize(open_) == kMaxNesting) {
            return fail(nextToken(), fmt::format("nesting is over the limit of {} levels; flatten it", kMaxNesting));
        }
        open_.push_back(tokens_.size());
        return addToken();
    }
    bool close() {
        tokens_[open_.back()].end = static_cast<std::uint32_t>(tokens_.size());
        open_.pop_back();
        return true;
    }
    bool fail(std::size_t offset, std::string message) {
        diagnostics_.error(positionAt(text_, offset), std::move(message));
        return false;
    }

    std::string_view text_;
    std::vector<JsonDocument::Token>& tokens_;
    Diagnostics& diagnostics_;
    std::vector<std::size_t> open_;
    std::size_t offset_ = 0;
};

}  // namespace

std::optional<JsonDocument> JsonDocument::parse(std::string_view utf8, Diagnostics& diagnostics) {
    JsonDocument document;
    document.text_ = utf8;
    JsonIndexer indexer(utf8, document.tokens_, diagnostics);
    if (!nlohmann::json::sax_parse(utf8.begin(), utf8.end(), &indexer)) return std::nullopt;
    return document;
}

char JsonValue::lead() const {
    return *this ? document_->text_[offset()] : '\0';
}

std::size_t JsonValue::offset() const {
    return *this ? document_->tokens_[index_].offset : 0;
}

std::string_view JsonValue::spelling() const {
    if (!*this) return {};
    const std::string_view rest = document_->text_.substr(offset());
    return rest.substr(0, jsonTokenLength(rest));
}

std::optional<double> JsonValue::number() const {
    if (lead() != '-' && !isDigit(lead())) return std::nullopt;
    const std::string_view digits = spelling();
    double value = 0;  // stays so for a number too small to hold; one too large was refused as syntax
    std::from_chars(digits.data(), digits.data() + digits.size(), value);
    return value;
}

std::optional<std::string> JsonValue::text() const {
    if (lead() != '"') return std::nullopt;
    const std::string_view quoted = spelling();
    if (quoted.find('\\') == std::string_view::npos) return std::string(quoted.substr(1, quoted.size() - 2));
    return nlohmann::json::parse(quoted.begin(), quoted.end()).get<std::string>();
}

JsonValue JsonValue::operator[](std::string_view key) const {
    JsonValue found;
    if (!isObject()) return found;
    for (JsonValue name = firstInside(); name; name = name.next().next()) {
        if (spellsWord(document_->text_.substr(name.offset()), key)) found = name.next();
    }
    return found;
}

JsonValue JsonValue::firstInside() const {
    return {document_, index_ + 1, document_->tokens_[index_].end};
}

JsonValue JsonValue::next() const {
    return *this ? JsonValue(document_, document_->tokens_[index_].end, siblingsEnd_) : JsonValue();
}

}  // namespace hairpin::road
