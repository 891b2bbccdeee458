hairpin_layer(screens USES ui)
