hairpin_layer(art USES road draw)
