#include "road/import/geo/kml_coordinates.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "road/text/xml_document.hpp"

namespace hairpin::road {
namespace {

constexpr std::size_t kMostKmlNumbers = 3'000'000;

}  // namespace

void KmlCoordinates::addList(pugi::xml_node element, LinePart& points) {
    const std::vector<Number> numbers = numbersIn(element);
    for (auto first = numbers.begin(); first != numbers.end() && !failed_;) {
        const auto end = std::find_if(first + 1, numbers.end(), [](const Number& next) { return !next.afterComma; });
        addRun({first, end}, numbersPerPoint({first, end}), points);
        first = end;
    }
}

void KmlCoordinates::addFix(pugi::xml_node element, LinePart& points) {
    const std::vector<Number> numbers = numbersIn(element);
    if (!numbers.empty()) addRun(numbers, numbers.size(), points);
}

std::vector<KmlCoordinates::Number> KmlCoordinates::numbersIn(pugi::xml_node element) {
    constexpr std::string_view kSeparators = ", \t\r\n";
    std::vector<Number> numbers;
    for (const pugi::xml_node child : element) {
        const std::string_view text = child.value();
        const auto offset = static_cast<std::size_t>(child.offset_debug());
        for (std::size_t end = 0, start = 0; !failed_;) {
            start = text.find_first_not_of(kSeparators, end);
            if (start == std::string_view::npos) break;
            const std::string_view before = text.substr(end, start - end);
            end = std::min(text.find_first_of(kSeparators, start), text.size());
            const std::string_view word = text.substr(start, end - start);
            if (trimmed(word).empty()) continue;
            const SourcePosition source = places_.at(offset + start);
            const std::optional<double> value = xmlDecimal(word);
            if (++numberCount_ > kMostKmlNumbers) {
                fail(source, fmt::format("over the limit of {} numbers; keep only the road, with fewer points",
                                         readableNumber(kMostKmlNumbers)));
            } else if (!value && !meansNone(word)) {
                fail(source, fmt::format("{} is not a number; write a point like 7.42,43.73,0", excerpt(word)));
            }
            numbers.push_back({value.value_or(NAN), source, before.find(',') != std::string_view::npos, before != ","});
        }
    }
    return numbers;
}

/// Some writers put commas between the points too. Then a space shows where one ends; or failing that, they are
/// threes, as Google Earth takes them, provided that this makes a line of them.
std::size_t KmlCoordinates::numbersPerPoint(std::span<const Number> run) {
    if (run.size() <= 3) return run.size();
    const auto spaced = std::find_if(run.begin() + 1, run.end(), [](const Number& next) { return next.afterSpace; });
    if (spaced != run.begin() + 1 && spaced != run.end()) return spaced - run.begin();
    for (std::size_t i = 3; i < run.size(); ++i) {
        if (i % 3 != 2 && std::abs(run[i].value - run[i - 3].value) > 1) return run.size();
    }
    return 3;
}

void KmlCoordinates::addRun(std::span<const Number> run, std::size_t perPoint, LinePart& points) {
    if (perPoint < 2 || perPoint > 3 || run.size() % perPoint != 0) {
        return fail(run.front().source,
                    fmt::format("this point has {} number{}; write its longitude, latitude and perhaps height, like "
                                "7.42,43.73,0",
                                run.size(), run.size() == 1 ? "" : "s"));
    }
    for (; !run.empty(); run = run.subspan(perPoint)) {
        if (std::isnan(run[0].value) || std::isnan(run[1].value)) continue;
        Waypoint& point =
            points.emplace_back(Waypoint{.position = {run[0].value, run[1].value}, .source = run[0].source});
        if (perPoint == 3 && !std::isnan(run[2].value)) point.height = run[2].value;
    }
}

void KmlCoordinates::fail(SourcePosition position, std::string message) {
    if (!std::exchange(failed_, true)) diagnostics_.error(position, std::move(message));
}

}  // namespace hairpin::road
