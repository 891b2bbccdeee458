find_package(tomlplusplus REQUIRED)

hairpin_layer(road PRIVATE tomlplusplus::tomlplusplus)
