#include "tests/support/track_reading.hpp"

#include <stdexcept>

namespace hairpin::testing {

std::string messagesOf(const road::Diagnostics& diagnostics) {
    std::string text;
    for (const road::Diagnostic& diagnostic : diagnostics.inFileOrder()) text += describe(diagnostic) + '\n';
    return text;
}

::testing::AssertionResult mentions(std::string_view text, std::string_view part) {
    if (text.find(part) != std::string_view::npos) return ::testing::AssertionSuccess();
    return ::testing::AssertionFailure() << "no \"" << part << "\" in:\n" << text;
}

const road::Track& TrackReading::good() const {
    if (!track) throw std::runtime_error("the track was refused:\n" + messages);
    return *track;
}

TrackReading readTrackText(std::string_view bytes, const std::filesystem::path& name,
                           const road::ImportOptions& options) {
    road::Diagnostics diagnostics;
    std::optional<road::Track> track = road::parseTrack(bytes, name, diagnostics, options);
    return {std::move(track), messagesOf(diagnostics)};
}

void expectMessages(const std::filesystem::path& name, const std::vector<ExpectedMessage>& cases) {
    for (const ExpectedMessage& expected : cases) {
        SCOPED_TRACE(expected.text.substr(0, 200));
        const TrackReading reading = readTrackText(expected.text, name);
        EXPECT_EQ(reading.track.has_value(), !expected.place.ends_with("error"));
        EXPECT_TRUE(mentions(reading.messages, expected.place));
        EXPECT_TRUE(mentions(reading.messages, expected.words));
    }
}

std::string repeated(std::string_view text, std::size_t times) {
    std::string all;
    for (std::size_t i = 0; i < times; ++i) all += text;
    return all;
}

}  // namespace hairpin::testing
