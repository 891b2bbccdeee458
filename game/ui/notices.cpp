#include "game/ui/notices.hpp"

#include <array>
#include <utility>

namespace hairpin::ui {
namespace {

constexpr std::size_t kMostNotices = 4;
constexpr double kGlanceSeconds = 2;
constexpr double kSecondsPerLetter = 0.045;
constexpr float kWidestText = 760;
constexpr float kPadding = 12;

}  // namespace

void Notices::show(const std::string& topic, std::string text, Tone tone, double seconds) {
    dismiss(topic);
    if (notices_.size() == kMostNotices) notices_.erase(notices_.begin());
    if (seconds == 0) seconds = kGlanceSeconds + kSecondsPerLetter * static_cast<double>(text.size());
    notices_.push_back({topic, std::move(text), tone, seconds});
}

void Notices::dismiss(const std::string& topic) {
    std::erase_if(notices_, [&](const Notice& notice) { return notice.topic == topic; });
    changed_ = true;
}

bool Notices::update(double seconds) {
    for (Notice& notice : notices_) notice.secondsLeft -= seconds;
    const bool expired = std::erase_if(notices_, [](const Notice& notice) { return notice.secondsLeft <= 0; }) > 0;
    return std::exchange(changed_, false) || expired;
}

std::string_view Notices::textOn(std::string_view topic) const {
    const auto found =
        std::find_if(notices_.begin(), notices_.end(), [&](const Notice& each) { return each.topic == topic; });
    return found != notices_.end() ? std::string_view(found->text) : std::string_view();
}

void Notices::draw(Canvas& canvas) const {
    constexpr std::array<gfx::Color, 3> kToneColors{kCool, kAccent, kHot};
    const gfx::TextStyle style{.size = 20, .face = gfx::Face::Body, .outlined = false, .maxWidth = kWidestText};
    // News goes above the corner guide, and trouble below it, where there is room for several lines.
    float newsTop = 14;
    float troubleTop = 200;
    for (const Notice& notice : notices_) {
        float& top = notice.tone == Tone::News ? newsTop : troubleTop;
        const float width = std::min(canvas.textWidth(notice.text, style), kWidestText) + 3 * kPadding;
        const gfx::Rect box{(canvas.width() - width) / 2, top, width,
                            canvas.paragraphHeight(notice.text, style) + 1.4F * kPadding};
        canvas.rect(box, faded(kInk, 0.9F));
        canvas.rect({box.left, box.top, 6, box.height}, kToneColors[static_cast<std::size_t>(notice.tone)]);
        canvas.paragraph(notice.text, {box.left + 1.7F * kPadding, top + kPadding + 15}, style);
        top += box.height + 6;
    }
}

}  // namespace hairpin::ui
