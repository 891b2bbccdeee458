hairpin_layer(screens USES audio ui)
