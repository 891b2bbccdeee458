#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "road/text/diagnostics.hpp"

/// Checked reading of TOML, for every format in the project. A value of the wrong type or out of range is reported
/// with its position and reads as nothing, so that one pass finds every problem. The parser's header stays in here.
namespace hairpin::road {

struct Range {
    double min = 0;
    double max = 0;
};

class TomlTable;
struct TomlContext;

/// One value, or the absence of one: every read of an absent value gives nothing and reports nothing.
/// Valid while its TomlDocument lives.
class TomlValue {
public:
    explicit operator bool() const { return node_ != nullptr; }
    /// Where the value starts; for an absent one, where its table does.
    SourcePosition position() const { return position_; }
    /// Just past the value's last character.
    SourcePosition endPosition() const;
    /// The same value under another name in messages, for a list's entry that has a meaning of its own.
    TomlValue named(std::string_view name) const;
    bool isList() const;
    bool isTable() const;
    bool isText() const;
    bool isBoolean() const;

    /// Reports an error if the value is absent.
    const TomlValue& required() const;
    std::optional<double> number(Range range) const;
    std::optional<int> integer(Range range) const;
    std::optional<bool> boolean() const;
    std::optional<std::string> text() const;
    std::vector<TomlValue> list() const;
    std::optional<TomlTable> table() const;
    /// The index of the value among `names`. A near miss is suggested.
    std::optional<int> choiceIndex(std::span<const std::string_view> names) const;
    /// For an enumeration whose values count up from 0 in the order of `names`.
    template <typename Enum>
    std::optional<Enum> choice(std::span<const std::string_view> names) const {
        const std::optional<int> index = choiceIndex(names);
        return index ? std::optional(static_cast<Enum>(*index)) : std::nullopt;
    }

    void error(std::string message) const;
    void warning(std::string message) const;

private:
    friend class TomlTable;
    friend class TomlDocument;

    TomlValue child(const void* node, std::string_view key) const;
    /// Reports what the value is and what it must be, unless it is absent.
    std::nullopt_t reject(std::string_view wanted) const;

    TomlContext* context_ = nullptr;
    const void* node_ = nullptr;
    std::string_view key_;
    SourcePosition position_;
    bool inList_ = false;
};

class TomlTable {
public:
    /// Also makes the key a known one. The key's text must outlive the document, as a literal does.
    TomlValue operator[](std::string_view key);
    /// For a key that gets a message of its own: it is neither reported as unknown nor ever suggested.
    TomlValue refuse(std::string_view key);
    /// The value, without making the key a known one.
    TomlValue peek(std::string_view key) const;
    bool knows(std::string_view key) const;
    /// Every key and value in file order, for tables whose keys are the author's own.
    std::vector<std::pair<std::string, TomlValue>> entries();
    /// Warns of each key that was never asked for, suggesting the nearest that was.
    void warnOfUnknownKeys() const;
    /// Reads `format`. False, with an error that says so, if it is newer than `newest`.
    bool checkFormat(int newest);
    SourcePosition position() const { return self_.position(); }

private:
    friend class TomlValue;
    friend class TomlDocument;

    TomlValue self_;
    std::vector<std::string_view> knownKeys_;
    std::vector<std::string_view> refusedKeys_;
    bool everyKeyKnown_ = false;
};

class TomlDocument {
public:
    /// Nothing after a syntax error. `diagnostics` must outlive the document.
    static std::optional<TomlDocument> parse(std::string_view utf8, Diagnostics& diagnostics);
    static std::optional<TomlDocument> read(const std::filesystem::path& file, Diagnostics& diagnostics);

    TomlTable root() const;

private:
    std::shared_ptr<TomlContext> context_;
};

}  // namespace hairpin::road
