hairpin_layer(render USES art modes)
