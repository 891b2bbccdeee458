hairpin_layer(ui USES replay render input)
