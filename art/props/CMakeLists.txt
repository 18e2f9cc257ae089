art_kit(props_kit)
art_bakers(models props_kit)
