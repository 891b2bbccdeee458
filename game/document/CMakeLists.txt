hairpin_layer(document USES modes)
