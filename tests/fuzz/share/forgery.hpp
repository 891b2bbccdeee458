#pragma once

#include <string>
#include <vector>

/// Packs and codes with sound checksums around whatever the caller likes, as the game would never write them.
namespace hairpin::testing {

/// Of names and contents. A content that starts with "-> " makes a symbolic link.
std::string forgedZip(const std::vector<std::pair<std::string, std::string>>& files);
std::string forgedCode(std::string_view text);

}  // namespace hairpin::testing
