#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace hairpin::testing {

/// A script is a byte that picks the target, and then packets with kPacketBreak between them. The targets are the
/// decoders alone, a server in a race, a client in a race, and a client that is fetching its track.
/// Aborts if a message does not survive being encoded again, if an honest player is dropped, or if a car is at NaN.
void exercisePackets(std::string_view script, const std::filesystem::path& cacheFolder);

/// Scripts in which every kind of message reaches every target.
std::vector<std::string> examplePacketScripts();

}  // namespace hairpin::testing
