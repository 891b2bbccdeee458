find_package(Fontconfig REQUIRED)
find_package(Freetype REQUIRED)
find_package(ICU REQUIRED COMPONENTS uc)
find_package(Threads REQUIRED)
find_path(RAQM_INCLUDE_DIR raqm.h REQUIRED)
find_library(RAQM_LIBRARY raqm REQUIRED)

# stb is headers alone, and its code is compiled here, outside the project's warnings.
find_path(STB_INCLUDE_DIR stb_image.h PATH_SUFFIXES stb REQUIRED)
file(CONFIGURE OUTPUT stb.cpp CONTENT "#include <stb_image.h>\n#include <stb_image_write.h>\n")
add_library(stb STATIC ${CMAKE_CURRENT_BINARY_DIR}/stb.cpp)
target_include_directories(stb SYSTEM PUBLIC ${STB_INCLUDE_DIR})
target_compile_definitions(stb PRIVATE STB_IMAGE_IMPLEMENTATION STB_IMAGE_WRITE_IMPLEMENTATION STBI_ONLY_JPEG STBI_ONLY_PNG)
hairpin_without_checks(stb)

hairpin_layer(gfx USES road PRIVATE Fontconfig::Fontconfig Freetype::Freetype ICU::uc ${RAQM_LIBRARY} stb Threads::Threads)
target_include_directories(hairpin_gfx SYSTEM PRIVATE ${RAQM_INCLUDE_DIR})
