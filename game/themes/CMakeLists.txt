find_package(pugixml REQUIRED)
find_package(OpenGL REQUIRED)

hairpin_layer(themes USES content gfx PRIVATE pugixml::pugixml OpenGL::GLU)
