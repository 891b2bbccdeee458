hairpin_layer(ui USES render input)
