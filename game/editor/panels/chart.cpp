#include "game/editor/panels/chart.hpp"

#include <fmt/format.h>

namespace hairpin::editor {
namespace {

constexpr float kAxisEms = 4.6F;
constexpr float kSamplePixels = 2;

}  // namespace

Chart::Chart(const road::Road& road, ChartSpan distances, ChartSpan values)
    : road_(road), distances_(distances), values_(values) {
    const ImVec2 room{std::max(ImGui::GetContentRegionAvail().x, em(2 * kAxisEms)),
                      std::max(ImGui::GetContentRegionAvail().y, em(2))};
    corner_ = ImGui::GetCursorScreenPos() + ImVec2{em(kAxisEms), em(0.5F)};
    size_ = room - ImVec2{em(kAxisEms + 0.5F), em(1)};
    ImGui::InvisibleButton("chart", room);
}

ChartSpan Chart::spanOf(const road::Road& road, const Series& series) {
    ChartSpan span{series(0), series(0)};
    for (int index = 1; index < road.count(); ++index) {
        const double value = series(index);
        span = {std::min(span.low, value), std::max(span.high, value)};
    }
    return span;
}

ImVec2 Chart::at(double distance, double value) const {
    const double across = (distance - distances_.low) / (distances_.high - distances_.low);
    const double down = std::clamp((values_.high - value) / (values_.high - values_.low), 0.0, 1.0);
    return corner_ + ImVec2{static_cast<float>(across) * size_.x, static_cast<float>(down) * size_.y};
}

double Chart::distanceAt(float x) const {
    return road::mix(distances_.low, distances_.high, std::clamp<double>((x - corner_.x) / size_.x, 0, 1));
}

double Chart::valueAt(float y) const {
    return road::mix(values_.high, values_.low, double{(y - corner_.y) / size_.y});
}

void Chart::drawAxes(const char* unit) const {
    ImDrawList& ink = *ImGui::GetWindowDrawList();
    ink.AddRectFilled(corner_, corner_ + size_, packed(kBackdrop));
    for (const double share : {0.0, 0.5, 1.0}) {
        const double value = road::mix(values_.low, values_.high, share);
        const ImVec2 left = at(distances_.low, value);
        const std::string words = fmt::format("{:.0f} {}", value, unit);
        ink.AddLine(left, at(distances_.high, value), packed(kField));
        ink.AddText(left - ImVec2{ImGui::CalcTextSize(words.c_str()).x + em(0.6F), em(0.5F)}, packed(kDim),
                    words.c_str());
    }
}

void Chart::plot(const Series& series, gfx::Color color, bool filled) const {
    ImDrawList& ink = *ImGui::GetWindowDrawList();
    const int end = std::min(road_.indexAt(distances_.high) + 1, road_.count());
    const int first = std::max(road_.indexAt(distances_.low), 0);
    const int stride = std::max(1, static_cast<int>(static_cast<float>(end - first) * kSamplePixels / size_.x));
    std::vector<ImVec2> line;
    for (int index = first; index < end; index += stride) {
        // Of the segments that share a sample, the one farthest from the middle stands for all, so no peak is lost.
        const double middle = (values_.low + values_.high) / 2;
        double value = series(index);
        for (int other = index + 1; other < std::min(index + stride, end); ++other) {
            if (std::abs(series(other) - middle) > std::abs(value - middle)) value = series(other);
        }
        line.push_back(at(std::max(index * road_.segmentLength, distances_.low), value));
    }
    for (std::size_t index = 1; filled && index < line.size(); ++index) {
        ink.AddRectFilled(line[index - 1], {line[index].x, corner_.y + size_.y}, packed(faded(color, 0.14F)));
    }
    ink.AddPolyline(line.data(), static_cast<int>(line.size()), packed(color), 0, em(0.11F));
}

void Chart::markDistance(double distance, gfx::Color color) const {
    if (distance < distances_.low || distance > distances_.high) return;
    ImGui::GetWindowDrawList()->AddLine(at(distance, values_.low), at(distance, values_.high), packed(color));
}

void Chart::caption(std::string_view words) const {
    const float width = ImGui::CalcTextSize(words.data(), words.data() + words.size()).x;
    ImDrawList& ink = *ImGui::GetWindowDrawList();
    ink.PushClipRectFullScreen();
    ink.AddText(corner_ + ImVec2{size_.x - width, -em(2.2F)}, packed(ui::kMuted), words.data(),
                words.data() + words.size());
    ink.PopClipRect();
}

}  // namespace hairpin::editor
