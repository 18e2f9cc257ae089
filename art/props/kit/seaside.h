// seaside.h: paints and pieces that many of the beach's models and the finds have in common.
#pragma once

#include "props/kit/kit.h"

// How far whatever is planted in the sand reaches below its origin, to allow for a slope.
#define FOOTING_M 0.6f

extern const Material SHIP_OAK, SAILCLOTH, SEA_ROCK, LANTERN_GLASS;

// Tints for MATT and GLAZE, louder than any furniture, so that finds stand out.
extern const Vec3 SCARLET, MARIGOLD, EMERALD, TURQUOISE, COBALT, MAGENTA, IVORY;
// Tints for mottle() and gradient().
extern const Vec3 WEED_STAIN, RUST_STAIN, DAMP_STAIN;

// Moves the origin to one point and turns y toward another, keeping x level. Returns how far
// apart they are.
float aim(Vec3 from_m, Vec3 to_m);

// A squared timber between two points. Its width is the side that stays level.
void timber(Vec3 from_m, Vec3 to_m, float width_m, float depth_m);

// An upright board with a roughly sawn top and a tone of its own.
void rough_board(float width_m, float height_m, float depth_m);

// A round post from the footing up, a little out of true.
void rough_post(float radius_m, float height_m);

// Turns of rope up a post of that radius.
void lashing(float radius_m, int turns);

// A rope between two points that hangs `sag_m` low in the middle.
void slack_rope(Vec3 from_m, Vec3 to_m, float sag_m, float radius_m);

// Lit, and 0.5 m from its foot, on the origin, to the top of its ring.
void ship_lantern(void);
// The same, swinging below the origin.
void hanging_lantern(void);

void cut_gem(Vec3 colour, float radius_m);            // faces +z
void gold_coin(float radius_m);                       // lies flat
void star(int points, float radius_m, float depth_m); // faces +z

// A grinning skull of radius 1 about the origin, facing +z.
void skull(void);

// 0.56 m wide and full of gold. The lid is on a driven joint, and stands `ajar_deg` open at rest.
void sea_chest(float ajar_deg);
