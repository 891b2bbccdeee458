# The layers, lowest first. A layer may include only road/ and the layers listed before it.
add_subdirectory(content)
add_subdirectory(draw)
add_subdirectory(art)
add_subdirectory(render)
add_subdirectory(cli)
