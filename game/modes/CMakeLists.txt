hairpin_layer(modes USES ai content)
