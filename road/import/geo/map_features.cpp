#include "road/import/geo/map_features.hpp"

#include <fmt/core.h>

#include <span>

#include "road/import/geo/line_choice.hpp"

namespace hairpin::road {
namespace {

std::optional<double> groundLength(std::span<const LinePart> parts) {
    GroundTape tape;
    for (const LinePart& part : parts) {
        tape.lift();
        for (const Waypoint& point : part) tape.extendTo(point.position);
    }
    return tape.metres();
}

std::optional<PointLine> lineOfFeature(MapFeature feature, std::optional<int> wanted, bool oneOfSeveral,
                                       Diagnostics& diagnostics) {
    PointLine line{.inDegrees = true, .name = std::move(feature.name), .origin = feature.origin, .onMap = true};
    std::vector<LinePart> lines = joinParts(std::move(feature.parts));
    LineChoice choice(oneOfSeveral ? std::nullopt : wanted, "separate lines");
    for (LinePart& part : lines) {
        if (choice.offer(groundLength({&part, 1}))) line.points = std::move(part);
    }
    if (!choice.check(diagnostics)) return std::nullopt;
    if (!oneOfSeveral) {
        choice.explain(line, diagnostics);
    } else if (lines.size() > 1) {
        diagnostics.warning(line.points.front().source,
                            fmt::format("of this feature's {} separate lines, the longest is read; for another, make "
                                        "it a feature of its own",
                                        lines.size()));
    }
    return line;
}

}  // namespace

std::optional<PointLine> lineOfFeatures(std::vector<MapFeature> features, std::optional<int> wanted,
                                        std::string_view plural, Diagnostics& diagnostics) {
    const bool several = features.size() > 1;
    LineChoice choice(several ? wanted : std::nullopt, plural);
    MapFeature* chosen = nullptr;
    for (MapFeature& feature : features) {
        if (choice.offer(groundLength(feature.parts))) chosen = &feature;
    }
    if (!choice.check(diagnostics) || chosen == nullptr) return std::nullopt;
    std::optional<PointLine> line = lineOfFeature(std::move(*chosen), wanted, several, diagnostics);
    if (line) choice.explain(*line, diagnostics);
    return line;
}

}  // namespace hairpin::road
