#include "game/editor/gui/gui.hpp"

#include <bit>
#include "game/editor/gui/look.hpp"

namespace hairpin::editor {
namespace {

constexpr double kShortestFrame = 1e-5;

/// Marks a command as a Painter's. It is never called.
void paintersMark(const ImDrawList* /*list*/, const ImDrawCmd* /*command*/) {}

}  // namespace

Gui::Gui(const std::unique_ptr<input::Clipboard>& clipboard, gfx::TextPainter& text)
    : clipboard_(clipboard), context_(ImGui::CreateContext()), lettering_(text) {
    ImGui::SetCurrentContext(context_);
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    io.LogFilename = nullptr;
    io.BackendFlags |= ImGuiBackendFlags_RendererHasVtxOffset;
    io.ConfigInputTextCursorBlink = false;  // a still picture needn't be drawn again
    io.ConfigDragClickToInputText = true;
    io.UserData = this;
    shareClipboard();
}

void Gui::shareClipboard() {
    const auto read = [](auto* /*context*/) {
        Gui& gui = *static_cast<Gui*>(ImGui::GetIO().UserData);
        gui.pasted_ = gui.clipboard_->read();
        return gui.pasted_.c_str();
    };
    const auto write = [](auto* /*context*/, const char* text) {
        static_cast<Gui*>(ImGui::GetIO().UserData)->clipboard_->write(text);
    };
#if IMGUI_VERSION_NUM >= 19110
    ImGui::GetPlatformIO().Platform_GetClipboardTextFn = read;
    ImGui::GetPlatformIO().Platform_SetClipboardTextFn = write;
#else
    ImGui::GetIO().GetClipboardTextFn = read;
    ImGui::GetIO().SetClipboardTextFn = write;
#endif
}

Gui::~Gui() {
    ImGui::DestroyContext(context_);
}

void Gui::fitTo(gfx::Point size) {
    ImGui::GetIO().DisplaySize = {size.x, size.y};
    const float fontSize = fontSizeFor(size);
    if (fontSize == fontSize_) return;
    fontSize_ = fontSize;
    ImGui::GetStyle() = editorStyle(fontSize);
    lettering_.install(fontSize);
}

void Gui::frame(gfx::Point size, double seconds, const std::function<void()>& widgets) {
    ImGui::SetCurrentContext(context_);
    fitTo(size);
    feedEvents();
    painters_.clear();
    ImGui::GetIO().DeltaTime = static_cast<float>(std::max(seconds, kShortestFrame));
    ImGui::NewFrame();
    widgets();
    ImGui::Render();
}

void Gui::paint(Painter painter) {
    ImGui::GetWindowDrawList()->AddCallback(paintersMark, &painters_.emplace_back(std::move(painter)));
}

void Gui::drawTriangles(gfx::DrawList& list, const ImDrawList& source, const ImDrawCmd& command) {
    constexpr std::size_t kCellCorners = 6;
    const std::span indices(source.IdxBuffer.Data + command.IdxOffset, command.ElemCount);
    const auto corner = [&](std::size_t index) -> const ImDrawVert& {
        return source.VtxBuffer.Data[command.VtxOffset + indices[index]];
    };
    for (std::size_t next = 0; next < indices.size();) {
        std::size_t end = next;
        while (end < indices.size() && !Lettering::isCell(corner(end))) end += 3;
        for (gfx::Vertex& vertex : list.append(end - next, nullptr)) {
            const ImDrawVert& from = corner(next++);
            vertex = {{from.pos.x, from.pos.y}, std::bit_cast<gfx::Color>(from.col)};
        }
        for (; next < indices.size() && Lettering::isCell(corner(next)); next += kCellCorners)
            lettering_.add(corner(next), corner(next + 2));
        lettering_.flush(list);
    }
}

void Gui::draw(gfx::DrawList& list) {
    ImGui::SetCurrentContext(context_);
    const ImDrawData* data = ImGui::GetDrawData();
    for (int index = 0; data != nullptr && index < data->CmdListsCount; ++index) {
        const ImDrawList& source = *data->CmdLists[index];
        for (const ImDrawCmd& command : source.CmdBuffer) {
            const ImVec4 clip = command.ClipRect;
            if (clip.z <= clip.x || clip.w <= clip.y) continue;
            list.setClip({clip.x, clip.y, clip.z - clip.x, clip.w - clip.y});
            if (command.UserCallback != nullptr) {
                (*static_cast<const Painter*>(command.UserCallbackData))(list);
            } else {
                drawTriangles(list, source, command);
            }
        }
    }
    list.setClip(list.bounds());
}

}  // namespace hairpin::editor
