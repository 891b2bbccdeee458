#pragma once

#include <memory>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <string>
#include <string_view>

#include "road/text/diagnostics.hpp"

namespace hairpin::road {

/// A value in a JsonDocument, or the absence of one. Asking it for what it is not gives nothing.
class JsonValue {
public:
    JsonValue() = default;
    JsonValue(const nlohmann::json& node, std::string path) : node_(&node), path_(std::move(path)) {}

    explicit operator bool() const { return node_ != nullptr; }
    bool isList() const;
    bool isNull() const;
    std::optional<std::string> text() const;

    /// Of an object. If the key is repeated, the last.
    JsonValue operator[](std::string_view key) const;
    /// Of a list.
    JsonValue operator[](std::size_t index) const;
    std::optional<double> numberAt(std::size_t index) const;
    std::size_t size() const;

    /// For a message: as JSON, but of a list or an object only the opening bracket.
    std::string spelling() const;
    /// The parser keeps no lines, so a message starts with the value's path: "at features[2].geometry: ...".
    std::string placed(std::string_view message) const;

private:
    const nlohmann::json* node_ = nullptr;
    std::string path_;
};

/// It must outlive its values.
class JsonDocument {
public:
    /// Nothing, with an error, for bad syntax or more values than the limit.
    static std::optional<JsonDocument> parse(std::string_view utf8, Diagnostics& diagnostics);
    JsonValue root() const { return {*root_, ""}; }

private:
    std::shared_ptr<const nlohmann::json> root_;
};

}  // namespace hairpin::road
