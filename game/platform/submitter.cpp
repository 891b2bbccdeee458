#include "game/platform/submitter.hpp"

#include <SFML/Graphics/Vertex.hpp>
#include <cstddef>
#include <stdexcept>

#include "game/platform/sfml_versions.hpp"

namespace hairpin::platform {

// The list's vertices are handed over as they are, without a copy.
static_assert(sizeof(sf::Vertex) == sizeof(draw::Vertex));
static_assert(offsetof(sf::Vertex, color) == offsetof(draw::Vertex, color));
static_assert(offsetof(sf::Vertex, texCoords) == offsetof(draw::Vertex, texel));

void Submitter::submit(sf::RenderTarget& target, const draw::DrawList& list) {
    uploads_.remove_if([](const Upload& upload) { return upload.source.expired(); });
    target.clear();
    const draw::Rect whole = list.bounds();
    for (const draw::Batch& batch : list.batches()) {
        const draw::Rect clip = batch.clip;
        sf::View view(sf::FloatRect({clip.left, clip.top}, {clip.width, clip.height}));
        view.setViewport({{clip.left / whole.width, clip.top / whole.height},
                          {clip.width / whole.width, clip.height / whole.height}});
        target.setView(view);
        target.draw(reinterpret_cast<const sf::Vertex*>(list.vertices().data() + batch.first), batch.count,
                    sf::PrimitiveType::Triangles, sf::RenderStates(batch.texture ? &uploaded(batch.texture) : nullptr));
    }
}

const sf::Texture& Submitter::uploaded(const draw::TextureHandle& source) {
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
