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
    const bool firstError = diagnostic.severity == Severity::Error && errorCount_++ == 0;
    if (all_.size() < kMaxMessages) {
        all_.push_back(std::move(diagnostic));
        return;
    }
    if (!full()) {
        all_.push_back({Severity::Warning, diagnostic.file, diagnostic.position,
                        fmt::format("more than {} problems, so the rest are left out; fix these first", kMaxMessages)});
    }
    // A flood of warnings must not hide why the file was refused.
    if (firstError) all_[kMaxMessages - 1] = std::move(diagnostic);
}

}  // namespace hairpin::road
