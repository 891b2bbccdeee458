hairpin_layer(screens USES audio save ui)
