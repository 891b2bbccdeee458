#include "game/gfx/raster/strip.hpp"

#include "game/gfx/raster/brushes.hpp"

namespace hairpin::gfx::raster {
namespace {

constexpr int kTileColumns = kSamples * Tile::kWidth;
constexpr int kTileRows = kSamples * Tile::kHeight;
constexpr int kBands = Strip::kRows / Tile::kHeight;

/// The samples of a tile that nothing solid covers yet.
struct alignas(32) Open {
    Words samples;
};

/// The samples of one tile that a triangle shows in.
struct alignas(32) Patch {
    Words samples;
    int band;
    int column;
};

HAIRPIN_INLINE void writeDoubled(const Words* pixels, int count, Color* to, int stride) {
    Words twice[4];
    for (int half = 0; half < 2; ++half) {
        twice[2 * half] = __builtin_shufflevector(pixels[half], pixels[half], 0, 0, 1, 1, 2, 2, 3, 3);
        twice[2 * half + 1] = __builtin_shufflevector(pixels[half], pixels[half], 4, 4, 5, 5, 6, 6, 7, 7);
    }
    for (void* row : {to, to + stride}) std::memcpy(row, twice, 2 * sizeof(Color) * count);
}

/// Paints one strip, in bands of tiles.
template <bool wide>
class Scanner {
public:
    HAIRPIN_INLINE Scanner(const Job& job, int number, std::span<Tile> tiles, std::span<Open> open,
                           std::span<Patch> patches)
        : job_(job),
          tiles_(tiles.data()),
          open_(open.data()),
          patches_(patches.data()),
          columns_(static_cast<int>(tiles.size()) / kBands),
          number_(number) {}

    HAIRPIN_INLINE void run() {
        for (int tile = 0; tile < kBands * columns_; ++tile) open_[tile].samples = ~Words{};
        for (std::size_t partsLeft = job_.parts.size(); partsLeft > 0; --partsLeft) {
            const Bins& part = job_.parts[partsLeft - 1];
            const std::span<const std::uint32_t> bin = part.crossing(number_);
            for (std::size_t left = bin.size(); left > 0; --left) paint(part[bin[left - 1]]);
        }
        writeOut();
    }

private:
    HAIRPIN_INLINE void paint(const Triangle& triangle) {
        const int firstBand = std::max(triangle.firstRow / kTileRows - kBands * number_, 0);
        const int lastBand = std::min((triangle.endRow - 1) / kTileRows - kBands * number_, kBands - 1);
        int count = 0;
        for (int band = firstBand; band <= lastBand; ++band) {
            Ints from;
            Ints to;
            spansOf(triangle, (kBands * number_ + band) * kTileRows, from, to);
            constexpr int kFar = 0x7fff;
            const Ints ends =
                Ints(Words(from) / kTileColumns | (kFar - (Words(to) + kTileColumns - 1) / kTileColumns) << 16);
            const auto [firstColumn, fromFar] = leastHalves(ends | (~negative(from - to) & (kFar << 16 | kFar)));
            for (int column = firstColumn; column < kFar - fromFar; ++column) {
                const Ints x = spread<wide>(column * kTileColumns);
                const Words samples = bitsFrom(from - x) & ~bitsFrom(to - x) & open_[band * columns_ + column].samples;
                patches_[count] = {samples, band, column};
                count += any(samples) ? 1 : 0;
            }
        }
        if (count > 0) fill(triangle, count);
    }

    /// For each of a band's rows of samples.
    HAIRPIN_INLINE void spansOf(const Triangle& triangle, int firstRow, Ints& from, Ints& to) const {
        const Ints rows = Ints{0, 1, 2, 3, 4, 5, 6, 7} + spread<wide>(firstRow);
        const Floats y = __builtin_convertvector(rows, Floats) + 0.5F;
        const Floats belowTop = y - spread<wide>(triangle.top.y);
        const Floats a = spread<wide>(triangle.top.x) + belowTop * spread<wide>(triangle.longSlope);
        const Floats belowMiddle = y - spread<wide>(triangle.middle.y);
        const Ints upper = ~negative(Ints(spread<wide>(triangle.middle.y) - y));
        const auto b =
            Floats((Ints(spread<wide>(triangle.top.x) + belowTop * spread<wide>(triangle.upperSlope)) & upper) |
                   (Ints(spread<wide>(triangle.middle.x) + belowMiddle * spread<wide>(triangle.lowerSlope)) & ~upper));
        // Alternate rows are sampled a little to each side, which gives steep edges four shades instead of two.
        constexpr Floats kRounding{0.75F, 0.25F, 0.75F, 0.25F, 0.75F, 0.25F, 0.75F, 0.25F};
        const Floats left = spread<wide>(triangle.left);
        const Floats right = spread<wide>(triangle.right);
        from = truncated(least<wide>(most<wide>(least<wide>(a, b) + kRounding, left), right));
        to = truncated(least<wide>(most<wide>(most<wide>(a, b) + kRounding, left), right)) &
             ~negative(rows - spread<wide>(triangle.firstRow)) & negative(rows - spread<wide>(triangle.endRow));
    }

    HAIRPIN_INLINE void fill(const Triangle& triangle, int count) {
        using enum Triangle::Paint;
        if (triangle.paint == Solid) return fillWith<true>(FlatBrush<wide>(triangle.color), count);
        if (triangle.paint == Veil) return fillWith<false>(FlatBrush<wide>(triangle.color), count);
        const Vertex& a = job_.list->corner(triangle.firstIndex);
        const Vertex& b = job_.list->corner(triangle.firstIndex + 1);
        const Vertex& c = job_.list->corner(triangle.firstIndex + 2);
        if (triangle.paint == Shaded) return fillWith<true>(ShadingBrush<wide>(a, b, c), count);
        if (triangle.paint == ShadedVeil) return fillWith<false>(ShadingBrush<wide>(a, b, c), count);
        fillWith<false>(TextureBrush<wide>(a, b, c, *job_.list->batches()[triangle.batch].texture), count);
    }

    template <bool solid, typename Brush>
    HAIRPIN_INLINE void fillWith(Brush&& brush, int count) {
        for (const Patch& patch : std::span(patches_, count)) {
            const int tile = patch.band * columns_ + patch.column;
            brush.moveTo(patch.column * Tile::kWidth, number_ * Strip::kRows + patch.band * Tile::kHeight);
            if constexpr (solid) {
                tiles_[tile].template addSolid<wide>(patch.samples, brush);
                open_[tile].samples &= ~patch.samples;
            } else {
                tiles_[tile].template addVeil<wide>(patch.samples, open_[tile].samples, brush);
            }
        }
    }

    HAIRPIN_INLINE void writeOut() {
        const auto width = static_cast<int>(job_.list->bounds().width);
        const int rows = std::min(Strip::kRows, static_cast<int>(job_.list->bounds().height) - number_ * Strip::kRows);
        const bool blueFirst = job_.order == ChannelOrder::Bgra;
        for (int y = 0; y < Strip::kRows; ++y) {
            for (int column = 0; column < columns_; ++column) {
                Words pixels[2];
                tiles_[y / Tile::kHeight * columns_ + column].take(y % Tile::kHeight, blueFirst, pixels[0], pixels[1]);
                if (y >= rows) continue;
                const int x = column * Tile::kWidth;
                const std::size_t row = number_ * Strip::kRows + y;
                if (job_.doubled) {
                    writeDoubled(pixels, std::min(width - x, Tile::kWidth), &job_.picture[4 * row * width + 2 * x],
                                 2 * width);
                } else if (x + Tile::kWidth <= width) {
                    std::memcpy(static_cast<void*>(&job_.picture[row * width + x]), &pixels[0], sizeof(Words));
                    std::memcpy(static_cast<void*>(&job_.picture[row * width + x + 8]), &pixels[1], sizeof(Words));
                } else {
                    std::memcpy(static_cast<void*>(&job_.picture[row * width + x]), pixels,
                                (width - x) * sizeof(Color));
                }
            }
        }
    }

    const Job& job_;
    Tile* tiles_;
    Open* open_;
    Patch* patches_;
    int columns_;
    int number_;
};

}  // namespace

struct Strip::Tiles {
    std::vector<Tile> tiles;
    std::vector<Open> open;
    std::vector<Patch> patches;

    void paint(const Job& job, int number) { Scanner<false>(job, number, tiles, open, patches).run(); }
#ifdef __x86_64__
    [[gnu::target("avx2")]] void paintWithAvx2(const Job& job, int number) {
        Scanner<true>(job, number, tiles, open, patches).run();
    }
#endif
};

Strip::Strip() : tiles_(std::make_unique<Tiles>()) {}

Strip::~Strip() = default;

void Strip::paint(const Job& job, int number) {
    const int columns = (static_cast<int>(job.list->bounds().width) + Tile::kWidth - 1) / Tile::kWidth;
    tiles_->tiles.resize(kBands * columns);
    tiles_->open.resize(kBands * columns);
    tiles_->patches.resize(kBands * columns + 1);
#ifdef __x86_64__
    if (job.wide && __builtin_cpu_supports("avx2")) return tiles_->paintWithAvx2(job, number);
#endif
    tiles_->paint(job, number);
}

}  // namespace hairpin::gfx::raster
