#include "road/spline/path.hpp"

#include <algorithm>
#include <cassert>

namespace hairpin::road {
namespace {

double timeInPiece(double u, int piece) {
    return std::clamp(u - piece, 0.0, 1.0);
}

}  // namespace

int Path::pieceAt(double u) const {
    assert(!pieces.empty());
    return static_cast<int>(std::clamp(u, 0.0, count() - 1.0));
}

Vec2 Path::point(double u) const {
    const int piece = pieceAt(u);
    return pieces[piece].point(timeInPiece(u, piece));
}

Vec2 Path::velocity(double u) const {
    const int piece = pieceAt(u);
    return pieces[piece].velocity(timeInPiece(u, piece));
}

Vec2 Path::tangent(double u) const {
    int piece = pieceAt(u);
    while (piece > 0 && isPoint(pieces[piece])) --piece;
    return road::tangent(pieces[piece], timeInPiece(u, piece));
}

Bounds Path::bounds() const {
    assert(!pieces.empty());
    Bounds box{pieces.front().start, pieces.front().start};
    for (const CubicBezier& piece : pieces) {
        const Bounds part = road::bounds(piece);
        box.include(part.min);
        box.include(part.max);
    }
    return box;
}

Path bezierPath(std::span<const Vec2> controls, bool closed) {
    assert(controls.size() >= 3 && controls.size() % 3 == (closed ? 0U : 1U));
    Path path{.closed = closed};
    for (std::size_t i = 0; i + 2 < controls.size(); i += 3) {
        path.pieces.push_back({controls[i], controls[i + 1], controls[i + 2], controls[(i + 3) % controls.size()]});
    }
    return path;
}

}  // namespace hairpin::road
