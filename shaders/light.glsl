// Comes before every shader, after frame.glsl: the flashlight, the sky's colour and tone mapping.

uniform sampler2D u_spot;
#ifdef DETAIL
uniform sampler2DShadow u_shadow;
#endif

// `noise` turns the samples differently at each pixel, which hides their pattern.
float spot_shadow(vec2 uv, float inverse_distance, float noise) {
#ifdef DETAIL
    float depth = spot_lens.y + spot_lens.z * inverse_distance;
#ifdef SOFT_SHADOWS
    float turn = noise * 1.5708;
    vec2 arm = vec2(cos(turn), sin(turn)) * 0.0032, other = vec2(-arm.y, arm.x) * 0.6;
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
vec3 spot_light(vec3 at, float noise) {
    float inverse_distance = 1.0 / max(at.z, 0.001);
    vec2 uv = at.xy * (inverse_distance * spot_lens.x * 0.5) + 0.5;
    float reach = saturate(1.0 - at.z * spot_lens.w) * saturate(at.z * 0.3) / (1.0 + at.z * 0.055);
    reach /= 0.7 + 0.24 * reach * spot_colour_and_haze.g; // as the eye narrows against glare
    vec3 pattern = textureLod(u_spot, uv, 0.0).rgb;
    // More contrast gives the pool of light an edge, and brings out the lens's rings.
    pattern *= 0.4 + 0.85 * smoothstep(0.25, 0.6, pattern.g) * pattern.g;
    return pattern * spot_colour_and_haze.rgb * (reach * spot_shadow(uv, inverse_distance, noise));
}

// What a surface gives back of that. The light wraps round a little, or the floor, which the beam
// only grazes, would stay dark; and it is held back as a whole, so that pale things keep their hue.
vec3 spot_reflected(vec3 spot, vec3 albedo, float facing) {
    vec3 colour = albedo * spot * saturate(0.3 + 0.7 * facing);
    return colour / (0.8 + 0.5 * max(colour.r, colour.g));
}

// The light that the air scatters between the eye and a point of spot space. Seen from the lamp,
// the eye's ray is a straight line across its picture, travelled at the very rate at which light
// thins out. So the sum along the ray is the sum of a round spot along that line, with no marching.
vec3 spot_in_air(vec3 at) {
    const float LENS_M = 0.56; // the cone's tip is this far behind the glass
    vec3 ray = at - eye_in_spot.xyz;
    vec2 vanishing = ray.xy * (spot_lens.x / max(ray.z, 0.001));
    vec2 course = eye_in_spot.xy * spot_lens.x - eye_in_spot.z * vanishing;
    float inverse_speed = inversesqrt(dot(course, course) + 1e-4);
    vec2 along = course * inverse_speed;
    float miss = vanishing.x * along.y - vanishing.y * along.x;
    float start = dot(vanishing, along) + 1.0 / (max(at.z, LENS_M) * inverse_speed);
    float end = dot(vanishing, along) + 1.0 / (LENS_M * inverse_speed);
    float across = saturate(1.0 - miss * miss * 3.0);
    float crossed = smoothstep(-0.6, 0.6, end) - smoothstep(-0.6, 0.6, start);
#ifdef DETAIL
    crossed *= 1.0 + 0.35 * saturate(sin(miss * 17.0 + TIME * 0.7) * sin(miss * 7.0 - TIME * 0.4));
#endif
    return spot_colour_and_haze.rgb * (spot_colour_and_haze.w * across * across * crossed);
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
// deepen, as on film, down to ink blue and never to black.
vec3 tone_map(vec3 light) {
    light *= lamps.w;
    light *= 1.4 * (light + 0.016) / (light + 0.065);
    return light * inversesqrt(1.0 + light * light) + vec3(0.0006, 0.0012, 0.004);
}
