hairpin_layer(world USES themes modes)
