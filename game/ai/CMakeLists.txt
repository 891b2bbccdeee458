hairpin_layer(ai USES sim)
