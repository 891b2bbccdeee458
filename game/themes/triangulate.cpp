#include "game/themes/triangulate.hpp"

#ifdef __APPLE__
#include <OpenGL/glu.h>
#else
#include <GL/glu.h>
#endif

#include <algorithm>
#include <array>
#include <deque>
#include <memory>
#include "game/themes/ear_clipping.hpp"

namespace hairpin::themes {
namespace {

/// GLU's tessellator is plain geometry, and needs no GL context.
class Tessellation {
public:
    Tessellation(std::span<const Contour> contours, bool evenOdd) {
        const std::unique_ptr<GLUtesselator, decltype(&gluDeleteTess)> owner(gluNewTess(), gluDeleteTess);
        GLUtesselator* glu = owner.get();
        using Callback = void (*)();
        gluTessCallback(glu, GLU_TESS_VERTEX_DATA, reinterpret_cast<Callback>(onVertex));
        gluTessCallback(glu, GLU_TESS_COMBINE_DATA, reinterpret_cast<Callback>(onCrossing));
        gluTessCallback(glu, GLU_TESS_EDGE_FLAG, reinterpret_cast<Callback>(onEdgeFlag));
        gluTessProperty(glu, GLU_TESS_WINDING_RULE, evenOdd ? GLU_TESS_WINDING_ODD : GLU_TESS_WINDING_NONZERO);
        gluTessNormal(glu, 0, 0, 1);
        gluTessBeginPolygon(glu, this);
        for (const Contour& contour : contours) {
            gluTessBeginContour(glu);
            for (const Vec2 point : contour) {
                std::array<GLdouble, 3> coordinates{point.x, point.y, 0};
                gluTessVertex(glu, coordinates.data(), add(point));
            }
            gluTessEndContour(glu);
        }
        gluTessEndPolygon(glu);
    }

    Triangles take() { return std::move(triangles_); }

private:
    std::size_t* add(Vec2 point) {
        triangles_.points.push_back(point);
        return &numbers_.emplace_back(numbers_.size());
    }

    static void onVertex(const std::size_t* number, Tessellation* self) { self->triangles_.indices.push_back(*number); }
    static void onCrossing(const GLdouble* at, void** /*ends*/, GLfloat* /*weights*/, void** number,
                           Tessellation* self) {
        *number = self->add({at[0], at[1]});
    }
    /// Asking for edge flags makes GLU give separate triangles instead of strips and fans.
    static void onEdgeFlag(GLboolean /*outer*/) {}

    Triangles triangles_;
    std::deque<std::size_t> numbers_;  ///< GLU knows a point by an address, which must not move
};

/// Nothing if it needs the tessellator.
std::optional<Triangles> triangulateAlone(const Contour& contour) {
    if (!isConvex(contour)) return clipEars(contour);
    Triangles fan{contour};
    fan.indices.reserve(3 * contour.size());
    for (std::size_t i = 2; i < contour.size(); ++i) fan.indices.insert(fan.indices.end(), {0, i - 1, i});
    return fan;
}

void addTo(Triangles& all, const Triangles& more) {
    for (const std::size_t index : more.indices) all.indices.push_back(all.points.size() + index);
    all.points.insert(all.points.end(), more.points.begin(), more.points.end());
}

}  // namespace

Triangles triangulate(std::span<const Contour> contours, bool evenOdd) {
    constexpr std::size_t kMostComparedInPairs = 256;
    if (contours.size() > kMostComparedInPairs) return Tessellation(contours, evenOdd).take();
    std::vector<Box> boxes(contours.size());
    std::ranges::transform(contours, boxes.begin(),
                           [](const Contour& contour) { return contour.empty() ? Box{} : boundsOf(contour); });
    Triangles all;
    std::vector<Contour> tangled;
    for (std::size_t i = 0; i < contours.size(); ++i) {
        const auto overlaps = [own = boxes[i]](Box other) {
            return own.low.x <= other.high.x && other.low.x <= own.high.x && own.low.y <= other.high.y &&
                   other.low.y <= own.high.y;
        };
        std::optional<Triangles> alone =
            std::ranges::count_if(boxes, overlaps) == 1 ? triangulateAlone(contours[i]) : std::nullopt;
        if (alone && contours.size() == 1) return std::move(*alone);
        if (alone) {
            addTo(all, *alone);
        } else {
            tangled.push_back(contours[i]);
        }
    }
    if (!tangled.empty()) addTo(all, Tessellation(tangled, evenOdd).take());
    return all;
}

Triangles fanAround(Vec2 centre, const Contour& contour) {
    Triangles fan{contour};
    fan.points.push_back(centre);
    const std::size_t count = contour.size();
    for (std::size_t i = 0; i < count; ++i) fan.indices.insert(fan.indices.end(), {count, i, (i + 1) % count});
    return fan;
}

}  // namespace hairpin::themes
