#include "game/platform/submitter.hpp"

#include <SFML/OpenGL.hpp>

#include <cmath>
#include <stdexcept>

#include "game/platform/sfml_versions.hpp"

namespace hairpin::platform {

// SFML cannot draw by indices, so it only sets the state up.
void Submitter::submit(sf::RenderTarget& target, const gfx::DrawList& list) {
    uploads_.remove_if([](const Upload& upload) { return upload.source.expired(); });
    target.resetGLStates();
    target.clear();
    if (list.batches().empty()) return;
    const gfx::Rect whole = list.bounds();
    glViewport(0, 0, static_cast<int>(whole.width), static_cast<int>(whole.height));
    glMatrixMode(GL_PROJECTION);
    glLoadIdentity();
    glOrtho(0, whole.width, whole.height, 0, -1, 1);
    glMatrixMode(GL_MODELVIEW);

    const gfx::Vertex* vertices = list.vertices().data();
    glVertexPointer(2, GL_FLOAT, sizeof *vertices, &vertices->position);
    glColorPointer(4, GL_UNSIGNED_BYTE, sizeof *vertices, &vertices->color);
    glTexCoordPointer(2, GL_FLOAT, sizeof *vertices, &vertices->texel);
    glEnable(GL_SCISSOR_TEST);
    for (const gfx::Batch& batch : list.batches()) {
        const auto pixel = [](float at) { return static_cast<int>(std::lround(at)); };
        const gfx::Rect clip = batch.clip;
        glScissor(pixel(clip.left), pixel(whole.height) - pixel(clip.bottom()),
                  std::max(0, pixel(clip.right()) - pixel(clip.left)),
                  std::max(0, pixel(clip.bottom()) - pixel(clip.top)));
        sfml::bindInPixels(batch.texture ? &uploaded(batch.texture) : nullptr);
        glDrawElements(GL_TRIANGLES, static_cast<int>(batch.count), GL_UNSIGNED_INT,
                       list.indices().data() + batch.first);
    }
    glDisable(GL_SCISSOR_TEST);
}

const sf::Texture& Submitter::uploaded(const gfx::TextureHandle& source) {
    auto upload = std::find_if(uploads_.begin(), uploads_.end(),
                               [&](const Upload& each) { return each.source.lock() == source; });
    if (upload == uploads_.end()) upload = uploads_.insert(upload, Upload{source});
    const sf::Vector2u size(source->width, source->height);
    const bool resized = upload->texture.getSize() != size;
    if (resized) {
        if (!sfml::resize(upload->texture, size))
            throw std::runtime_error("the graphics driver has no room for a picture");
        upload->texture.setSmooth(true);
    }
    if (resized || upload->revision != source->revision) {
        upload->texture.update(reinterpret_cast<const std::uint8_t*>(source->pixels.data()));
        upload->revision = source->revision;
    }
    return upload->texture;
}

}  // namespace hairpin::platform
