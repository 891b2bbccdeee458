#pragma once

#include <optional>
#include <string>
#include <vector>

namespace hairpin::road {

/// Counted from 1, in characters. A problem with the file as a whole is at its start.
struct SourcePosition {
    int line = 1;
    int column = 1;
};

enum class Severity { Warning, Error };

constexpr const char* severityName(Severity severity) {
    return severity == Severity::Error ? "error" : "warning";
}

struct Diagnostic {
    Severity severity = Severity::Error;
    std::string file;
    SourcePosition position;
    std::string message;  ///< the cause, then what to do
};

/// `FILE:LINE:COLUMN: error|warning: message`, on one line and with no control characters.
std::string describe(const Diagnostic& diagnostic);

/// Collects what is wrong with one file, and with the files that it refers to.
class Diagnostics {
public:
    /// After this many, one last message says that the rest are left out.
    static constexpr std::size_t kMaxMessages = 100;

    explicit Diagnostics(std::string file = {}) : file_(std::move(file)) {}

    void error(SourcePosition position, std::string message);
    void warning(SourcePosition position, std::string message);
    /// Takes on another file's messages.
    void merge(const Diagnostics& other);

    const std::string& file() const { return file_; }
    bool hasErrors() const { return errorCount_ > 0; }
    /// Counts those that were left out too.
    int errorCount() const { return errorCount_; }
    bool full() const { return all_.size() > kMaxMessages; }
    /// The file is refused and no more will be shown, so reading on is a waste.
    bool hopeless() const { return full() && hasErrors(); }
    const std::vector<Diagnostic>& all() const { return all_; }
    /// This file's messages from top to bottom, then those of other files.
    std::vector<Diagnostic> inFileOrder() const;
    /// In that order.
    std::optional<Diagnostic> firstError() const;

private:
    void add(Diagnostic diagnostic);

    std::string file_;
    std::vector<Diagnostic> all_;
    int errorCount_ = 0;
};

}  // namespace hairpin::road
