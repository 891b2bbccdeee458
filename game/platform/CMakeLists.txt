find_package(SFML 2.5 REQUIRED COMPONENTS audio graphics window system)
find_package(OpenGL REQUIRED)

hairpin_layer(platform USES audio draw input PRIVATE sfml-audio sfml-graphics OpenGL::GL)

if(UNIX AND NOT APPLE)
    find_package(X11 REQUIRED)
    target_link_libraries(hairpin_platform PRIVATE X11::X11)
    target_compile_definitions(hairpin_platform PRIVATE HAIRPIN_X11)
endif()
