#include "game/themes/car_loft.hpp"

#include <algorithm>

#include "game/themes/car_decal.hpp"

namespace hairpin::themes {
namespace {

constexpr float kSamePoint = 1e-4F;
/// The cosine of the sharpest fold that is shaded as a curve.
constexpr float kCreaseCosine = 0.86F;

float distanceFromChord(Vec3 point, Vec3 from, Vec3 to) {
    const Vec3 chord = to - from;
    const float t = std::clamp(dot(point - from, chord) / (dot(chord, chord) + kSamePoint), 0.0F, 1.0F);
    return length(point - lerp(from, to, t));
}

/// The index, neither first nor last, whose loss matters least, if that is within the tolerance.
template <typename Loss>
std::optional<std::ptrdiff_t> leastMissed(std::size_t count, float tolerance, Loss loss) {
    std::optional<std::ptrdiff_t> best;
    for (std::size_t i = 1; i + 1 < count; ++i) {
        if (const float error = loss(i); error < tolerance) {
            tolerance = error;
            best = static_cast<std::ptrdiff_t>(i);
        }
    }
    return best;
}

void addPanel(std::vector<CarPolygon>& panels, const std::vector<Vec3>& points, CarMaterial material) {
    CarPolygon panel{.material = material};
    for (std::size_t i = 0; i < points.size(); ++i) {
        if (length(points[i] - points[(i + 1) % points.size()]) > kSamePoint) panel.corners.push_back({points[i]});
    }
    const Vec3 area = areaVector(panel.corners);
    if (length(area) < kSamePoint) return;
    panel.plane.normal = unit(area);
    for (const CarCorner& corner : panel.corners) {
        panel.plane.offset += dot(panel.plane.normal, corner.position) / static_cast<float>(panel.corners.size());
    }
    panels.push_back(std::move(panel));
}

void addEnd(std::vector<CarPolygon>& panels, const CarSection& section, bool front, CarMaterial material) {
    std::vector<Vec3> ring;
    for (const Vec3 point : section) {
        if (!ring.empty() && length(point - ring.back()) < kSamePoint) continue;
        if (point.x > 0) ring.insert(ring.begin(), mirrored(point));
        ring.push_back(point);
    }
    if (!front) std::ranges::reverse(ring);
    if (isConvexOutline(ring)) {
        addPanel(panels, ring, material);
        return;
    }
    const Vec3 hub{0, (section.front().y + section.back().y) / 2, section.front().z};
    for (std::size_t i = 0; i < ring.size(); ++i)
        addPanel(panels, {hub, ring[i], ring[(i + 1) % ring.size()]}, material);
}

/// The right-hand panel between two sections and its mirror image.
void addSides(std::vector<CarPolygon>& panels, std::array<Vec3, 4> quad, CarMaterial material, float flatness) {
    const std::size_t first = panels.size();
    const float twist = dot(unit(cross(quad[2] - quad[0], quad[3] - quad[1])), quad[1] - quad[0]);
    if (std::abs(twist) <= flatness) {
        addPanel(panels, {quad.begin(), quad.end()}, material);
    } else {
        // Folding along the higher diagonal keeps the pair convex.
        if (twist > 0) std::ranges::rotate(quad, quad.begin() + 1);
        addPanel(panels, {quad[0], quad[1], quad[2]}, material);
        addPanel(panels, {quad[0], quad[2], quad[3]}, material);
    }
    for (std::size_t i = first, last = panels.size(); i < last; ++i) panels.push_back(mirrored(panels[i]));
}

Vec3 blendedNormal(const std::vector<CarPolygon>& panels, Vec3 position, Vec3 own) {
    // The panel's own normal counts extra, which leaves a trace of each facet.
    Vec3 sum = own * 0.5F;
    const auto here = [position](const CarCorner& corner) { return length(corner.position - position) < kSamePoint; };
    for (const CarPolygon& panel : panels) {
        if (dot(panel.plane.normal, own) > kCreaseCosine && std::ranges::any_of(panel.corners, here)) {
            sum = sum + panel.plane.normal;
        }
    }
    return unit(sum);
}

}  // namespace

CarPart simplified(CarPart part, float tolerance) {
    std::vector<CarSection>& sections = part.sections;
    // A small part, such as a head, must not shrink to a stick.
    float halfWidth = 0;
    for (const Vec3 point : sections[sections.size() / 2]) halfWidth = std::max(halfWidth, point.x);
    tolerance = std::min(tolerance, 0.4F * halfWidth);
    const auto sectionLoss = [&](std::size_t s) {
        float loss = 0;
        for (std::size_t p = 0; p < part.bands.size(); ++p) {
            loss = std::max(loss, distanceFromChord(sections[s][p], sections[s - 1][p], sections[s + 1][p]));
        }
        return loss;
    };
    const auto pointLoss = [&](std::size_t p) {
        float loss = 0;
        for (const CarSection& section : sections) {
            loss = std::max(loss, distanceFromChord(section[p], section[p - 1], section[p + 1]));
        }
        return loss;
    };
    while (const auto s = leastMissed(sections.size(), tolerance, sectionLoss)) sections.erase(sections.begin() + *s);
    while (const auto p = leastMissed(part.bands.size(), tolerance, pointLoss)) {
        // Of the two bands that merge, the wider keeps its material.
        const CarSection& middle = sections[sections.size() / 2];
        const bool lowerWider = length(middle[*p] - middle[*p - 1]) > length(middle[*p + 1] - middle[*p]);
        part.bands.erase(part.bands.begin() + *p - (lowerWider ? 0 : 1));
        for (CarSection& section : sections) section.erase(section.begin() + *p);
    }
    return part;
}

std::vector<CarPolygon> loft(const CarPart& part, float flatness) {
    std::vector<CarPolygon> panels;
    addEnd(panels, part.sections.front(), false, part.ends);
    addEnd(panels, part.sections.back(), true, part.ends);
    for (std::size_t s = 1; s < part.sections.size(); ++s) {
        const CarSection& rear = part.sections[s - 1];
        const CarSection& front = part.sections[s];
        for (std::size_t p = 1; p < rear.size(); ++p) {
            addSides(panels, {rear[p - 1], rear[p], front[p], front[p - 1]}, part.bands[p - 1], flatness);
        }
        addPanel(panels, {rear.back(), mirrored(rear.back()), mirrored(front.back()), front.back()}, part.bands.back());
    }
    for (CarPolygon& panel : panels) {
        for (CarCorner& corner : panel.corners)
            corner.normal = blendedNormal(panels, corner.position, panel.plane.normal);
    }
    for (CarPolygon& panel : panels) {
        panel.plane.offset += panel.plane.normal.x * part.at;
        for (CarCorner& corner : panel.corners) {
            corner.position.x += part.at;
            corner.tone = part.tone;
        }
    }
    if (part.twin) {
        for (std::size_t i = 0, count = panels.size(); i < count; ++i) panels.push_back(mirrored(panels[i]));
    }
    return panels;
}

}  // namespace hairpin::themes
