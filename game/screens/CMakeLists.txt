hairpin_layer(screens USES career net replay audio save ui)
