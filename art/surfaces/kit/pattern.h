// pattern.h: noise and layouts that repeat exactly once over uv 0..1, so nothing leaves a seam.
#pragma once

#include "base/rng.h"
#include "base/vec.h"

static inline float fract(float v) { return v - (float)floor_to_int(v); }
static inline int wrap_int(int v, int period) { return (v % period + period) % period; }

// The offset from the nearest node of a grid of `across` by `down`, in steps of it: -0.5 to 0.5.
static inline Vec2 from_node(Vec2 uv, float across, float down) {
    return (Vec2){fract(uv.x * across + 0.5f) - 0.5f, fract(uv.y * down + 0.5f) - 0.5f};
}

// From -1 to 1, the same for the same seed and `which`.
float variation(uint32_t seed, uint32_t which);

// Smooth, about -1 to 1, with `across` by `down` features in the tile.
float waves(Vec2 uv, int across, int down, uint32_t salt);
// Layers of `waves`, each twice as fine and half as strong as the last.
float billows(Vec2 uv, int across, int down, int layers, uint32_t salt);
// The position pushed about by up to `amount`, so that ruled lines look drawn freehand.
Vec2 wobble(Vec2 uv, int features, float amount, uint32_t salt);
// Patches of a few flat tones, -1 to 1, like the marks of a broad brush.
float daubs(Vec2 uv, int across, int down, uint32_t salt);
// 1 inside small round dots, one in each of a `share` of the cells of a square grid.
float specks(Vec2 uv, int cells, float share, uint32_t salt);

// One brick, board or stone of a layout. Lengths are fractions of the tile.
typedef struct {
    Vec2 offset, half_size; // `offset` is from its middle
    uint32_t seed;          // the same all over one piece
} Piece;

// The distance in from a piece's outline, with its corners rounded.
float piece_inset(Piece piece, float corner_radius);
// Rows along u, each shifted by `stagger` of a piece from the last; `jitter` varies the lengths.
Piece courses(Vec2 uv, int rows, int per_row, float stagger, float jitter);
// Blocks `length` times as long as wide, in zigzags. `pitch` must be a multiple of `length`.
Piece herringbone(Vec2 uv, int pitch, int length);

// The nearest of a set of scattered points. Lengths are in cells.
typedef struct {
    Vec2 offset;
    float inset; // from the border with the next cell
    uint32_t seed;
} Cell;

Cell cells(Vec2 uv, int across, int down, uint32_t salt);
