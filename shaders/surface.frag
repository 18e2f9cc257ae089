// Lights a solid surface. For the classic renderer it leaves the flashlight out.

uniform sampler2D u_albedo, u_normals, u_lightmap, u_terrain;
#ifdef SHEER
uniform vec4 u_parameters[2]; // the seventh number is the opacity
#endif

in vec3 v_at, v_normal;
in vec4 v_albedo;
in vec3 v_light;
in vec4 v_added;
#ifdef DETAIL
in vec3 v_mist;
in vec3 v_toward;
#else
in float v_mist;
#endif
#ifdef TEXTURED
in vec2 v_uv;
#endif
#ifdef PICTURE
in vec3 v_next;
#endif
#if defined(CARVED) && defined(DETAIL)
in vec3 v_tangent;
#endif
#ifdef LIGHTMAPPED
in vec2 v_lightmap;
in vec3 v_tint;
#endif
#ifdef TERRAIN
in vec3 v_ground;
#endif

float highlight(vec3 normal, vec3 to_light, vec3 to_eye) {
    float aligned = saturate(dot(normal, normalize(to_light + to_eye)));
    return aligned / (40.0 - 39.0 * aligned) * aligned;
}

void main() {
    vec3 albedo = v_albedo.rgb, normal = v_normal, light = v_light;
    float gloss = v_albedo.a, bumpiness = 1.0;
#ifdef TEXTURED
    vec3 paint = texture(u_albedo, v_uv).rgb;
#ifdef SHEER
    // Leaving pixels out needs no sorting, as blending them would.
    if (texture(u_albedo, v_uv).a * u_parameters[1].z <= pixel_noise()) discard;
#endif
#ifdef PICTURE
    paint = mix(paint, texture(u_albedo, v_next.xy).rgb, v_next.z);
#endif
    albedo *= paint * paint;
#endif

#ifdef LIGHTMAPPED
    vec3 baked = baked_light(textureLod(u_lightmap, v_lightmap, 0.0), v_tint);
#ifdef TERRAIN
    // The light map knows the undug sand; a hole's own slopes and depth are shaded here.
    vec4 ground = textureLod(u_terrain, v_ground.xy, 0.0);
    vec3 upward = normalize(vec3(-ground.y, 1.0, -ground.z));
    normal = mat3(to_spot) * upward;
    baked *= 0.4 + 1.65 * saturate(dot(upward, toward_moon_and_sea.xyz));
    float wet = 1.0 - smoothstep(0.0, 0.07, v_ground.z);
    // Turned sand has lost its ripples, and is damp and lumpy instead.
    float turned = saturate(abs(ground.w) * 14.0);
    float lumps = textureLod(u_mist, v_uv * 3.7, 0.0).r;
    albedo = mix(albedo, vec3(0.52, 0.42, 0.3) * (0.45 + 1.1 * lumps), turned);
    albedo *= mix(vec3(1.0), vec3(0.42, 0.4, 0.42), wet);
    
    albedo *= mix(vec3(1.0), vec3(0.09, 0.055, 0.05), sqrt(saturate(-ground.w)));
    gloss += wet * 0.7;
    bumpiness = 1.0 - max(0.7 * wet, turned);
#endif
    light += baked;
#endif

#ifdef DETAIL
    normal = normalize(normal);
#ifdef CARVED
    // Spot space is left-handed, hence the order of the cross product.
    vec3 bump = texture(u_normals, v_uv).xyz * 2.0 - 1.0;
    vec3 tilt = (v_tangent * bump.x + cross(v_tangent, normal) * bump.y) * bumpiness;
    normal = normalize(normal * bump.z + tilt);
    light *= max(1.0 + 1.2 * dot(tilt, v_toward), 0.3);
#endif
    float misted = v_mist.z * mist_pattern(v_mist.xy);
#else
    float misted = v_mist;
#endif

    vec3 colour = albedo * light, mist_light = light + shade_and_lightning.rgb * 0.12;
#ifndef CLASSIC
    vec3 to_spot_light = -normalize(v_at);
    vec3 spot = spot_light(v_at, pixel_noise());
    colour += spot_reflected(spot, albedo, dot(normal, to_spot_light));
    mist_light += spot * 0.4;
#ifdef DETAIL
    vec3 to_eye = normalize(eye_in_spot.xyz - v_at);
    colour += gloss * (spot * (0.16 * highlight(normal, to_spot_light, to_eye)) +
                       light * (0.5 * highlight(normal, v_toward, to_eye)));
#endif
#endif

    #ifdef PICTURE
    colour = min(colour, albedo * 0.75); // however it is lit, it can still be made out
#endif
    colour = mix(colour, mist_light * MIST_COLOUR, misted);
    colour = colour * v_added.a + v_added.rgb;
#ifdef CLASSIC
    // The combining pass needs to know how bright the light was, to work back to the paint.
    pixel = vec4(to_screen(colour), sqrt(dot(light + v_added.rgb * 4.0, vec3(0.3, 0.5, 0.2))));
#else
    pixel = vec4(to_screen(colour + spot_in_air(v_at)), 1.0);
#endif
}
