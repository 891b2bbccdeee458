#pragma once

#include <string>
#include <string_view>

namespace hairpin::editor::model {

/// A file's bytes in a form in which ASCII stands for itself, and the way back. Unlike road::decodeText it keeps
/// byte order marks, line breaks and, in UTF-8 and Windows-1252, every stray byte.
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
    /// Whether ASCII takes more than a byte in the file, so that text() is a conversion.
    bool wide() const { return charset_.starts_with("UTF-") && charset_ != "UTF-8"; }

    std::string charset_;
    std::string prefix_;
    std::string text_;
    std::string suffix_;
    std::string newline_ = "\n";
    bool unicode_ = true;
    bool endsInNewline_ = true;
};

}  // namespace hairpin::editor::model
