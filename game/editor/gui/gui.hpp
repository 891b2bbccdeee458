#pragma once

#include <imgui.h>

#include <deque>
#include <functional>

#include <memory>
#include "game/editor/gui/lettering.hpp"
#include "game/gfx/draw_list.hpp"
#include "game/input/clipboard.hpp"
#include "game/input/event.hpp"

namespace hairpin::editor {

/// Dear ImGui between the game's events and its draw lists. It knows no window and no graphics library.
class Gui {
public:
    using Painter = std::function<void(gfx::DrawList&)>;

    /// Its fields copy to and paste from the clipboard that this points to at the time.
    Gui(const std::unique_ptr<input::Clipboard>& clipboard, gfx::TextPainter& text);
    ~Gui();
    Gui(const Gui&) = delete;
    Gui& operator=(const Gui&) = delete;

    /// Keeps the event for a later frame.
    void queue(const input::Event& event);
    /// A frame takes at most one press or release, so that no quick click is lost. Run frames until this is false.
    bool eventsWaiting() const { return !events_.empty(); }
    /// Whether a key or a button is down, so that frames are needed to repeat it.
    bool anythingHeld() const { return !held_.empty() || ImGui::IsAnyMouseDown(); }

    /// Calls `widgets` within a frame of the given size in pixels.
    void frame(gfx::Point size, double seconds, const std::function<void()>& widgets);
    /// Within a frame: has the game's own drawing done at this place in the current window's.
    void paint(Painter painter);
    /// Appends the last frame.
    void draw(gfx::DrawList& list);

private:
    void shareClipboard();
    void fitTo(gfx::Point size);
    void feedEvents();
    void feed(const input::Event& event);
    void releaseAll();
    void drawTriangles(gfx::DrawList& list, const ImDrawList& source, const ImDrawCmd& command);

    const std::unique_ptr<input::Clipboard>& clipboard_;
    std::string pasted_;
    ImGuiContext* context_;
    std::deque<input::Event> events_;
    std::vector<input::Key> held_;
    std::deque<Painter> painters_;
    Lettering lettering_;
    float fontSize_ = 0;
};

/// Within a frame: whether the key went down, or has been held long enough to repeat.
bool keyPressed(input::Key key, bool repeats = false);

}  // namespace hairpin::editor
