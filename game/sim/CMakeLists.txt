hairpin_layer(sim USES road)
