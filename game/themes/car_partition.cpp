#include "game/themes/car_partition.hpp"

#include <algorithm>
#include <limits>

#include "game/themes/car_decal.hpp"

namespace hairpin::themes {
namespace {

constexpr std::size_t kMostCarFaces = 4000;
constexpr std::size_t kPlanesTried = 40;

struct PlaneSides {
    bool front = false;
    bool back = false;
};

/// A dividing plane, and the panel that it was taken from, if any.
struct Divider {
    Plane plane;
    const CarPolygon* panel = nullptr;
};

class Partitioner {
public:
    Partitioner(const std::vector<CarPart>& parts, float slack) : parts_(parts), slack_(slack) {}

    std::optional<CarMesh> build(std::vector<CarPolygon> panels) {
        if (panels.size() > kMostCarFaces) return std::nullopt;
        addNode(std::move(panels));
        if (tooLarge() ||
            std::ranges::any_of(mesh_.faces, [](CarFace face) { return face.cornerCount > kMostFaceCorners; }))
            return std::nullopt;
        mesh_.corners.resize(mesh_.corners.size() + kSpareCorners);
        return std::move(mesh_);
    }

private:
    bool tooLarge() const { return std::max(mesh_.faces.size(), mesh_.nodes.size()) > kMostCarFaces; }

    PlaneSides sidesOf(const CarPolygon& panel, Plane plane) const {
        PlaneSides sides;
        for (const CarCorner& corner : panel.corners) {
            const float distance = plane.distanceTo(corner.position);
            sides.front |= distance > slack_;
            sides.back |= distance < -slack_;
        }
        return sides;
    }

    /// Cuts cost triangles, so they count for far more than balance.
    float costOf(const Divider& divider, const std::vector<CarPolygon>& panels) const {
        float cuts = 0;
        float front = 0;
        float back = 0;
        for (const CarPolygon& panel : panels) {
            if (&panel == divider.panel) continue;
            const PlaneSides sides = sidesOf(panel, divider.plane);
            if (sides.front && sides.back) {
                cuts += 1;
            } else {
                (sides.front ? front : back) += 1;
            }
        }
        const float parted = std::min(front, back);
        if (divider.panel == nullptr) return parted == 0 ? std::numeric_limits<float>::max() : (cuts + 0.3F) / parted;
        return (cuts + 0.02F) / (parted + 1);
    }

    /// Besides the panels' own planes, it tries square ones through their corners, which pass between sections.
    Divider bestDivider(const std::vector<CarPolygon>& panels) const {
        Divider best;
        float lowest = std::numeric_limits<float>::max();
        for (std::size_t i = 0; i < panels.size(); i += 1 + panels.size() / kPlanesTried) {
            const Vec3 corner = panels[i].corners[0].position;
            for (const Divider& divider : {Divider{panels[i].plane, &panels[i]}, Divider{{{1, 0, 0}, corner.x}},
                                           Divider{{{0, 1, 0}, corner.y}}, Divider{{{0, 0, 1}, corner.z}}}) {
                if (const float cost = costOf(divider, panels); cost < lowest) {
                    lowest = cost;
                    best = divider;
                }
            }
        }
        return best;
    }

    void addFace(const CarPolygon& polygon) {
        mesh_.faces.push_back({static_cast<std::uint32_t>(mesh_.corners.size()),
                               static_cast<std::uint16_t>(polygon.corners.size()), polygon.material});
        mesh_.corners.insert(mesh_.corners.end(), polygon.corners.begin(), polygon.corners.end());
    }

    /// A layer that a later decal hides completely is left out.
    void addLayers(const CarPolygon& panel) {
        const float wholeArea = 0.999F * length(areaVector(panel.corners));
        std::vector<CarPolygon> layers{panel};
        for (const CarDecal& decal : parts_[panel.part].decals) {
            for (CarPolygon& piece : projectDecal(decal, panel)) {
                if (length(areaVector(piece.corners)) > wholeArea) layers.clear();
                layers.push_back(std::move(piece));
            }
        }
        for (const CarPolygon& layer : layers) addFace(layer);
    }

    std::uint32_t addNode(std::vector<CarPolygon> panels) {
        std::erase_if(panels, [](const CarPolygon& panel) { return panel.corners.empty(); });
        if (panels.empty() || tooLarge()) return 0;
        const Divider divider = bestDivider(panels);
        const auto index = static_cast<std::uint32_t>(mesh_.nodes.size());
        const auto firstFace = static_cast<std::uint32_t>(mesh_.faces.size());
        if (divider.panel != nullptr) addLayers(*divider.panel);
        mesh_.nodes.push_back({divider.plane, firstFace, static_cast<std::uint32_t>(mesh_.faces.size()) - firstFace});

        std::vector<CarPolygon> front;
        std::vector<CarPolygon> back;
        for (CarPolygon& panel : panels) {
            if (&panel == divider.panel) continue;
            const PlaneSides sides = sidesOf(panel, divider.plane);
            if (sides.front && sides.back) {
                front.push_back(frontPiece(panel, divider.plane, 0));
                back.push_back(frontPiece(panel, {divider.plane.normal * -1, -divider.plane.offset}, 0));
            } else {
                (sides.front ? front : back).push_back(std::move(panel));
            }
        }
        panels = std::vector<CarPolygon>();
        const std::uint32_t frontNode = addNode(std::move(front));
        const std::uint32_t backNode = addNode(std::move(back));
        mesh_.nodes[index].front = frontNode;
        mesh_.nodes[index].back = backNode;
        return index;
    }

    const std::vector<CarPart>& parts_;
    float slack_;
    CarMesh mesh_;
};

}  // namespace

std::optional<CarMesh> partition(std::vector<CarPolygon> panels, const std::vector<CarPart>& parts, float slack) {
    return Partitioner(parts, slack).build(std::move(panels));
}

}  // namespace hairpin::themes
