find_package(ZLIB REQUIRED)

hairpin_layer(replay USES modes PRIVATE ZLIB::ZLIB)
