hairpin_layer(audio USES modes)
