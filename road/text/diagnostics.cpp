#include "road/text/diagnostics.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <tuple>

#include "road/text/strings.hpp"

namespace hairpin::road {

std::string describe(const Diagnostic& diagnostic) {
    return printable(fmt::format("{}:{}:{}: {}: {}", diagnostic.file, diagnostic.position.line,
                                 diagnostic.position.column, severityName(diagnostic.severity), diagnostic.message));
}

std::vector<Diagnostic> Diagnostics::inFileOrder() const {
    const auto place = [&](const Diagnostic& d) {
        return std::tuple(d.file != file_, std::string_view(d.file), d.position.line, d.position.column);
    };
    std::vector<Diagnostic> sorted = all_;
    std::stable_sort(sorted.begin(), sorted.end() - (full() ? 1 : 0),
                     [&](const Diagnostic& a, const Diagnostic& b) { return place(a) < place(b); });
    return sorted;
}

std::optional<Diagnostic> Diagnostics::firstError() const {
    for (const Diagnostic& diagnostic : inFileOrder()) {
        if (diagnostic.severity == Severity::Error) return diagnostic;
    }
    return std::nullopt;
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
