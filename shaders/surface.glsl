// Comes before the shaders of solid things: what passes from vertex to pixel. A software rasteriser
// pays for each number at each pixel, so every variant has only those that it cannot do without.
//
// DISTANT surfaces are finished at their vertices. FOLDED ones, which have no texture and no
// highlights, are lit there too, and leave only the flashlight to the pixel.

#ifdef PIXEL_STAGE
#define BETWEEN in
#else
#define BETWEEN out
#endif

#if !defined(TEXTURED) && !defined(DETAIL)
#define FOLDED
#endif

BETWEEN vec3 v_at; // in spot space
#if defined(OUTLINE)
flat BETWEEN float v_ink;
#elif defined(DISTANT)
BETWEEN vec4 v_finished;
#elif defined(FOLDED)
BETWEEN vec4 v_lit; // and how brightly
BETWEEN vec3 v_spotlit; // by a flashlight of 1
BETWEEN float v_facing;
#else
BETWEEN vec4 v_albedo; // and gloss
BETWEEN vec3 v_light, v_added; // the second is glow and fog
BETWEEN float v_fogged, v_facing;
BETWEEN vec3 v_mist; // where on the map, and how much
BETWEEN vec2 v_uv, v_lightmap;
BETWEEN vec3 v_next; // a picture's next frame, and its share
BETWEEN vec3 v_tint;
BETWEEN vec3 v_ground; // place in the terrain's texture, and height above the surf's reach
BETWEEN vec3 v_normal, v_tangent, v_toward; // in spot space
BETWEEN vec3 v_to_spot; // in the world
#ifdef EMISSIVE
BETWEEN vec3 v_glow; // apart from v_added, for its picture to multiply
#endif
#endif

// What the classic renderer's combining pass needs to know, to work back to the paint.
float brightness_of(vec3 light, vec3 added) { return dot(light + added * 4.0, vec3(0.3, 0.5, 0.2)); }
