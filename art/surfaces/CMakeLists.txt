art_kit(surface_kit PkgConfig::PNG PkgConfig::STB)
art_bakers(textures surface_kit)
