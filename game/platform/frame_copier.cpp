#include "game/platform/frame_copier.hpp"

#include <SFML/OpenGL.hpp>
#include <SFML/Window/Context.hpp>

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

}  // namespace

bool FrameCopier::available() {
    return sf::Context::isExtensionAvailable("GL_ARB_framebuffer_object");
}

FrameCopier::FrameCopier() {
    glGenTextures(1, &texture_);
    callGl("glGenFramebuffers", 1, &framebuffer_);
}

FrameCopier::~FrameCopier() {
    callGl("glDeleteFramebuffers", 1, &framebuffer_);
    glDeleteTextures(1, &texture_);
}

void FrameCopier::copyToWindow(const gfx::Texture& picture) {
    GLint sfmlTexture = 0;
    glGetIntegerv(GL_TEXTURE_BINDING_2D, &sfmlTexture);
    glBindTexture(GL_TEXTURE_2D, texture_);
    callGl("glBindFramebuffer", kReadFramebuffer, framebuffer_);
    if (picture.width != width_ || picture.height != height_) {
        width_ = picture.width;
        height_ = picture.height;
        // An internal format with no size lets the driver keep the pixels in the window's order.
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, width_, height_, 0, kBgra, GL_UNSIGNED_BYTE, nullptr);
        callGl("glFramebufferTexture2D", kReadFramebuffer, kFirstColorAttachment, GL_TEXTURE_2D, texture_, 0);
    }
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, width_, height_, kBgra, GL_UNSIGNED_BYTE, picture.pixels.data());
    callGl("glBlitFramebuffer", 0, 0, width_, height_, 0, height_, width_, 0, GL_COLOR_BUFFER_BIT, GL_NEAREST);
    callGl("glBindFramebuffer", kReadFramebuffer, 0U);
    glBindTexture(GL_TEXTURE_2D, sfmlTexture);
}

}  // namespace hairpin::platform
