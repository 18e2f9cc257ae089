art_kit(ghost_kit surface_kit)
art_bakers(models ghost_kit)
