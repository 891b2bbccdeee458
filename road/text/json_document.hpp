#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "road/text/diagnostics.hpp"

namespace hairpin::road {

class JsonDocument;

/// A value in a JsonDocument, or the absence of one. Asking it for what it is not gives nothing.
class JsonValue {
public:
    JsonValue() = default;

    explicit operator bool() const { return index_ < siblingsEnd_; }
    bool isObject() const { return lead() == '{'; }
    bool isList() const { return lead() == '['; }
    bool isNull() const { return lead() == 'n'; }
    std::optional<double> number() const;
    std::optional<std::string> text() const;

    /// Of an object, for a key of ASCII letters. If the key is repeated, the last.
    JsonValue operator[](std::string_view key) const;
    /// Of a list.
    JsonValue first() const { return isList() ? firstInside() : JsonValue(); }
    JsonValue next() const;

    /// In bytes from the start of the text.
    std::size_t offset() const;
    /// As it is written; of a list or an object, only the opening bracket.
    std::string_view spelling() const;

private:
    friend JsonDocument;
    JsonValue(const JsonDocument* document, std::uint32_t index, std::uint32_t siblingsEnd)
        : document_(document), index_(index), siblingsEnd_(siblingsEnd) {}
    char lead() const;
    JsonValue firstInside() const;

    const JsonDocument* document_ = nullptr;
    std::uint32_t index_ = 0;
    std::uint32_t siblingsEnd_ = 0;
};

/// Checked JSON whose values know their place in the text, which must outlive it. It takes eight bytes a value.
class JsonDocument {
public:
    struct Token {
        std::uint32_t offset = 0;
        std::uint32_t end = 0;  ///< the index of the first token that is not inside this one
    };

    /// Nothing, with an error, for bad syntax or nesting over the limit.
    static std::optional<JsonDocument> parse(std::string_view utf8, Diagnostics& diagnostics);
    JsonValue root() const { return {this, 0, 1}; }

private:
    friend JsonValue;
    std::string_view text_;
    std::vector<Token> tokens_;
};

}  // namespace hairpin::road
