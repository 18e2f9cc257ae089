// The night sky: stars, cloud that drifts across them, and in its own small triangle the moon.

uniform sampler2D u_albedo, u_extra; // the moon and the clouds

in vec3 v_ray, v_in_spot;
#ifdef MOON
in vec2 v_on_moon;
#endif

// At most one star in each square of a grid that is laid over the sky.
float stars(vec3 ray) {
    vec2 chart = ray.xz / (1.0 + abs(ray.y)) * 56.0;
    vec2 square = floor(chart);
    vec3 chance = fract(square.xyx * vec3(0.1373, 0.2719, 0.3137) + square.y * 0.0731);
    chance = fract(chance * (dot(chance, chance.yzx + 19.7) * 3.1) + chance.zxy * 7.3);
    vec2 offset = chart - square - (0.2 + 0.6 * chance.xy);
    float size = chance.z * chance.z * chance.z;
    float twinkle = 0.75 + 0.25 * wave(TIME * (1.0 + 2.0 * chance.x) + chance.y * 40.0);
    return saturate(1.0 - dot(offset, offset) * (260.0 - 150.0 * size)) * size * size * twinkle;
}

void main() {
    vec3 ray = normalize(v_ray);
    vec3 toward_moon = toward_moon_and_sea.xyz;
    vec3 colour = sky_colour(ray) + vec3(0.8, 0.9, 1.2) * (stars(ray) * saturate(ray.y * 6.0) * (1.0 - moonlight.w));

    float by_moon = dot(ray, toward_moon);
    float halo = 0.006 / (1.008 - by_moon);
    colour += vec3(0.16, 0.24, 0.42) * halo;
#ifdef MOON
    vec4 moon = textureLod(u_albedo, v_on_moon * 0.5 + 0.5, 0.0);
    colour = mix(colour, moon.rgb * moon.rgb * vec3(1.25, 1.22, 1.05), moon.a);
#endif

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
    colour += haze_before(v_in_spot);
#endif
    pixel = vec4(to_screen(colour), 1.0);
}
