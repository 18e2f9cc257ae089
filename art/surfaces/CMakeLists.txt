art_kit(surface_kit png_file PkgConfig::STB)
art_bakers(textures surface_kit)
