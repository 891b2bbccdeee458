#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace hairpin::editor::model {

/// A file's bytes in a form in which ASCII stands for itself, and the way back. Unlike road::decodeText it loses
/// nothing: not a byte order mark, a stray byte or a lone surrogate.
class EncodedText {
public:
    explicit EncodedText(std::string_view bytes);

    /// It ends in a line break, even if the file doesn't.
    const std::string& text() const { return text_; }
    /// The file's own line break.
    const std::string& newline() const { return newline_; }
    /// A TOML value in UTF-8, as it can stand in text(): in a file of an older encoding, with escapes.
    std::string spell(std::string_view value) const;
    /// The file, with other text in place of text().
    std::string bytesWith(std::string text) const;

private:
    std::optional<std::size_t> utf16HighByte_;
    std::string oddByte_;
    std::string prefix_;
    std::string text_;
    std::string suffix_;
    std::string newline_ = "\n";
    bool unicode_ = true;
    bool endsInNewline_ = true;
};

}  // namespace hairpin::editor::model
