#include <array>

#include "game/editor/gui/gui.hpp"

namespace hairpin::editor {
namespace {

using input::EventKind;
using input::Key;

struct NamedKey {
    Key ours;
    ImGuiKey theirs;
};

// clang-format off
/// The keys that every version of Dear ImGui has a name for.
constexpr auto kNamedKeys = std::to_array<NamedKey>({
    {Key::Tab, ImGuiKey_Tab}, {Key::Left, ImGuiKey_LeftArrow}, {Key::Right, ImGuiKey_RightArrow},
    {Key::Up, ImGuiKey_UpArrow}, {Key::Down, ImGuiKey_DownArrow}, {Key::PageUp, ImGuiKey_PageUp},
    {Key::PageDown, ImGuiKey_PageDown}, {Key::Home, ImGuiKey_Home}, {Key::End, ImGuiKey_End},
    {Key::Insert, ImGuiKey_Insert}, {Key::Delete, ImGuiKey_Delete}, {Key::Backspace, ImGuiKey_Backspace},
    {Key::Space, ImGuiKey_Space}, {Key::Enter, ImGuiKey_Enter}, {Key::Escape, ImGuiKey_Escape},
    {Key::A, ImGuiKey_A}, {Key::C, ImGuiKey_C}, {Key::V, ImGuiKey_V}, {Key::X, ImGuiKey_X}, {Key::Y, ImGuiKey_Y},
    {Key::Z, ImGuiKey_Z}});
// clang-format on

#if IMGUI_VERSION_NUM >= 18700

ImGuiKey codeOf(Key key) {
    const auto from = [key](Key ours, ImGuiKey theirs) {
        return static_cast<ImGuiKey>(theirs + static_cast<int>(key) - static_cast<int>(ours));
    };
    if (key <= Key::Z) return from(Key::A, ImGuiKey_A);
    if (key >= Key::F1 && key <= Key::F12) return from(Key::F1, ImGuiKey_F1);
    if (key == Key::Minus) return ImGuiKey_Minus;
    if (key == Key::Equals) return ImGuiKey_Equal;
    for (const NamedKey& named : kNamedKeys) {
        if (named.ours == key) return named.theirs;
    }
    return ImGuiKey_None;
}

void setKey(ImGuiIO& io, Key key, bool down) {
    io.AddKeyEvent(codeOf(key), down);
}

void setModifiers(ImGuiIO& io, const input::Event& event) {
    io.AddKeyEvent(ImGuiMod_Ctrl, event.control);
    io.AddKeyEvent(ImGuiMod_Shift, event.shift);
    io.AddKeyEvent(ImGuiMod_Alt, event.alt);
}

void setButton(ImGuiIO& io, int button, bool down) {
    io.AddMouseButtonEvent(button, down);
}

void setPointer(ImGuiIO& io, const input::Event& event) {
    io.AddMousePosEvent(event.x, event.y);
    io.AddMouseWheelEvent(0, event.wheel);
}

void prepareInput(ImGuiIO& io) {
    io.ConfigInputTrickleEventQueue = false;
}

#else

int codeOf(Key key) {
    return static_cast<int>(key);
}

void setKey(ImGuiIO& io, Key key, bool down) {
    io.KeysDown[codeOf(key)] = down;
}

void setModifiers(ImGuiIO& io, const input::Event& event) {
    io.KeyCtrl = event.control;
    io.KeyShift = event.shift;
    io.KeyAlt = event.alt;
}

void setButton(ImGuiIO& io, int button, bool down) {
    io.MouseDown[button] = down;
}

void setPointer(ImGuiIO& io, const input::Event& event) {
    io.MousePos = {event.x, event.y};
    io.MouseWheel += event.wheel;
}

void prepareInput(ImGuiIO& io) {
    for (const NamedKey& named : kNamedKeys) io.KeyMap[named.theirs] = codeOf(named.ours);
}

#endif

}  // namespace

bool keyPressed(Key key, bool repeats) {
    return ImGui::IsKeyPressed(codeOf(key), repeats);
}

void Gui::queue(const input::Event& event) {
    const bool movesOn = event.kind == EventKind::MouseMove && eventsWaiting() && events_.back().kind == event.kind;
    if (movesOn) events_.pop_back();
    if (event.kind < EventKind::PadConnected || event.kind > EventKind::PadAxis) events_.push_back(event);
}

void Gui::feedEvents() {
    prepareInput(ImGui::GetIO());
    if (!eventsWaiting()) return;
    feed(events_.front());
    events_.pop_front();
}

void Gui::releaseAll() {
    ImGuiIO& io = ImGui::GetIO();
    for (const Key key : held_) setKey(io, key, false);
    held_.clear();
    for (int button = 0; button < ImGuiMouseButton_COUNT; ++button) setButton(io, button, false);
    setModifiers(io, {});
}

void Gui::feed(const input::Event& event) {
    ImGuiIO& io = ImGui::GetIO();
    switch (event.kind) {
        case EventKind::KeyDown:
        case EventKind::KeyUp:
            std::erase(held_, event.key);
            if (event.kind == EventKind::KeyDown) held_.push_back(event.key);
            setKey(io, event.key, event.kind == EventKind::KeyDown);
            setModifiers(io, event);
            break;
        case EventKind::MouseDown:
        case EventKind::MouseUp:
            setButton(io, static_cast<int>(event.mouseButton), event.kind == EventKind::MouseDown);
            [[fallthrough]];
        case EventKind::MouseMove:
        case EventKind::MouseWheel:
            setPointer(io, event);
            setModifiers(io, event);
            break;
        case EventKind::Text: io.AddInputCharacter(event.text); break;
        case EventKind::FocusLost: releaseAll(); break;
        default: break;
    }
}

}  // namespace hairpin::editor
