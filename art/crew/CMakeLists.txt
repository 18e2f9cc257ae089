art_kit(crew_kit ghost_kit)
art_bakers(models crew_kit)
