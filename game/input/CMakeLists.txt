hairpin_layer(input USES sim)
