find_package(Threads REQUIRED)
find_path(ENET_INCLUDE_DIR enet/enet.h REQUIRED)
find_library(ENET_LIBRARY enet REQUIRED)

hairpin_layer(net USES replay share PRIVATE ${ENET_LIBRARY} Threads::Threads)
target_include_directories(hairpin_net SYSTEM PRIVATE ${ENET_INCLUDE_DIR})
