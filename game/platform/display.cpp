#include "game/platform/display.hpp"

#include <SFML/OpenGL.hpp>
#include <SFML/Window/Context.hpp>
#include <cstdlib>
#include <stdexcept>
#include <string_view>

#include <SFML/Graphics/Texture.hpp>
#include "game/platform/x11/x11.hpp"

namespace hairpin::platform {

void requireDisplay() {
#ifdef HAIRPIN_X11
    if (!x11::canConnect()) {
        throw std::runtime_error("this command needs a display, and none can be opened; set DISPLAY, or use xvfb-run");
    }
#endif
}

bool preferSoftware() {
    const char* setting = std::getenv("HAIRPIN_RENDERER");
    const std::string_view chosen = setting != nullptr ? setting : "";
    if (chosen == "software" || chosen == "opengl") return chosen == "software";
    if (!chosen.empty()) throw std::runtime_error("HAIRPIN_RENDERER must be software or opengl");

    const sf::Context context;
    const auto* name = reinterpret_cast<const char*>(glGetString(GL_RENDERER));
    const std::string_view renderer = name != nullptr ? name : "";
    for (const std::string_view software : {"llvmpipe", "softpipe", "SwiftShader", "Software", "GDI Generic"}) {
        if (renderer.find(software) != std::string_view::npos) return true;
    }
    return false;
}

std::future<std::shared_ptr<void>> loadDriver() {
    return std::async(std::launch::async, []() -> std::shared_ptr<void> {
#ifdef HAIRPIN_X11
        // SFML loads it for the first of its objects, and keeps it for as long as there are any.
        if (x11::canConnect()) return std::make_shared<sf::Texture>();
#endif
        return nullptr;
    });
}

}  // namespace hairpin::platform
