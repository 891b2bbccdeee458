# What `cmake --install` and CPack lay out, in two components: the game, and the road library for developers.
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME game)
set(share ${CMAKE_INSTALL_DATAROOTDIR})
set(documents ${share}/doc/hairpin)
set(reference ${PROJECT_BINARY_DIR}/reference)

install(TARGETS hairpin)
install(DIRECTORY ../assets ../levels DESTINATION ${CMAKE_INSTALL_DATADIR}/hairpin)
install(DIRECTORY ../docs DESTINATION ${documents})
install(FILES ../README.md ../CHANGELOG.md ../LICENSE ../assets/fonts/Play-LICENSE.txt
    ../assets/fonts/Roboto-LICENSE.txt DESTINATION ${documents})
# Debian wants each package's licences in one file of this name.
file(READ ../LICENSE own)
file(READ ../assets/fonts/Play-LICENSE.txt play)
file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/copyright "Hairpin, with its art, levels and music:\n\n${own}\n"
    "The font Roboto-BlackItalic.ttf is Copyright 2015 Google Inc., under the Apache License 2.0:\n"
    "see /usr/share/common-licenses/Apache-2.0, or Roboto-LICENSE.txt in this folder.\n\n"
    "The font Play-Bold.ttf:\n\n${play}")
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/copyright DESTINATION ${documents})
install(FILES ../LICENSE DESTINATION ${share}/doc/libhairpin-road-dev RENAME copyright COMPONENT dev)
# The manual links to these as they lie in the checkout.
foreach(folder assets levels)
    file(RELATIVE_PATH target /${documents} /${CMAKE_INSTALL_DATADIR}/hairpin/${folder})
    file(CREATE_LINK ${target} ${CMAKE_CURRENT_BINARY_DIR}/${folder} SYMBOLIC)
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${folder} DESTINATION ${documents})
endforeach()
install(FILES hairpin.desktop DESTINATION ${share}/applications)
install(FILES ../assets/icon/hairpin.svg DESTINATION ${share}/icons/hicolor/scalable/apps)
install(FILES ../assets/icon/hairpin.png DESTINATION ${share}/icons/hicolor/128x128/apps)
install(FILES ${reference}/hairpin.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
install(FILES ${reference}/hairpin.bash DESTINATION ${share}/bash-completion/completions RENAME hairpin)
install(FILES ${reference}/hairpin.fish DESTINATION ${share}/fish/vendor_completions.d)
if(EXISTS /etc/debian_version)
    install(FILES ${reference}/_hairpin DESTINATION ${share}/zsh/vendor-completions)
else()
    install(FILES ${reference}/_hairpin DESTINATION ${share}/zsh/site-functions)
endif()

include(RoadPackage.cmake)
include(Archives.cmake)
