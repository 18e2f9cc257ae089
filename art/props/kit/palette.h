// palette.h: the paints that models share, so that they look as if they came from one workshop.
// Colours are linear, and brighter than life because the game is lit darkly. A model may mix its
// own, under a name of its own. docs/art.md lists the names that the game acts on.
#pragma once

#include "base/vec.h"

typedef struct {
    const char *name;
    Vec3 colour;
    float gloss; // 0 to 1
    Vec3 glow;   // a glowing paint takes no occlusion or wear
} Material;

extern const Material OAK, WALNUT, MAHOGANY, PINE, DRIFTWOOD;
extern const Material BRASS, GOLD, SILVER, COPPER, IRON, STEEL;
extern const Material OXBLOOD, MOSS, INK_BLUE, OCHRE, PLUM, TEAL, LEATHER;
extern const Material PAPER, LINEN, ROPE, INK, MARBLE, STONE, TERRACOTTA, LEAF, BONE, PLASTIC;
extern const Material MATT, GLAZE; // white, to be tinted
extern const Material CANVAS, LETTERING, FLAME, LAMPSHADE, BULB;
