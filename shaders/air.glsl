// Comes before every shader, after frame.glsl: baked light, fog, mist, sand and surf.

const float LIGHT_RANGE = 4.0; // as in src/scene/mesh.h
const float MIST_DEPTH_M = 0.7;
const vec3 MIST_COLOUR = vec3(0.42, 0.52, 0.62);

uniform sampler2D u_mist;

float saturate(float value) { return clamp(value, 0.0, 1.0); }

// llvmpipe's normalize takes three times as long.
vec3 unit(vec3 vector) { return vector * (1.0 / sqrt(dot(vector, vector) + 1e-12)); }

// Baked light is four amounts: the night, and three groups of lamps that can flicker or die.
vec3 baked_light(vec4 stored, vec3 lamp_tint) {
    vec4 amount = stored * stored * LIGHT_RANGE;
    float moonlit = saturate(amount.x * 1.6);
    float struck = shade_and_lightning.w * (1.0 + 4.0 * min(amount.x, 1.0));
    // Blue added to amber is pink, so the night gives way inside a lamp's pool.
    float lamplight = dot(amount.yzw, lamps.xyz);
    float night = amount.x / (1.0 + 2.2 * lamplight);
    return shade_and_lightning.rgb * (night - night * moonlit) +
           moonlight.rgb * (night * (moonlit + struck)) + lamp_tint * lamplight;
}

float fog_amount(float distance_m) { return 1.0 - exp2(-distance_m * fog.w); }

// How much mist lies between the eye and a point, were it even, and where the ray meets its top.
float mist_crossed(vec3 at, out vec2 entry) {
    vec3 to_eye = EYE - at;
    float depth_m = clamp(mist.y + MIST_DEPTH_M - at.y, 0.0, MIST_DEPTH_M);
    float share = depth_m / max(to_eye.y, MIST_DEPTH_M);
    entry = at.xz + to_eye.xz * share * 0.5;
    return mist.x * min(length(to_eye) * share, 3.5) * depth_m;
}

// Two copies of one texture slide across each other, so the mist churns as well as drifts.
float mist_pattern(vec2 at) {
    float broad = textureLod(u_mist, at * 0.071 + TIME * vec2(0.011, 0.004), 0.0).r;
    float fine = textureLod(u_mist, at * 0.137 + TIME * vec2(-0.009, 0.013), 0.0).r;
    return smoothstep(0.08, 0.6, broad * fine * 1.4);
}

// An outline is eight copies of a model's far side, shifted on the screen and set back a little:
// four white, and four black beyond them, so that it shows against anything.
vec4 outlined(vec4 position, int copy, out float ink) {
    ink = copy < 4 ? 1.0 : 0.0;
    vec2 shift = (vec2(copy & 1, copy >> 1 & 1) * 2.0 - 1.0) * vec2(mist.z, 1.0) * (0.009 - 0.004 * ink);
    float back_m = 0.3 - 0.2 * ink;
    vec4 behind = position + view_projection * vec4(ray_forward.xyz * back_m, 0.0);
    return vec4(position.xy + shift * position.w, behind.z * position.w / behind.w, position.w);
}

vec2 terrain_uv(vec2 at) {
    return ((at + terrain_scale.w) * terrain_scale.z + 0.5) * terrain_scale.xy;
}

vec2 terrain_light_uv(vec2 at) {
    vec2 size_m = 1.0 / (terrain_scale.xy * terrain_scale.z);
    vec2 within_m = clamp(at + terrain_scale.w, vec2(0.0), size_m - 0.5);
    return (within_m * lightmap_scale.z + 0.5) * lightmap_scale.xy;
}

// Where a wave is in its run up the beach and back: 0 to 1, at a different moment along the shore.
float surf_phase(vec2 at) {
    return TIME * 0.15 + 0.11 * sin(at.x * 0.21 + at.y * 0.13) + 0.07 * sin(at.y * 0.37 - at.x * 0.1);
}

const float SURF_HEIGHT_M = 0.13;

// A wave rushes up and drains slowly.
float surf_height(float phase) {
    float t = fract(phase);
    return SURF_HEIGHT_M * smoothstep(0.0, 0.3, t) * (1.0 - smoothstep(0.3, 1.0, t));
}
