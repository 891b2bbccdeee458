# SFML 2 and 3 spell their components and targets differently, so the version is found first.
find_package(SFML 3 QUIET COMPONENTS Audio Graphics)
if(SFML_FOUND)
    set(sfml SFML::Audio SFML::Graphics)
else()
    find_package(SFML 2.5 REQUIRED COMPONENTS audio graphics window system)
    set(sfml sfml-audio sfml-graphics)
    set(uses_openal TRUE) # for the tests
endif()
find_package(OpenGL REQUIRED)
find_package(SDL2 REQUIRED)

hairpin_layer(platform USES audio gfx input os PRIVATE ${sfml} OpenGL::GL SDL2::SDL2)

if(UNIX AND NOT APPLE)
    find_package(X11 REQUIRED)
    target_link_libraries(hairpin_platform PRIVATE X11::X11 X11::Xext)
    target_compile_definitions(hairpin_platform PRIVATE HAIRPIN_X11)
endif()
