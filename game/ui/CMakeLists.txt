hairpin_layer(ui USES replay world input)
