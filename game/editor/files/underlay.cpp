#include "game/editor/files/underlay.hpp"

#include "game/gfx/png.hpp"

namespace hairpin::editor {
namespace {

std::filesystem::path tracingsFolder() {
    return content::userDataFolder() / "tracings";
}

gfx::TextureHandle pictureIn(Desk& desk, const std::filesystem::path& file) {
    road::Diagnostics diagnostics(file.string());
    std::optional<gfx::Texture> picture = gfx::readPhoto(file, diagnostics);
    if (const auto error = diagnostics.firstError())
        desk.dialogs.ask({"The image cannot be opened", describe(*error), {{"OK"}}});
    return picture ? std::make_shared<gfx::Texture>(std::move(*picture)) : nullptr;
}

}  // namespace

void chooseUnderlay(Desk& desk) {
    const auto load = [&desk](const std::filesystem::path& file) {
        const gfx::TextureHandle picture = pictureIn(desk, file);
        if (!picture) return;
        const PlanCamera& camera = desk.camera;
        const double aspect = static_cast<double>(picture->width) / picture->height;
        desk.underlay = {{file, camera.toMetres(camera.area.centre()),
                          std::min<double>(camera.area.width, camera.area.height * aspect) / camera.pixelsPerMetre()},
                         picture};
        rememberUnderlay(desk);
    };
    desk.dialogs.browse({.title = "An image to trace",
                         .verb = "Open",
                         .extensions = {".png", ".jpg", ".jpeg"},
                         .folder = ".",
                         .chosen = load});
}

void recallUnderlay(Desk& desk) {
    const std::optional<model::Tracing> tracing =
        desk.workspace.hasOwnFile() ? model::recallTracing(tracingsFolder(), desk.document().file()) : std::nullopt;
    desk.underlay = tracing ? Underlay{*tracing, pictureIn(desk, tracing->image)} : Underlay{};
}

void rememberUnderlay(Desk& desk) {
    if (!desk.workspace.hasOwnFile()) return;
    if (const std::error_code error = model::rememberTracing(tracingsFolder(), desk.document().file(), desk.underlay))
        desk.app.warn("The image's place was not kept: " + error.message());
}

}  // namespace hairpin::editor
