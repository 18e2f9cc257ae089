// pieces.h: sets scenery down. A piece that does not fit is left out, so an arrangement can be
// written once and used in rooms of any size, with doors anywhere.
#pragma once

#include "generate/ground.h"

typedef enum {
    FIT_CLEAR,    // on free ground or free wall; if it is solid, off the ways too
    FIT_TUCKED,   // it may overlap other pieces, as a chair does its table
    FIT_ANYWHERE, // on a table, over a fireplace, out at sea
} Fit;

// Zeros leave things as the kind has them. A wall piece's place is on the face of its wall.
typedef struct {
    const char *kind;
    float x_m, y_m, turn_deg; // with no turn it faces the way that the frame does
    Fit fit;
    float scale, strength;
    float elevation_m; // a piece that is raised blocks nothing
    const char *text, *picture;
} Piece;

// False when it does not fit, or the draft has reached its `prop_limit`.
bool piece_put(Frame frame, Piece piece);
#define PUT(frame, ...) piece_put(frame, (Piece){__VA_ARGS__})

// It and its mirror image on the frame's other side.
void piece_put_pair(Frame frame, Piece piece);
#define PUT_PAIR(frame, ...) piece_put_pair(frame, (Piece){__VA_ARGS__})

// Within `spread_m` of its place, turned any way, and a little larger or smaller.
bool piece_drop(Frame frame, float spread_m, Piece piece);
#define DROP(frame, spread_m, ...) piece_drop(frame, spread_m, (Piece){__VA_ARGS__})

// A light with no lamp, which picks something out.
void piece_glow(Frame frame, float elevation_m, const char *colour);
#define GLOW_WARM "#ffd9a0"

// A fence through points of the frame.
void piece_fence(Frame frame, const char *style, const Vec2 *points_m, int count);
