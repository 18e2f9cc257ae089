// The night sky: stars, the moon, and cloud that drifts across both.

uniform sampler2D u_albedo, u_extra; // the moon and the clouds

in vec2 v_uv;

const float MOON_RADIUS = 0.1;

// At most one star in each square of a grid that is laid over the sky.
float stars(vec3 ray) {
    vec2 chart = ray.xz / (1.0 + abs(ray.y)) * 56.0;
    vec2 square = floor(chart);
    vec3 chance = fract(sin(dot(square, vec2(41.3, 17.9))) * vec3(3571.0, 1693.0, 2837.0));
    vec2 offset = chart - square - (0.2 + 0.6 * chance.xy);
    float size = chance.z * chance.z * chance.z;
    float twinkle = 0.75 + 0.25 * sin(TIME * (1.0 + 2.0 * chance.x) + chance.y * 40.0);
    return saturate(1.0 - dot(offset, offset) * (260.0 - 150.0 * size)) * size * size * twinkle;
}

void main() {
    vec2 screen = v_uv * 2.0 - 1.0;
    vec3 ray = normalize(ray_forward.xyz + ray_right.xyz * screen.x + ray_up.xyz * screen.y);
    vec3 toward_moon = toward_moon_and_sea.xyz;
    vec3 colour = sky_colour(ray) + vec3(0.8, 0.9, 1.2) * (stars(ray) * saturate(ray.y * 6.0) * (1.0 - moonlight.w));

    float by_moon = dot(ray, toward_moon);
    float halo = 0.006 / (1.008 - by_moon);
    vec3 across = normalize(cross(toward_moon, vec3(0.0, 1.0, 0.0)));
    vec2 on_moon = vec2(dot(ray, across), dot(ray, cross(toward_moon, across))) / MOON_RADIUS;
    vec4 moon = textureLod(u_albedo, on_moon * 0.5 + 0.5, 0.0);
    colour = mix(colour + vec3(0.16, 0.24, 0.42) * halo, moon.rgb * moon.rgb * vec3(1.25, 1.22, 1.05),
                 moon.a * step(0.0, by_moon) * step(dot(on_moon, on_moon), 1.0));

    vec2 overhead = ray.xz / (abs(ray.y) + 0.22);
    float cloud = textureLod(u_extra, overhead * 0.13 + TIME * (1.0 + 2.0 * moonlight.w) * vec2(0.0035, 0.0012), 0.0).r;
#ifdef DETAIL
    cloud += 0.24 * textureLod(u_extra, overhead * 0.47 + TIME * vec2(0.007, 0.004), 0.0).r - 0.12;
#endif
    float cover = smoothstep(0.48, 0.7, cloud + 0.19 * moonlight.w) * saturate(ray.y * 7.0);
    // Thin edges catch the moon; thick middles stay dark.
    vec3 cloud_colour = fog.rgb * (1.1 - 0.6 * moonlight.w) + vec3(0.5, 0.6, 0.85) * (halo + 0.05) * (1.15 - cover);
    colour = mix(colour, cloud_colour + shade_and_lightning.w * 0.5, cover * 0.86);
#ifndef CLASSIC
    colour += spot_in_air(eye_in_spot.xyz + mat3(to_spot) * ray * 30.0);
#endif
    pixel = vec4(to_screen(colour), 1.0);
}
