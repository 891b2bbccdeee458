#pragma once

#include <string>

namespace hairpin::input {

/// Text in UTF-8. This one keeps it to itself; a window's shares it with other programs.
class Clipboard {
public:
    virtual ~Clipboard() = default;
    virtual std::string read() const { return text_; }
    virtual void write(const std::string& text) { text_ = text; }

private:
    std::string text_;
};

}  // namespace hairpin::input
