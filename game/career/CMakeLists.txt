hairpin_layer(career USES save)
