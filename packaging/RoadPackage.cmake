include(CMakePackageConfigHelpers)

# The public API, which later releases keep working. The other headers of road/ are the game's own business.
set(public_headers
    build/build_road build/road build/track_path
    check/faults
    math/scalar math/vec2
    spline/arc_length_table spline/bezier spline/catmull_rom spline/centreline spline/cubic spline/path
    text/diagnostics
    track/limits track/read_track track/track track/write_track
    view/fake_curves view/road_view)
set(includes ${CMAKE_INSTALL_INCLUDEDIR}/hairpin)
foreach(header IN LISTS public_headers)
    get_filename_component(folder ${header} DIRECTORY)
    install(FILES ../road/${header}.hpp DESTINATION ${includes}/road/${folder} COMPONENT dev)
endforeach()

set(package ${CMAKE_INSTALL_LIBDIR}/cmake/Hairpin)
install(TARGETS hairpin_road EXPORT HairpinTargets ARCHIVE COMPONENT dev INCLUDES DESTINATION ${includes})
install(EXPORT HairpinTargets NAMESPACE Hairpin:: DESTINATION ${package} COMPONENT dev)
write_basic_package_version_file(HairpinConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES HairpinConfig.cmake ${CMAKE_CURRENT_BINARY_DIR}/HairpinConfigVersion.cmake
    DESTINATION ${package} COMPONENT dev)
