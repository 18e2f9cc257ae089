// Comes before every shader: what is the same for a whole frame (src/render/frame_block.c).
//
// "Spot space" has the flashlight at its origin, pointing along +z. Pixels are lit there, because
// projecting the flashlight's picture is then one division.

layout(std140) uniform Frame {
    mat4 view_projection;
    mat4 to_spot;
    vec4 eye_and_time;
    vec4 eye_in_spot;
    vec4 ray_forward, ray_right, ray_up; // span the eye's rays across the screen
    vec4 spot_colour_and_haze;
    vec4 spot_lens; // 1 / tan(half angle); y + z / distance is the shadow map's depth; 1 / range
    vec4 shade_and_lightning;
    vec4 moonlight; // and how overcast the sky is
    vec4 lamps; // the level of each group; and the exposure
    vec4 fog;   // colour, and density per metre
    vec4 mist;  // density, and the height of the floor that it lies on; the window's height / width
    vec4 toward_moon_and_sea;
    vec4 terrain_scale;  // 1 / size in texels; texels a metre; margin in metres
    vec4 lightmap_scale; // 1 / size in texels; the terrain's texels a metre, its tints' first row
    vec4 glow_places[4]; // and 1 / radius squared
    vec4 glow_colours[4];
};

// llvmpipe fetches a uniform anew for every pixel, at twenty times the cost of a flat input. So
// there each vertex shader hands the block on, and the linker drops whatever no pixel reads.
#if !defined(SLOW_UNIFORMS)
void hand_on_frame() {}
#elif !defined(PIXEL_STAGE)
flat out vec4 f_eye, f_eye_in_spot, f_spot, f_lens, f_shade, f_moonlight, f_lamps, f_fog, f_moon;
flat out vec4 f_terrain, f_lightmap;

void hand_on_frame() {
    f_eye = eye_and_time;
    f_eye_in_spot = eye_in_spot;
    f_spot = spot_colour_and_haze;
    f_lens = spot_lens;
    f_shade = shade_and_lightning;
    f_moonlight = moonlight;
    f_lamps = lamps;
    f_fog = fog;
    f_moon = toward_moon_and_sea;
    f_terrain = terrain_scale;
    f_lightmap = lightmap_scale;
}
#else
flat in vec4 f_eye, f_eye_in_spot, f_spot, f_lens, f_shade, f_moonlight, f_lamps, f_fog, f_moon;
flat in vec4 f_terrain, f_lightmap;

#define eye_and_time f_eye
#define eye_in_spot f_eye_in_spot
#define spot_colour_and_haze f_spot
#define spot_lens f_lens
#define shade_and_lightning f_shade
#define moonlight f_moonlight
#define lamps f_lamps
#define fog f_fog
#define toward_moon_and_sea f_moon
#define terrain_scale f_terrain
#define lightmap_scale f_lightmap
#endif

#define EYE eye_and_time.xyz
#define TIME eye_and_time.w
#define EXPOSURE lamps.w
#define SEA_LEVEL toward_moon_and_sea.w
