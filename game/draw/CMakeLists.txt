hairpin_layer(draw USES road)
