hairpin_layer(editor_model USES replay)
