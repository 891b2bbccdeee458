#pragma once

#include <string>
#include <vector>

namespace hairpin::testing {

std::string gzipped(std::string_view bytes);
/// Of names and contents.
std::string zipped(const std::vector<std::pair<std::string, std::string>>& files);
/// As libosmium reads and rewrites it.
std::string asPbf(std::string_view osmXml);

}  // namespace hairpin::testing
