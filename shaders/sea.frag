// Water that clears over the sand, mirrors the sky, glitters under the moon and breaks into foam.

uniform sampler2D u_albedo, u_normals; // foam and ripples
uniform sampler2D u_terrain, u_lightmap;

in vec3 v_at, v_in_spot;
in float v_phase;

const float HOLE_DEPTH_M = 0.52; // as in src/scene/geometry/terrain.h

void main() {
    vec2 uv = terrain_uv(v_at.xz);
    float offshore_m = length(max(abs(uv - 0.5) - 0.5, 0.0) / (terrain_scale.xy * terrain_scale.z));
    vec4 ground = textureLod(u_terrain, uv, 0.0);
    // A hole stays dry until the sea comes over its rim.
    float depth_m = v_at.y - ground.x + min(ground.w, 0.0) * HOLE_DEPTH_M + offshore_m;
    vec3 to_eye = EYE - v_at;
    float distance_m = length(to_eye);
    to_eye /= distance_m;

    vec2 tilt = texture(u_normals, v_at.xz * 0.11 + TIME * vec2(0.012, 0.021)).xy +
                texture(u_normals, v_at.xz * 0.037 - TIME * vec2(0.011, 0.004)).xy - 1.0;
    vec3 normal = normalize(vec3(tilt.x * 1.6, 1.0 + 2.0 * saturate(1.0 - depth_m * 3.0), tilt.y));
    vec3 mirrored = reflect(-to_eye, normal);
    mirrored.y = abs(mirrored.y);
    float grazing = 1.0 - saturate(dot(normal, to_eye));
    grazing *= grazing;

    vec4 stored = mix(textureLod(u_lightmap, terrain_light_uv(v_at.xz), 0.0),
                      vec4(0.3, 0.0, 0.0, 0.0), saturate(offshore_m * 0.2));
    vec3 light = baked_light(stored, vec3(1.0, 0.6, 0.26));
    float under_moon = smoothstep(0.2, 0.28, stored.x);
#ifndef CLASSIC
    light += spot_pattern(v_in_spot, pixel_noise()) * spot_colour_and_haze.rgb * 0.25;
#endif

    vec3 colour = mix(vec3(0.05, 0.4, 0.36), vec3(0.008, 0.05, 0.1), saturate(depth_m * 1.1)) * light;
    colour = mix(colour, sky_colour(mirrored) * 1.15, grazing * grazing * 0.85 * under_moon);
    // The moon is mirrored as if it hung lower, which draws its path out toward the horizon.
    float by_moon = dot(mirrored, normalize(toward_moon_and_sea.xyz * vec3(1.0, 0.5, 1.0)));
    colour += moonlight.rgb * under_moon *
              (1.1 * smoothstep(0.9935, 0.998, by_moon) + 0.0026 / (1.02 - by_moon));

    // Foam lines the water's edge, and rides in on crests that follow the depth of the bed.
    float lace = texture(u_albedo, v_at.xz * 0.3 + tilt * 0.06).r;
    float crest = fract(v_phase + depth_m * 1.9);
    crest = smoothstep(0.0, 0.04, crest) * (1.0 - crest) * (1.0 - crest) * saturate(1.25 - depth_m * 1.25);
    float churn = max(saturate(1.0 - depth_m * 16.0), crest * 0.9);
    churn *= 0.4 + 0.6 * under_moon; // a cave's pool lies calm
    float foam = smoothstep(0.0, 0.25, churn + lace * 0.8 - 0.85) * saturate(churn * 8.0);
    colour = mix(colour, (light + 0.06) * 0.95, foam);

    float alpha = max(saturate(0.25 + depth_m * 2.2), foam) * saturate(depth_m * 90.0);
    if (depth_m <= 0.0) discard; // after every texture read, which needs its neighbours alive
    colour = mix(colour, fog.rgb, fog_amount(distance_m * 0.45));
#ifndef CLASSIC
    colour += haze_before(v_in_spot);
#endif
    pixel = vec4(to_screen(colour), 1.0) * alpha;
}
