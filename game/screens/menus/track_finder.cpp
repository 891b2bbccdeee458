#include "game/screens/menus/track_finder.hpp"

#include <algorithm>
#include <utility>
#include "game/input/bindings.hpp"
#include "game/input/pad_control.hpp"
#include "game/ui/menu.hpp"
#include "game/ui/page.hpp"
#include "road/text/charset.hpp"
#include "road/text/strings.hpp"

namespace hairpin::screens {
namespace {

using input::EventKind;
using input::Key;

constexpr std::size_t kLongestSearch = 40;
/// A second letter this soon makes a word of the first.
constexpr double kTypingSeconds = 0.35;

/// They also work the menus.
char letterOfMenuKey(const input::Event& event) {
    const bool works = std::ranges::count(input::kWasd, event.place) > 0;
    return works ? road::lowerCase(input::keyName(event.key)).front() : '\0';
}

bool hasAny(const std::vector<ListedTrack>& all, TrackGroup group) {
    return std::ranges::count(all, group, &ListedTrack::group) > 0;
}

}  // namespace

bool TrackFinder::type(const input::Event& event) {
    const bool inWord = searching_ || (!words_.empty() && sinceLetter_ < kTypingSeconds);
    if (event.kind == EventKind::KeyDown) {
        const char letter = letterOfMenuKey(event);
        menuKeyDown_ = letter != '\0';
        if (letter != '\0' && inWord && words_ != std::string(1, letter)) searching_ = true;
        if (!searching_) return false;
        while (event.key == Key::Backspace && !words_.empty()) {
            const bool whole = road::startsCharacter(words_.back());
            words_.pop_back();
            if (whole) break;
        }
        if (event.key == Key::Escape || (event.key == Key::Backspace && words_.empty())) showGroup(group_);
        return letter != '\0' || event.key == Key::Space || event.key == Key::Backspace || event.key == Key::Escape;
    }
    if (event.kind != EventKind::Text || (event.text == ' ' && !searching_)) return false;
    const bool menuKey = std::exchange(menuKeyDown_, false);
    if (!searching_ && (menuKey || !inWord)) words_.clear();
    if (words_.size() < kLongestSearch && (searching_ || event.text != '/'))
        words_ += road::toUtf8(std::u32string_view(&event.text, 1));
    searching_ = searching_ || !menuKey;
    sinceLetter_ = 0;
    return searching_;
}

bool TrackFinder::handle(const input::Event& event, const std::vector<ListedTrack>& all) {
    if (event.kind == EventKind::MouseDown && !searching_ && tabs_.contains({event.x, event.y})) {
        const auto tab =
            static_cast<TrackGroup>(static_cast<int>((event.x - tabs_.left) / tabs_.width * kTrackGroupNames.size()));
        if (hasAny(all, tab)) showGroup(tab);
        return true;
    }
    const auto pressed = [&](Key key, int button) {
        return event.pressed(key) || (event.kind == EventKind::PadButtonDown && event.button == button);
    };
    const int direction = pressed(Key::PageDown, input::kPadRightBumper) ? 1
                          : pressed(Key::PageUp, input::kPadLeftBumper)  ? -1
                                                                         : 0;
    if (direction != 0) turn(direction, all);
    return direction != 0 || (!event.control && type(event));
}

std::vector<std::size_t> TrackFinder::shown(const std::vector<ListedTrack>& all) const {
    const std::string wanted = road::lowerCase(road::trimmed(words_));
    std::vector<std::size_t> indices;
    for (std::size_t index = 0; index < all.size(); ++index) {
        const ListedTrack& track = all[index];
        if (searching_ ? road::lowerCase(track.name + '\n' + track.theme).find(wanted) != std::string::npos
                       : track.group == group_)
            indices.push_back(index);
    }
    return indices;
}

void TrackFinder::showGroup(TrackGroup group) {
    group_ = group;
    searching_ = false;
    words_.clear();
}

void TrackFinder::turn(int direction, const std::vector<ListedTrack>& all) {
    do {
        showGroup(static_cast<TrackGroup>(ui::cycled(static_cast<int>(group_), direction, kTrackGroupNames.size())));
    } while (!all.empty() && !hasAny(all, group_));
}

void TrackFinder::draw(ui::Canvas& canvas, gfx::Rect bar, const std::vector<ListedTrack>& all) {
    const float baseline = bar.top + 0.72F * bar.height;
    if (searching_) {
        canvas.slab(bar, gfx::kWhite);
        const float end = bar.left + 20 +
                          canvas.text(words_, {bar.left + 18, baseline},
                                      {.size = 21, .color = ui::kInk, .outlined = false, .maxWidth = bar.width - 40});
        canvas.rect({end, bar.top + 6, 3, bar.height - 12}, ui::kHot);
        return;
    }
    tabs_ = canvas.areaInPixels(bar);
    const float width = bar.width / kTrackGroupNames.size();
    for (std::size_t index = 0; index < kTrackGroupNames.size(); ++index) {
        const auto group = static_cast<TrackGroup>(index);
        const gfx::Rect tab{bar.left + width * static_cast<float>(index), bar.top, width - 4, bar.height};
        canvas.slab(tab, group == group_ ? ui::kCool : faded(ui::kInk, 0.85F));
        canvas.text(kTrackGroupNames[index], {tab.centre().x, baseline},
                    {.size = 18,
                     .color = group == group_ ? ui::kInk : faded(gfx::kWhite, hasAny(all, group) ? 1 : 0.35F),
                     .align = gfx::Align::Centre,
                     .outlined = false});
    }
}

}  // namespace hairpin::screens
