// Lights a solid surface by the pixel. For the classic renderer it leaves the flashlight out.

uniform sampler2D u_albedo, u_normals, u_lightmap, u_terrain;
#ifdef SHEER
uniform vec4 u_parameters[2]; // the seventh number is the opacity, and the eighth the cutoff
#endif
#ifdef EMISSIVE
uniform sampler2D u_extra;
#endif

#ifdef TERRAIN
// Turned sand has lost its ripples, and is damp and lumpy instead.
vec3 turned_sand(vec2 uv) {
#ifdef FINE
    float lumps = textureLod(u_mist, uv * 3.7, 0.0).r;
#else
    vec2 folds = abs(fract(uv * 13.0 + 0.9 * abs(fract(uv.yx * 7.7) - 0.5)) - 0.5);
    float lumps = 0.29 + 0.42 * (folds.x + folds.y);
#endif
    return vec3(0.52, 0.42, 0.3) * (0.45 + 1.1 * lumps);
}
#endif

void main() {
    vec3 light = v_light;
    float facing = v_facing, gloss = v_albedo.a, bumpiness = 1.0;
#ifdef LIGHTMAPPED
    vec3 albedo = vec3(1.0);
#else
    vec3 albedo = v_albedo.rgb;
#endif
#ifdef TEXTURED
    vec3 paint = texture(u_albedo, v_uv).rgb;
#ifdef SHEER
    // Leaving pixels out needs no sorting, as blending them would.
    float cutoff = u_parameters[1].w > 0.0 ? u_parameters[1].w : pixel_noise();
    if (texture(u_albedo, v_uv).a * u_parameters[1].z <= cutoff) discard;
#endif
#ifdef PICTURE
    paint = mix(paint, texture(u_albedo, v_next.xy).rgb, v_next.z);
#endif
    albedo *= paint * paint;
#endif

    vec3 normal = v_normal;
#ifdef LIGHTMAPPED
    vec3 baked = baked_light(textureLod(u_lightmap, v_lightmap, 0.0), v_tint);
#ifdef TERRAIN
    // The light map knows the undug sand; a hole's own slopes and depth are shaded here.
    vec4 ground = textureLod(u_terrain, v_ground.xy, 0.0);
    vec3 upward = vec3(-ground.y, 1.0, -ground.z) * (1.0 / sqrt(1.0 + dot(ground.yz, ground.yz)));
    baked *= 0.4 + 1.65 * saturate(dot(upward, toward_moon_and_sea.xyz));
    facing = spot_wrap(dot(upward, v_to_spot));
    normal = v_tangent * upward.x + v_normal * upward.y + cross(v_normal, v_tangent) * upward.z;
    float wet = 1.0 - smoothstep(0.0, 0.07, v_ground.z), turned = min(abs(ground.w) * 14.0, 1.0);
    albedo = mix(albedo, turned_sand(v_uv), turned);
    albedo *= 1.0 - 0.59 * wet;
    albedo *= 1.0 - vec3(0.91, 0.945, 0.95) * sqrt(saturate(-ground.w));
    gloss += wet * 0.7;
    bumpiness = 1.0 - max(0.7 * wet, turned);
#endif
    light += baked;
#endif

#ifdef DETAIL
#ifdef CARVED
    // Spot space is left-handed, hence the order of the cross product.
    vec3 bump = texture(u_normals, v_uv).xyz * 2.0 - 1.0;
    vec3 tilt = (v_tangent * bump.x + cross(v_tangent, normal) * bump.y) * bumpiness;
    normal = normal * bump.z + tilt;
    light *= max(1.0 + 1.2 * dot(tilt, v_toward), 0.3);
#endif
    normal = unit(normal);
    vec3 to_spot_light = -unit(v_at);
    facing = spot_wrap(dot(normal, to_spot_light));
#endif

    vec3 colour = albedo * light, mist_light = light + shade_and_lightning.rgb * 0.12;
#ifdef DETAIL
    vec3 to_eye = unit(eye_in_spot.xyz - v_at);
    colour += light * (0.5 * gloss * highlight(normal, v_toward, to_eye));
#endif
#if !defined(CLASSIC) && !defined(OUT_OF_BEAM)
    vec3 spot = spot_pattern(v_at, pixel_noise()) * spot_colour_and_haze.rgb;
    colour += held_back(albedo * spot * facing);
    mist_light += spot * 0.4;
#ifdef DETAIL
    colour += spot * (0.16 * gloss * highlight(normal, to_spot_light, to_eye));
#endif
#endif
#ifdef PICTURE
    colour = min(colour, albedo * 0.75); // however it is lit, it can still be made out
#endif

#ifdef FINE
    float misted = v_mist.z * mist_pattern(v_mist.xy);
#else
    float misted = v_mist.z;
#endif
#ifdef LIGHTMAPPED
    vec3 added = fog.rgb * v_fogged;
#else
    vec3 added = v_added;
#endif
#ifdef EMISSIVE
    vec3 emission = texture(u_extra, v_uv).rgb;
    added += v_glow * emission * emission;
#endif
    float veil = misted * (1.0 - v_fogged);
    colour = colour * (1.0 - v_fogged - veil) + mist_light * (MIST_COLOUR * veil) + added;
#ifdef CLASSIC
    pixel = vec4(to_screen(colour), sqrt(brightness_of(light, added)));
#else
    pixel = vec4(to_screen(colour + haze_before(v_at)), 1.0);
#endif
}
