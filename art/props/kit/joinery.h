// joinery.h: the pieces that furniture and fittings have in common. Each takes the current paint
// for its main body, and leaves the brush as it found it.
#pragma once

#include "props/kit/kit.h"

// These stand on the origin.
void turned_leg(float height_m, float radius_m);
void bun_foot(float height_m, float radius_m);
void cushion(float width_m, float height_m, float depth_m);
void flame(float height_m);
void candle(float height_m, float radius_m); // alight

// These stand on the origin against the plane z = 0, face +z and have no back.
void raised_panel(float width_m, float height_m, float depth_m); // 10 triangles
void drawer_front(float width_m, float height_m);
// The same, with a tray behind it that slides out when it is searched.
void drawer(float width_m, float height_m, float travel_m);
void dark_opening(float width_m, float height_m); // what a door or a lid uncovers
// Around an opening of the given size; the profile is as for moulding().
void frame(float width_m, float height_m, const Vec2 *profile_m, int count);
// These are centred on the origin, and face +z.
void stud(float radius_m);
void flat_star(int points, float radius_m, float waist_m); // flat
void stroke(Vec2 from_m, Vec2 to_m, float width_m);        // a flat line

// Hangs from the origin.
void chain(float length_m, int links);
