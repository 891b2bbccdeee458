find_package(Iconv REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(pugixml REQUIRED)
find_package(tomlplusplus REQUIRED)

hairpin_layer(road PRIVATE Iconv::Iconv nlohmann_json::nlohmann_json pugixml::pugixml tomlplusplus::tomlplusplus)
