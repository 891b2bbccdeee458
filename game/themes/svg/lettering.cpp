#include "game/themes/svg/lettering.hpp"

#include <fmt/format.h>

#include <utility>

#include "road/text/strings.hpp"

namespace hairpin::themes::svg {
namespace {

constexpr std::size_t kLongestText = 200;
constexpr int kDeepestSpans = 8;

/// `x` and `y` may give a place for each letter.
std::vector<double> placesOf(Element element, std::string_view name, double em, const SourceTree& document) {
    const std::string_view text = property(element, name).value_or("");
    if (text.empty()) return {};
    if (text.ends_with("em")) return {road::svg::Scanner(text).number() * em};
    if (text.find_first_of(" ,") == std::string_view::npos) return {document.lengthOf(element, name)};
    std::vector<double> places;
    for (road::svg::Scanner in(text); !in.atEnd() && places.size() < kLongestText; in.take("px"))
        places.push_back(in.number());
    return places;
}

class Typesetter {
public:
    Typesetter(SourceTree& document, Typefaces& typefaces) : document_(document), typefaces_(typefaces) {}

    std::vector<TextRun> run(Element text, const Style& style) {
        setSpan(text, style, 0);
        endLine();
        return std::move(runs_);
    }

private:
    void setSpan(Element element, const Style& style, int depth) {
        if (depth > kDeepestSpans) throw Malformed("the text's <tspan> elements are nested too deeply");
        for (auto [name, places] : {std::pair{"x", &xs_}, {"y", &ys_}, {"dx", &dxs_}, {"dy", &dys_}}) {
            const std::vector<double> own = placesOf(element, name, style.fontSize, document_);
            if (!own.empty()) places->assign(own.rbegin(), own.rend());
        }
        document_.spend(element);
        for (const Element child : element.children()) {
            if (child.type() != pugi::node_element) {
                setWords(child.value(), style);
            } else if (isNamed(child, "tspan") || isNamed(child, "a") || isNamed(child, "textPath")) {
                if (isNamed(child, "textPath"))
                    document_.warn(child, "text on a path is drawn straight; convert it to paths");
                if (!isHidden(child)) setSpan(child, styleOf(child, style, document_), depth + 1);
            }
        }
    }

    void setWords(std::string_view words, const Style& style) {
        bool started = false;
        while (!words.empty()) {
            const char32_t character = road::takeCharacter(words);
            // A line break in the file, with its indentation, is one space; and a space counts only between letters.
            if (character == '\n' || character == '\t' || character == '\r') {
                spaces_ = 1;
                indenting_ = true;
            } else if (character == ' ') {
                if (!indenting_) ++spaces_;
            } else {
                setLetter(character, style, std::exchange(started, true));
            }
        }
    }

    void setLetter(char32_t character, const Style& style, bool sameRun) {
        if (++letters_ > kLongestText)
            throw Malformed(fmt::format("a <text> may have {} letters at most", kLongestText));
        if (style.fontSize <= 0) throw Malformed("'font-size' must be above 0");
        gfx::Font& face = typefaces_.font(style.bodyFont ? gfx::Face::Body : gfx::Face::Display);
        for (int space = 0; space < spaces_ && letters_ > 1; ++space) {
            if (!sameRun && !xs_.empty()) break;  // the space lay before a new line's <tspan>
            for (std::vector<double>* places : {&xs_, &ys_, &dxs_, &dys_}) take(*places, 0);
            pen_ += face.advance(' ') * style.fontSize + style.letterSpacing;
        }
        spaces_ = 0;
        indenting_ = false;
        const bool newLine = !xs_.empty() || letters_ == 1;
        if (newLine) {
            endLine();
            lineX_ = take(xs_, 0);
            anchor_ = style.anchor;
        }
        if (newLine || !sameRun) runs_.push_back({{}, style});
        pen_ += take(dxs_, 0);
        baseline_ = take(ys_, baseline_) + take(dys_, 0);
        for (Subpath& part : flattened(face.pathData(character), toleranceOf(style) / style.fontSize)) {
            if (length(part.points.back() - part.points.front()) < 1e-6) part.points.pop_back();
            for (Vec2& point : part.points) point = point * style.fontSize + Vec2{pen_, baseline_};
            runs_.back().letters.push_back({std::move(part.points), true});
        }
        pen_ += face.advance(character) * style.fontSize + style.letterSpacing;
    }

    void endLine() {
        for (; lineStart_ < runs_.size(); ++lineStart_) {
            for (Subpath& part : runs_[lineStart_].letters) {
                for (Vec2& point : part.points) point.x += lineX_ - pen_ * anchor_;
            }
        }
        pen_ = 0;
    }

    static double take(std::vector<double>& places, double fallback) {
        if (places.empty()) return fallback;
        const double next = places.back();
        places.pop_back();
        return next;
    }

    SourceTree& document_;
    Typefaces& typefaces_;
    std::vector<TextRun> runs_;
    std::vector<double> xs_, ys_, dxs_, dys_;  ///< for the coming letters, the next one last
    std::size_t lineStart_ = 0;
    std::size_t letters_ = 0;
    int spaces_ = 0;
    bool indenting_ = false;
    double lineX_ = 0;
    double anchor_ = 0;
    double pen_ = 0;  ///< from the line's start
    double baseline_ = 0;
};

}  // namespace

gfx::Font& Typefaces::font(gfx::Face face) {
    std::unique_ptr<gfx::Font>& slot = fonts_[static_cast<std::size_t>(face)];
    try {
        if (!slot) slot = std::make_unique<gfx::Font>(fontsFolder_, face);
    } catch (const std::runtime_error& problem) {
        throw Malformed(problem.what());
    }
    return *slot;
}

std::vector<TextRun> letteringOf(Element text, const Style& style, SourceTree& document, Typefaces& typefaces) {
    std::vector<TextRun> runs = Typesetter(document, typefaces).run(text, style);
    for (const TextRun& run : runs) {
        if (!run.style.foreignFont) continue;
        document.warn(text, "text is drawn in the game's own typeface; convert it to paths to keep yours");
    }
    return runs;
}

}  // namespace hairpin::themes::svg
