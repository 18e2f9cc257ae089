// Comes before every shader, after air.glsl: the flashlight, the sky's colour and tone mapping.

const float LENS_M = 0.56; // the cone's tip is this far behind the glass

uniform sampler2D u_spot;
#if defined(DETAIL) && defined(PIXEL_STAGE)
uniform sampler2DShadow u_shadow;
#endif

// `noise` turns the samples differently at each pixel, which hides their pattern.
float spot_shadow(vec2 uv, float inverse_distance, float noise) {
#if defined(DETAIL) && defined(PIXEL_STAGE)
    float depth = spot_lens.y + spot_lens.z * inverse_distance;
#ifdef FINE
    vec2 arm = vec2(1.0 - noise * noise, noise * (2.0 - noise)) * 0.0031, other = vec2(-arm.y, arm.x) * 0.6;
    return 0.25 * (texture(u_shadow, vec3(uv + arm, depth)) +
                   texture(u_shadow, vec3(uv - arm, depth)) +
                   texture(u_shadow, vec3(uv + other, depth)) +
                   texture(u_shadow, vec3(uv - other, depth)));
#else
    return texture(u_shadow, vec3(uv, depth));
#endif
#else
    return 1.0;
#endif
}

// The flashlight's picture, projected to a point of spot space. Unlike real light it is dimmer
// close by and fades only gently, or whatever is near would be white and the far wall black.
// Multiply it by the flashlight's colour.
vec3 spot_pattern(vec3 at, float noise) {
    float inverse_distance = 1.0 / max(at.z, 0.001);
    vec2 uv = at.xy * (inverse_distance * spot_lens.x * 0.5) + 0.5;
    float reach = saturate(1.0 - at.z * spot_lens.w) * saturate(at.z * 0.3);
    // The second term is the eye narrowing against glare.
    reach /= 0.7 + 0.0385 * max(at.z, 0.0) + 0.24 * reach * spot_colour_and_haze.g;
#ifdef THRIFTY
    // It is read unfiltered, at half the cost, and the noise blends its texels.
    vec3 pattern = textureLod(u_spot, uv + (noise - 0.5) * vec2(0.003, -0.003), 0.0).rgb;
#else
    vec3 pattern = textureLod(u_spot, uv, 0.0).rgb;
#endif
    const float RANGE = 1.3; // as in art/surfaces/effects.c
    return pattern * pattern * (RANGE * reach * spot_shadow(uv, inverse_distance, noise));
}

// The light wraps round a little, or the floor, which the beam only grazes, would stay dark.
float spot_wrap(float facing) { return saturate(0.3 + 0.7 * facing); }

// What a surface gives back of the flashlight is held back as a whole, so pale things keep their hue.
vec3 held_back(vec3 colour) { return colour * (1.0 / (0.8 + 0.5 * max(colour.r, colour.g))); }

// Near enough to a sine for a shimmer, at a fifth of the cost.
float wave(float radians) {
    float ramp = fract(radians * 0.15915) * 2.0 - 1.0;
    return 4.0 * ramp * (abs(ramp) - 1.0);
}

// The light that the air scatters between the eye and a point of spot space. Seen from the lamp,
// the eye's ray is a straight line across its picture, travelled at the very rate at which light
// thins out. So the sum along the ray is the sum of a round spot along that line, with no marching.
vec3 spot_in_air(vec3 at) {
    vec3 ray = at - eye_in_spot.xyz;
    vec2 vanishing = ray.xy * (spot_lens.x / max(ray.z, 0.001));
    vec2 course = eye_in_spot.xy * spot_lens.x - eye_in_spot.z * vanishing;
    float speed = sqrt(dot(course, course) + 1e-4), inverse_speed = 1.0 / speed;
    float miss = (vanishing.x * course.y - vanishing.y * course.x) * inverse_speed;
    float passed = dot(vanishing, course) * inverse_speed;
    float start = passed + speed / max(at.z, LENS_M), end = passed + speed * (1.0 / LENS_M);
    float across = max(1.0 - miss * miss * 3.0, 0.0);
    float crossed = smoothstep(-0.6, 0.6, end) - smoothstep(-0.6, 0.6, start);
#ifdef DETAIL
    crossed *= 1.0 + 0.35 * max(wave(miss * 17.0 + TIME * 0.7) * wave(miss * 7.0 - TIME * 0.4), 0.0);
#endif
    return spot_colour_and_haze.rgb * (spot_colour_and_haze.w * across * across * crossed);
}

// The same, unless haze.vert is to add it afterwards.
vec3 haze_before(vec3 at) {
#ifdef THRIFTY
    return vec3(0.0);
#else
    return spot_in_air(at);
#endif
}

vec3 sky_colour(vec3 ray) {
    float height = saturate(ray.y);
    float by_moon = saturate(dot(ray, toward_moon_and_sea.xyz) * 0.5 + 0.5);
    by_moon *= by_moon;
    by_moon *= by_moon;
    vec3 colour = mix(fog.rgb, vec3(0.004, 0.006, 0.032), height / (height + 0.3) * 1.3);
    return colour + vec3(0.02, 0.035, 0.07) * (by_moon * by_moon * saturate(ray.y * 8.0)) +
           moonlight.rgb * (shade_and_lightning.w * 0.35);
}

// Light has no upper limit and a screen has: bright colours ease toward white. Dim ones sink and
// deepen, as on film, down to ink blue and never to black. The curve includes the screen's gamma.
vec3 tone_map(vec3 light) {
    light *= EXPOSURE;
    vec3 above = vec3(0.032, 0.04, 0.063) + light * (vec3(3.74, 3.65, 3.36) + light * vec3(1.22, 1.37, 1.85));
    return above / (1.0 + light * (vec3(3.4, 3.31, 3.05) + light * vec3(1.24, 1.384, 1.867)));
}

float highlight(vec3 normal, vec3 to_light, vec3 to_eye) {
    vec3 halfway = to_light + to_eye;
    float aligned = saturate(dot(normal, halfway) / sqrt(dot(halfway, halfway) + 1e-6));
    return aligned / (40.0 - 39.0 * aligned) * aligned;
}
