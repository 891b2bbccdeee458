#pragma once

#include "game/input/clipboard.hpp"

namespace hairpin::platform {

/// It works only while a window is open.
class SystemClipboard : public input::Clipboard {
public:
    std::string read() const override;
    void write(const std::string& text) override;
};

}  // namespace hairpin::platform
