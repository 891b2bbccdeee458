#pragma once

#include <gtest/gtest.h>

#include "road/track/read_track.hpp"

namespace hairpin::testing {

/// Every message, one to a line, as `:LINE:COLUMN: severity: text` when the diagnostics name no file.
std::string messagesOf(const road::Diagnostics& diagnostics);

/// A failure shows the whole text.
::testing::AssertionResult mentions(std::string_view text, std::string_view part);

struct TrackReading {
    std::optional<road::Track> track;
    std::string messages;

    /// Throws, with the messages, if the track was refused.
    const road::Track& good() const;
};

TrackReading readTrackText(std::string_view bytes, const std::filesystem::path& name,
                           const road::ImportOptions& options = {});

/// A text, where its problem must be reported, and words that the message must hold.
struct ExpectedMessage {
    std::string text;
    std::string place;  ///< such as ":2:7: error"
    std::string words;
};

/// Reads each text as the file `name`. It must be refused exactly if an error is expected.
void expectMessages(const std::filesystem::path& name, const std::vector<ExpectedMessage>& cases);

std::string repeated(std::string_view text, std::size_t times);

}  // namespace hairpin::testing
