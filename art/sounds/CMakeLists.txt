pkg_check_modules(VORBISENC REQUIRED IMPORTED_TARGET vorbisenc vorbis ogg)
art_kit(sound_kit PkgConfig::VORBISENC)
art_bakers(sounds sound_kit)
