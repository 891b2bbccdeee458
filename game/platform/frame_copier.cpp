#include "game/platform/frame_copier.hpp"

#include <SFML/OpenGL.hpp>
#include <SFML/Window/Context.hpp>
#include <vector>

namespace hairpin::platform {
namespace {

// From ARB_framebuffer_object, which not every system's gl.h has.
constexpr GLenum kReadFramebuffer = 0x8CA8;
constexpr GLenum kFirstColorAttachment = 0x8CE0;
constexpr GLenum kBgra = 0x80E1;

template <typename... Arguments>
void callGl(const char* name, Arguments... arguments) {
    reinterpret_cast<void (*)(Arguments...)>(sf::Context::getFunction(name))(arguments...);
}

class FrameCopier : public FrameBuffer {
public:
    FrameCopier(sf::Window& window, int width, int height)
        : window_(window), width_(width), height_(height), pixels_(static_cast<std::size_t>(width) * height) {
        glGenTextures(1, &texture_);
        callGl("glGenFramebuffers", 1, &framebuffer_);
        whileBound([this] {
            // An internal format with no size lets the driver keep the pixels in the window's order.
            glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, width_, height_, 0, kBgra, GL_UNSIGNED_BYTE, nullptr);
            callGl("glFramebufferTexture2D", kReadFramebuffer, kFirstColorAttachment, GL_TEXTURE_2D, texture_, 0);
        });
    }
    ~FrameCopier() override {
        callGl("glDeleteFramebuffers", 1, &framebuffer_);
        glDeleteTextures(1, &texture_);
    }

    std::span<gfx::Color> pixels() override { return pixels_; }

    void show() override {
        if (!window_.setActive()) return;
        whileBound([this] {
            glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, width_, height_, kBgra, GL_UNSIGNED_BYTE, pixels_.data());
            callGl("glBlitFramebuffer", 0, 0, width_, height_, 0, height_, width_, 0, GL_COLOR_BUFFER_BIT, GL_NEAREST);
        });
        window_.display();
    }

private:
    template <typename Work>
    void whileBound(Work work) {
        GLint sfmlTexture = 0;
        glGetIntegerv(GL_TEXTURE_BINDING_2D, &sfmlTexture);
        glBindTexture(GL_TEXTURE_2D, texture_);
        callGl("glBindFramebuffer", kReadFramebuffer, framebuffer_);
        work();
        callGl("glBindFramebuffer", kReadFramebuffer, 0U);
        glBindTexture(GL_TEXTURE_2D, sfmlTexture);
    }

    sf::Window& window_;
    int width_;
    int height_;
    std::vector<gfx::Color> pixels_;
    unsigned texture_ = 0;
    unsigned framebuffer_ = 0;
};

}  // namespace

std::unique_ptr<FrameBuffer> copiedFrameBuffer(sf::Window& window, int width, int height) {
    if (!window.setActive() || !sf::Context::isExtensionAvailable("GL_ARB_framebuffer_object")) return nullptr;
    return std::make_unique<FrameCopier>(window, width, height);
}

}  // namespace hairpin::platform
