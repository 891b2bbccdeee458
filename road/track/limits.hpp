#pragma once

#include <cstddef>

namespace hairpin::road {

inline constexpr int kTrackFormat = 1;

inline constexpr std::size_t kMaxFileBytes = std::size_t{16} << 20U;
inline constexpr std::size_t kMaxPoints = 100'000;
inline constexpr std::size_t kMaxPlacements = 10'000;   ///< entries in each list of things along the road
inline constexpr std::size_t kMaxXmlMarks = 1'500'000;  ///< tags and attributes together
inline constexpr int kMaxNesting = 64;
inline constexpr double kMinRoadLength = 100;
inline constexpr double kMaxRoadLength = 500'000;
inline constexpr double kMinWidth = 4;
inline constexpr double kMaxWidth = 60;
inline constexpr double kMaxCoordinate = 1e7;
inline constexpr double kMaxEase = 200;
inline constexpr double kHighestSurvey = 10'000;
inline constexpr double kLargestBuilding = 400;
inline constexpr double kMaxBank = 45;  ///< degrees
inline constexpr double kMaxBanking = 3;
inline constexpr int kMaxLaps = 99;
inline constexpr int kMaxLanes = 8;
inline constexpr int kMaxTraffic = 40;

}  // namespace hairpin::road
