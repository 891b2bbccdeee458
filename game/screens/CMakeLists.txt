hairpin_layer(screens USES replay audio save ui)
