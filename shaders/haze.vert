// The beam in the air as a layer of its own, for a software rasteriser: a grid laid on the screen
// from the lens to where the beam points, and worked out at its vertices alone.

out vec3 v_haze;

const ivec2 CELLS = ivec2(20, 16); // as in src/render/world.c
const float AHEAD_M = 6.0;         // the wall that the beam is taken to end on

vec2 tangents_of(vec3 ray) {
    return vec2(dot(ray, normalize(ray_right.xyz)), dot(ray, normalize(ray_up.xyz))) /
           max(dot(ray, ray_forward.xyz), 0.01);
}

void main() {
    hand_on_frame();
    int cell = gl_VertexID / 6, corner = gl_VertexID % 6;
    ivec2 point = ivec2(cell % CELLS.x + (0x16 >> corner & 1), cell / CELLS.x + (0x34 >> corner & 1));
    vec2 share = vec2(point) / vec2(CELLS);

    vec2 lens = tangents_of((vec3(0.0, 0.0, LENS_M) - eye_in_spot.xyz) * mat3(to_spot));
    vec2 aim = tangents_of(vec3(0.0, 0.0, 1.0) * mat3(to_spot));
    vec2 along = unit(vec3(aim - lens + 1e-4, 0.0)).xy * (0.68 / spot_lens.x);
    vec2 at = mix(lens - along, aim + along, share.x) + vec2(-along.y, along.x) * (2.0 * share.y - 1.0);
    at /= vec2(length(ray_right.xyz), length(ray_up.xyz));
    gl_Position = vec4(at, -0.95, 1.0); // just behind the hands

    vec3 ray = ray_forward.xyz + ray_right.xyz * at.x + ray_up.xyz * at.y;
    vec3 haze = spot_in_air(eye_in_spot.xyz + mat3(to_spot) * ray * AHEAD_M);
    if (point.x % CELLS.x == 0 || point.y % CELLS.y == 0) haze = vec3(0.0);
#ifdef CLASSIC
    v_haze = sqrt(max(haze, 0.0));
#else
    // Blended as a screen, this is exact over a dim surface and close over any other.
    vec3 dim = vec3(0.03), behind = tone_map(dim);
    v_haze = (tone_map(dim + haze) - behind) / (1.0 - behind);
#endif
}
