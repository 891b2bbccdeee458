find_package(ICU REQUIRED COMPONENTS uc i18n)
find_package(nlohmann_json REQUIRED)
find_package(pugixml REQUIRED)
find_package(tomlplusplus REQUIRED)

hairpin_layer(road PRIVATE ICU::uc ICU::i18n pugixml::pugixml tomlplusplus::tomlplusplus
    $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
target_compile_features(hairpin_road PUBLIC cxx_std_20)
set_target_properties(hairpin_road PROPERTIES EXPORT_NAME road)

add_subdirectory(import/places)
