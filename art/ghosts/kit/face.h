// face.h: a head with a mouth that opens, and eyes. The head's rings spread out from the lips, so
// the mouth keeps a clean edge whatever shape it is pulled into. Positions are seen from the front.
#pragma once

#include "ghosts/kit/sculpt.h"

typedef struct {
    float from_m, to_m, length_m; // a negative length stands on the lower lip
    uint32_t color;
} Tooth;

typedef struct {
    float y_m, half_width_m, depth_m; // `y_m` is the middle of the upper lip
    float smile_m, skew;              // how far the corners rise, and the slope of the whole
    const Tooth *teeth;
    int tooth_count;
    uint32_t dark, throat, tongue;
    bool fanged; // the teeth come to points
} Mouth;

typedef struct {
    Vec2 at_m, radii_m; // of the left one
    float lid, slant;   // the upper lid's height and slope, where the eye is a circle of radius 1
    uint32_t bright, rim, dark;
    uint32_t pupil; // `dark`, if it is 0
} Eyes;

typedef struct {
    Clay skull;
    Mouth mouth;
    Eyes eyes;
    Paint (*complexion)(Spot spot); // everything outside the lips
} Face;

// `face` must last until the figure is saved. `sides` must be even.
void face_sculpt(Figure *figure, const Face *face, int sides);

// A pair of eyebrows that follow the upper lids. `desc` gives their paint.
void face_sculpt_brows(Figure *figure, const Face *face, PartDesc desc, float radius_m);

// How far a point on the face is from the edge of the nearer eye, in eye radii.
float face_from_eye(const Face *face, Vec3 at_m);
