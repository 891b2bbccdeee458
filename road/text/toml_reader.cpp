#include "road/text/toml_reader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <limits>

#include "road/text/nearest_name.hpp"
#include "road/text/strings.hpp"
#include "road/text/text_file.hpp"
#include "road/text/toml_syntax.hpp"
#include "road/text/tomlplusplus.hpp"

namespace hairpin::road {

struct TomlContext {
    toml::table root;
    Diagnostics* diagnostics = nullptr;
};

namespace {

const toml::node& nodeOf(const void* node) {
    return *static_cast<const toml::node*>(node);
}

SourcePosition positionOf(const toml::source_position& position) {
    return {std::max(1, static_cast<int>(position.line)), std::max(1, static_cast<int>(position.column))};
}

std::optional<double> numberIn(const toml::node& node) {
    if (const auto* whole = node.as_integer()) return static_cast<double>(whole->get());
    if (const auto* real = node.as_floating_point()) return real->get();
    return std::nullopt;
}

std::string describeNode(const toml::node& node) {
    if (const auto number = numberIn(node)) return fmt::format("{}", *number);
    if (const auto* text = node.as_string()) return "the text " + excerpt(text->get());
    if (const auto* flag = node.as_boolean()) return flag->get() ? "true" : "false";
    if (node.is_array()) return "a list";
    return node.is_table() ? "a table" : "a date or time";
}

using TomlEntry = std::pair<const toml::key*, const toml::node*>;

std::vector<TomlEntry> inFileOrder(const toml::table& table) {
    std::vector<TomlEntry> entries;
    for (const auto& [key, node] : table) entries.emplace_back(&key, &node);
    std::sort(entries.begin(), entries.end(),
              [](const TomlEntry& a, const TomlEntry& b) { return a.first->source().begin < b.first->source().begin; });
    return entries;
}

}  // namespace

TomlValue TomlValue::child(const void* node, std::string_view key) const {
    TomlValue value;
    value.context_ = context_;
    value.node_ = node;
    value.key_ = key;
    value.position_ = node != nullptr ? positionOf(nodeOf(node).source().begin) : position_;
    return value;
}

TomlValue TomlValue::named(std::string_view name) const {
    return child(node_, name);
}

std::nullopt_t TomlValue::reject(std::string_view wanted) const {
    if (node_ != nullptr) {
        error(fmt::format("{}{} is {}; it must be {}", inList_ ? "an entry of " : "", excerpt(key_),
                          describeNode(nodeOf(node_)), wanted));
    }
    return std::nullopt;
}

SourcePosition TomlValue::endPosition() const {
    return node_ != nullptr ? positionOf(nodeOf(node_).source().end) : position_;
}

bool TomlValue::isList() const {
    return node_ != nullptr && nodeOf(node_).is_array();
}

bool TomlValue::isTable() const {
    return node_ != nullptr && nodeOf(node_).is_table();
}

bool TomlValue::isText() const {
    return node_ != nullptr && nodeOf(node_).is_string();
}

bool TomlValue::isBoolean() const {
    return node_ != nullptr && nodeOf(node_).is_boolean();
}

const TomlValue& TomlValue::required() const {
    if (node_ == nullptr) error(fmt::format("'{0}' is missing; add {0} = ...", key_));
    return *this;
}

std::optional<double> TomlValue::number(Range range) const {
    if (node_ == nullptr) return std::nullopt;
    const std::optional<double> value = numberIn(nodeOf(node_));
    if (value && *value >= range.min && *value <= range.max) return value;
    return reject(fmt::format("a {}number from {} to {}{}", value && !std::isfinite(*value) ? "finite " : "",
                              readableNumber(range.min), readableNumber(range.max),
                              isText() ? ", without quotes" : ""));
}

std::optional<int> TomlValue::integer(Range range) const {
    if (node_ == nullptr) return std::nullopt;
    const double min = std::max<double>(range.min, std::numeric_limits<int>::min());
    const double max = std::min<double>(range.max, std::numeric_limits<int>::max());
    const std::optional<double> value = numberIn(nodeOf(node_));
    if (value && *value >= min && *value <= max && *value == std::floor(*value)) return static_cast<int>(*value);
    return reject(fmt::format("a whole number from {} to {}{}", readableNumber(min), readableNumber(max),
                              isText() ? ", without quotes" : ""));
}

std::optional<bool> TomlValue::boolean() const {
    if (isBoolean()) return nodeOf(node_).as_boolean()->get();
    return reject(isText() ? "true or false, without quotes" : "true or false");
}

std::optional<std::string> TomlValue::text() const {
    if (isText()) return nodeOf(node_).as_string()->get();
    return reject("text in quotes");
}

std::vector<TomlValue> TomlValue::list() const {
    std::vector<TomlValue> values;
    if (!isList()) {
        reject(isTable() ? fmt::format("a list: write [[{}]] with double brackets", key_) : "a list in [ ]");
        return values;
    }
    const toml::array& array = *nodeOf(node_).as_array();
    values.reserve(array.size());
    for (const toml::node& node : array) values.emplace_back(child(&node, key_)).inList_ = true;
    return values;
}

std::optional<TomlTable> TomlValue::table() const {
    if (!isTable()) return reject("a table: { key = value, ... }");
    TomlTable table;
    table.self_ = *this;
    return table;
}

std::optional<int> TomlValue::choiceIndex(std::span<const std::string_view> names) const {
    if (node_ == nullptr) return std::nullopt;
    if (!isText()) return reject(fmt::format("one of \"{}\"", joined(names, "\", \"")));
    const std::string& typed = nodeOf(node_).as_string()->get();
    const auto found = std::find(names.begin(), names.end(), typed);
    if (found != names.end()) return static_cast<int>(found - names.begin());
    error(fmt::format("{} cannot be {}; {}", excerpt(key_), excerpt(typed), suggestName(typed, names)));
    return std::nullopt;
}

void TomlValue::error(std::string message) const {
    if (context_ != nullptr) context_->diagnostics->error(position_, std::move(message));
}

void TomlValue::warning(std::string message) const {
    if (context_ != nullptr) context_->diagnostics->warning(position_, std::move(message));
}

TomlValue TomlTable::operator[](std::string_view key) {
    if (!knows(key)) knownKeys_.push_back(key);
    return peek(key);
}

TomlValue TomlTable::refuse(std::string_view key) {
    refusedKeys_.push_back(key);
    return peek(key);
}

bool TomlTable::knows(std::string_view key) const {
    return std::find(knownKeys_.begin(), knownKeys_.end(), key) != knownKeys_.end();
}

TomlValue TomlTable::peek(std::string_view key) const {
    return self_.child(self_ ? nodeOf(self_.node_).as_table()->get(key) : nullptr, key);
}

std::vector<std::pair<std::string, TomlValue>> TomlTable::entries() {
    std::vector<std::pair<std::string, TomlValue>> values;
    if (!self_) return values;
    everyKeyKnown_ = true;
    for (const auto& [key, node] : inFileOrder(*nodeOf(self_.node_).as_table())) {
        values.emplace_back(key->str(), self_.child(node, key->str()));
    }
    return values;
}

void TomlTable::warnOfUnknownKeys() const {
    if (!self_ || everyKeyKnown_) return;
    Diagnostics& diagnostics = *self_.context_->diagnostics;
    for (const auto& [key, node] : inFileOrder(*nodeOf(self_.node_).as_table())) {
        if (diagnostics.full()) return;
        if (knows(key->str()) || std::count(refusedKeys_.begin(), refusedKeys_.end(), key->str()) > 0) continue;
        diagnostics.warning(
            positionOf(key->source().begin),
            fmt::format("unknown key {} is ignored; {}", excerpt(key->str()), suggestName(key->str(), knownKeys_)));
    }
}

bool TomlTable::checkFormat(int newest) {
    const TomlValue format = (*this)["format"];
    const std::optional<double> version = format ? numberIn(nodeOf(format.node_)) : std::nullopt;
    if (version && *version > newest) {
        format.error(fmt::format("format {} is newer than this version of Hairpin reads (format {}); update the game",
                                 *version, newest));
        return false;
    }
    format.integer({1, static_cast<double>(newest)});
    return true;
}

std::optional<TomlDocument> TomlDocument::parse(std::string_view utf8, Diagnostics& diagnostics) {
    if (!checkTomlLimits(utf8, diagnostics)) return std::nullopt;
    // With a final line break, an error at the very end has a position of its own.
    const std::string text = std::string(utf8) + '\n';
    try {
        TomlDocument document;
        document.context_ = std::make_shared<TomlContext>(TomlContext{toml::parse(text), &diagnostics});
        return document;
    } catch (const toml::parse_error& error) {
        reportTomlSyntaxError(text, positionOf(error.source().begin), error.description(), diagnostics);
        return std::nullopt;
    }
}

std::optional<TomlDocument> TomlDocument::read(const std::filesystem::path& file, Diagnostics& diagnostics) {
    const std::optional<std::string> text = readText(file, diagnostics);
    return text ? parse(*text, diagnostics) : std::nullopt;
}

TomlTable TomlDocument::root() const {
    TomlTable table;
    table.self_.context_ = context_.get();
    table.self_.node_ = static_cast<const toml::node*>(&context_->root);
    return table;
}

}  // namespace hairpin::road
