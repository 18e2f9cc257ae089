art_kit(surface_kit PkgConfig::STB)
art_bakers(textures surface_kit)
