hairpin_layer(os)
