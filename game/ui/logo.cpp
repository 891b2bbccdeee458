#include "game/ui/logo.hpp"

#include <array>
#include <cmath>
#include <numbers>
#include <vector>

namespace hairpin::ui {
namespace {

// Lengths are in letter heights, from the top left of the upright word.
using LogoPiece = std::vector<gfx::Point>;  ///< convex, and clockwise on the screen

constexpr float kLogoStem = 0.28F;
constexpr float kLogoLetter = 0.92F;
constexpr float kLogoSpacing = 0.1F;
constexpr float kLogoWord = 5 * kLogoLetter + 2 * kLogoStem + 6 * kLogoSpacing;
constexpr float kLogoWidth = kLogoWord + 1.25F;
constexpr float kLogoSlant = 0.26F;
constexpr float kLogoHorizon = 0.52F;  ///< where the chrome turns from sky to sunset

LogoPiece logoBox(float left, float top, float right, float bottom) {
    return {{left, top}, {right, top}, {right, bottom}, {left, bottom}};
}

std::vector<LogoPiece> logoLetter(char letter) {
    constexpr float kRight = kLogoLetter;
    constexpr float kInner = kRight - kLogoStem;
    const LogoPiece stem = logoBox(0, 0, kLogoStem, 1);
    const LogoPiece farStem = logoBox(kInner, 0, kRight, 1);
    if (letter == 'I') return {stem};
    if (letter == 'H') return {stem, farStem, logoBox(0, 0.38F, kRight, 0.62F)};
    if (letter == 'N') return {stem, farStem, {{0, 0}, {0.3F, 0}, {kRight, 1}, {kRight - 0.3F, 1}}};
    if (letter == 'A') {
        return {logoBox(0, 0.23F, kLogoStem, 1),
                farStem,
                {{0.25F, 0}, {kRight, 0}, {kRight, 0.23F}, {0, 0.23F}},
                logoBox(0, 0.5F, kRight, 0.72F)};
    }
    std::vector<LogoPiece> pieces{stem,
                                  {{0, 0}, {0.74F, 0}, {kRight, 0.17F}, {kRight, 0.23F}, {0, 0.23F}},
                                  logoBox(kInner, 0.17F, kRight, 0.5F),
                                  {{0, 0.45F}, {kRight, 0.45F}, {kRight, 0.51F}, {0.74F, 0.68F}, {0, 0.68F}}};
    if (letter == 'R') pieces.push_back({{0.38F, 0.6F}, {0.7F, 0.6F}, {0.94F, 1}, {0.61F, 1}});
    return pieces;
}

/// The part of a piece above the horizon, or below it.
LogoPiece logoHalf(const LogoPiece& piece, bool upper) {
    LogoPiece half;
    for (std::size_t i = 0; i < piece.size(); ++i) {
        const gfx::Point from = piece[i];
        const gfx::Point to = piece[(i + 1) % piece.size()];
        if ((from.y < kLogoHorizon) == upper) half.push_back(from);
        if ((from.y < kLogoHorizon) == (to.y < kLogoHorizon)) continue;
        half.push_back(from + (to - from) * ((kLogoHorizon - from.y) / (to.y - from.y)));
    }
    return half;
}

struct LogoShapes {
    std::vector<LogoPiece> whole, upper, lower;

    LogoShapes() {
        float pen = 0;
        for (const char letter : std::string_view("HAIRPIN")) {
            for (LogoPiece piece : logoLetter(letter)) {
                for (gfx::Point& corner : piece) corner.x += pen;
                upper.push_back(logoHalf(piece, true));
                lower.push_back(logoHalf(piece, false));
                whole.push_back(std::move(piece));
            }
            pen += (letter == 'I' ? kLogoStem : kLogoLetter) + kLogoSpacing;
        }
    }
};

/// One coat of paint over the letters.
struct LogoCoat {
    gfx::Color top;
    gfx::Color bottom;
    float grow = 0;
    gfx::Point shift;
    float from = 0;  ///< the heights at which the two colours are pure
    float to = 1;
};

class LogoPainter {
public:
    LogoPainter(Canvas& canvas, gfx::Point centre, float width)
        : canvas_(canvas), centre_(centre), unit_(width / kLogoWidth) {}

    void paint(const std::vector<LogoPiece>& pieces, const LogoCoat& coat) {
        for (const LogoPiece& piece : pieces) {
            if (!piece.empty()) paintPiece(piece, coat);
        }
    }

    /// A kerb that comes in under the word, turns round its end and leaves over the top.
    void paintKerb(double clock) {
        constexpr float kStripe = 0.36F;
        constexpr float kStep = kStripe / 4;
        const auto phase = static_cast<float>(std::fmod(1.1 * clock, 2 * kStripe));
        for (const bool casing : {true, false}) {
            for (int step = -8; kStep * static_cast<float>(step) + phase < kKerbLength; ++step) {
                const float start = kStep * static_cast<float>(step) + phase;
                const float from = std::max(start, 0.0F);
                const float to = std::min(start + kStep, kKerbLength);
                if (to - from < 0.002F) continue;
                const gfx::Color color = casing ? kInk : (step + 8) / 4 % 2 == 0 ? kHot : gfx::kWhite;
                const float rim = casing ? 0.045F : 0;
                paintPiece(std::array{kerbPoint(from, -1), kerbPoint(to, -1), kerbPoint(to, 1), kerbPoint(from, 1)},
                           {color, color, rim});
            }
        }
    }

private:
    static constexpr float kKerbRadius = 0.8F;
    static constexpr float kKerbIn = kLogoWord + 0.1F;
    static constexpr float kKerbTurn = std::numbers::pi_v<float> * kKerbRadius;
    static constexpr float kKerbLength = kKerbIn + kKerbTurn + 2.9F;

    /// On the kerb's inner edge for a side of -1, and its outer one for 1. It tapers to both ends.
    static gfx::Point kerbPoint(float along, float side) {
        const float taper = std::min({along / 3.5F, (kKerbLength - along) / 2.6F, 1.0F});
        const float turned = std::clamp(along - kKerbIn, 0.0F, kKerbTurn);
        const gfx::Point outwards = bearing(std::numbers::pi_v<float> - turned / kKerbRadius);
        const float straight = along < kKerbIn ? along - kKerbIn : kKerbIn + turned - along;
        return gfx::Point{kLogoWord - 0.1F + straight, 0.54F} +
               outwards * (kKerbRadius + side * (0.004F + 0.08F * taper));
    }

    gfx::Point place(gfx::Point point) const {
        const gfx::Point fromMiddle{point.x - kLogoWord / 2 - 0.2F - kLogoSlant * (point.y - 0.5F), point.y - 0.5F};
        return canvas_.toPixels(centre_ + fromMiddle * unit_);
    }

    /// Grown outwards with rounded corners, and with an edge that fades over a pixel.
    void paintPiece(std::span<const gfx::Point> piece, const LogoCoat& coat) {
        const auto unit = [](gfx::Point way) { return way * (1 / std::hypot(way.x, way.y)); };
        const auto outwards = [&](gfx::Point from, gfx::Point to) { return unit({to.y - from.y, from.x - to.x}); };
        const float pixel = 1 / (unit_ * canvas_.scale());
        std::array<gfx::Vertex, 24> solid;
        std::array<gfx::Vertex, 24> soft;
        std::size_t count = 0;
        for (std::size_t i = 0; i < piece.size(); ++i) {
            const gfx::Point before = outwards(piece[(i + piece.size() - 1) % piece.size()], piece[i]);
            const gfx::Point after = outwards(piece[i], piece[(i + 1) % piece.size()]);
            const gfx::Color color = mix(coat.top, coat.bottom, (piece[i].y - coat.from) / (coat.to - coat.from));
            for (const gfx::Point way : {before, unit(before + after), after}) {
                solid[count] = {place(piece[i] + coat.shift + way * coat.grow), color};
                soft[count++] = {place(piece[i] + coat.shift + way * (coat.grow + pixel)), faded(color, 0)};
            }
        }
        for (std::size_t i = 0; i < count; ++i) {
            const std::size_t next = (i + 1) % count;
            const std::array triangles{solid[0],   solid[i], solid[next], solid[i],   soft[i],
                                       soft[next], solid[i], soft[next],  solid[next]};
            std::copy(triangles.begin(), triangles.end(), canvas_.list().append(triangles.size()).begin());
        }
    }

    Canvas& canvas_;
    gfx::Point centre_;
    float unit_;
};

}  // namespace

void drawLogo(Canvas& canvas, gfx::Point centre, float width, double clock) {
    static const LogoShapes shapes;
    constexpr gfx::Point kDepth{0.05F, 0.075F};
    LogoPainter painter(canvas, centre, width);
    painter.paintKerb(clock);
    painter.paint(shapes.whole, {kInk, kInk, 0.085F, kDepth});
    painter.paint(shapes.whole, {kInk, kInk, 0.075F});
    painter.paint(shapes.whole, {gfx::rgb(0x7a1fd0), gfx::rgb(0xd0146e), 0.03F, kDepth});
    painter.paint(shapes.whole, {gfx::kWhite, gfx::kWhite, 0.022F});
    painter.paint(shapes.upper, {.top = gfx::rgb(0x1560f0), .bottom = gfx::rgb(0xc8f8ff), .to = kLogoHorizon});
    painter.paint(shapes.lower, {.top = gfx::rgb(0xf01a5a), .bottom = gfx::rgb(0xffe030), .from = kLogoHorizon});
}

}  // namespace hairpin::ui
