hairpin_layer(screens USES net replay audio save ui)
