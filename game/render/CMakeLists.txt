hairpin_layer(render USES art draw)
