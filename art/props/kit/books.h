// books.h: books, from the hundreds on a shelf, which get a few triangles each, to the one that
// lies open under a lamp. They choose their own paint, and leave the caller's as it was.
#pragma once

#include "props/kit/kit.h"

// The colour of a cover; never the same hue twice running.
Vec3 random_binding(void);

// A row that starts at the origin and runs along +x, with its spines near z = 0. It has no backs
// or undersides, so it needs a shelf around it. The plan is stretched to the width:
//     I  a book           H  another volume like the last     /  \  leaning on a neighbour
//     =  a lying stack    .  a gap                            o  room for an ornament
// Gives the x of the ornament's middle.
float book_row(const char *plan, float width_m, float tallest_m, bool seen_from_above);

// Lies on the origin, with its spine toward -x. The size is width, thickness and length.
void closed_book(Vec3 size_m, Vec3 binding);
// Lies on the origin, read from +z.
void open_book(float page_width_m, float length_m, Vec3 binding);
// Closed books, each a little smaller than the last and turned another way. Gives its height.
float book_stack(int count, float length_m);

// Rows of scribble that fill a rectangle standing on the origin and facing +z.
void lines_of_writing(int count, float width_m, float height_m);
