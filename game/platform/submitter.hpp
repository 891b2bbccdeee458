#pragma once

#include <SFML/Graphics/RenderTarget.hpp>
#include <SFML/Graphics/Texture.hpp>

#include <list>

#include "game/gfx/draw_list.hpp"

namespace hairpin::platform {

/// Hands draw lists to OpenGL, and keeps their textures uploaded for as long as the game holds them.
class Submitter {
public:
    void submit(sf::RenderTarget& target, const gfx::DrawList& list);

private:
    struct Upload {
        std::weak_ptr<const gfx::Texture> source;
        std::uint64_t revision = 0;
        sf::Texture texture;
    };
    const sf::Texture& uploaded(const gfx::TextureHandle& source);

    std::list<Upload> uploads_;
};

}  // namespace hairpin::platform
