#include "game/editor/gui/gui.hpp"

#include "game/content/folders.hpp"
#include "game/editor/gui/look.hpp"

namespace hairpin::editor {
namespace {

constexpr double kShortestFrame = 1e-5;

gfx::TextureHandle buildGlyphs(ImFontAtlas& atlas, float size) {
    ImFontConfig config;
    // A texel to a pixel is both the sharpest and the cheapest to draw.
    config.OversampleH = 1;
    config.PixelSnapH = true;
    static constexpr std::array<ImWchar, 7> kRanges{0x20, 0x17f, 0x400, 0x52f, 0x2010, 0x2027, 0};
    atlas.Clear();
    atlas.AddFontFromFileTTF((content::assetsFolder() / "fonts" / "Play-Bold.ttf").string().c_str(), size, &config,
                             kRanges.data());

    auto texture = std::make_shared<gfx::Texture>();
    unsigned char* coverage = nullptr;
    atlas.GetTexDataAsAlpha8(&coverage, &texture->width, &texture->height);
    for (const unsigned char alpha : std::span(coverage, std::size_t{1} * texture->width * texture->height)) {
        texture->pixels.push_back({255, 255, 255, alpha});
    }
    return texture;
}

/// Marks a command as a Painter's. It is never called.
void paintersMark(const ImDrawList* /*list*/, const ImDrawCmd* /*command*/) {}

}  // namespace

Gui::Gui(const std::unique_ptr<input::Clipboard>& clipboard) : clipboard_(clipboard), context_(ImGui::CreateContext()) {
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
    glyphs_ = buildGlyphs(*ImGui::GetIO().Fonts, fontSize);
    ImGui::GetStyle() = editorStyle(fontSize);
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

void Gui::drawTriangles(gfx::DrawList& list, const ImDrawList& source, const ImDrawCmd& command) const {
    const ImVec2 white = ImGui::GetIO().Fonts->TexUvWhitePixel;
    const ImDrawVert* vertices = source.VtxBuffer.Data + command.VtxOffset;
    const std::span indices(source.IdxBuffer.Data + command.IdxOffset, command.ElemCount);
    const auto flat = [&](std::size_t corner) {
        const ImVec2 uv = vertices[indices[corner]].uv;
        return uv.x == white.x && uv.y == white.y;
    };
    for (std::size_t first = 0, end = 0; first < indices.size(); first = end) {
        while (end < indices.size() && flat(end) == flat(first)) end += 3;
        std::size_t corner = first;
        for (gfx::Vertex& vertex : list.append(end - first, flat(first) ? nullptr : glyphs_)) {
            const ImDrawVert& from = vertices[indices[corner++]];
            vertex = {
                {from.pos.x, from.pos.y},
                std::bit_cast<gfx::Color>(from.col),
                {from.uv.x * static_cast<float>(glyphs_->width), from.uv.y * static_cast<float>(glyphs_->height)}};
        }
    }
}

void Gui::draw(gfx::DrawList& list) const {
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
