#include "road/text/diagnostics.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace hairpin::road {

std::string describe(const Diagnostic& diagnostic) {
    std::string text =
        fmt::format("{}:{}:{}: {}: {}", diagnostic.file, diagnostic.position.line, diagnostic.position.column,
                    diagnostic.severity == Severity::Error ? "error" : "warning", diagnostic.message);
    std::replace_if(
        text.begin(), text.end(), [](unsigned char byte) { return byte < ' ' || byte == 0x7f; }, '?');
    return text;
}

void Diagnostics::error(SourcePosition position, std::string message) {
    add({Severity::Error, file_, position, std::move(message)});
}

void Diagnostics::warning(SourcePosition position, std::string message) {
    add({Severity::Warning, file_, position, std::move(message)});
}

void Diagnostics::merge(const Diagnostics& other) {
    for (const Diagnostic& diagnostic : other.all_) add(diagnostic);
}

void Diagnostics::add(Diagnostic diagnostic) {
    if (diagnostic.severity == Severity::Error) ++errorCount_;
    all_.push_back(std::move(diagnostic));
}

}  // namespace hairpin::road
