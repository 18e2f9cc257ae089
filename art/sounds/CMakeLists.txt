pkg_check_modules(VORBISENC REQUIRED IMPORTED_TARGET vorbisenc vorbis ogg)
art_kit(sound_kit PkgConfig::VORBISENC)
# Not all of `assets`, or any change to that would bake every sound again.
target_sources(sound_kit PRIVATE ${CMAKE_SOURCE_DIR}/src/assets/imports/vorbis.c)
art_bakers(sounds sound_kit)
