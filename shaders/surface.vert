// Every solid thing: walls, props, the terrain and the hand. The defines come from its Shading.

layout(location = 0) in vec3 a_position;
layout(location = 1) in vec2 a_uv;
layout(location = 2) in vec4 a_albedo;
layout(location = 3) in vec4 a_normal;
layout(location = 4) in vec4 a_tangent;
layout(location = 5) in vec4 a_glow;
layout(location = 6) in vec2 a_lightmap_px;
layout(location = 7) in vec4 a_light_amount;
layout(location = 8) in vec4 a_light_tint;
layout(location = 9) in vec4 a_light_toward;

uniform mat4 u_transform;
uniform vec4 u_parameters[2]; // the glow of lamp, moon and flame, shine; flip-book frame, held
uniform sampler2D u_terrain, u_lightmap;

// The classic renderer's passes must land on exactly the same depths.
invariant gl_Position;

vec3 moving_lights(vec3 at, vec3 normal) {
    vec3 light = vec3(0.0);
    for (int i = 0; i < 4 && glow_places[i].w > 0.0; i++) {
        vec3 toward = glow_places[i].xyz - at;
        float distance_squared = dot(toward, toward);
        float reach = saturate(1.0 - distance_squared * glow_places[i].w);
        float facing = saturate(0.3 + 0.7 * dot(normal, toward) * inversesqrt(distance_squared + 0.01));
        light += glow_colours[i].rgb * (reach * reach * facing);
    }
    return light;
}

vec2 flip_book_uv(float frame) {
    frame = mod(frame, 16.0);
    return (vec2(mod(frame, 4.0), floor(frame / 4.0)) + 0.015 + a_uv * 0.97) / 4.0;
}

// The defines leave out what is not used, and the compiler drops the sums that led to it.
void main() {
    hand_on_frame();
    vec3 at = (u_transform * vec4(a_position, 1.0)).xyz;
    vec3 normal = normalize(mat3(u_transform) * a_normal.xyz);
#ifdef TERRAIN
    vec4 ground = textureLod(u_terrain, terrain_uv(at.xz), 0.0);
    at.y += ground.x;
    normal = normalize(vec3(-ground.y, 1.0, -ground.z));
#endif
    gl_Position = view_projection * vec4(at, 1.0);
    // What is held is squeezed against the near plane, so that it never pokes into a wall.
    float held = u_parameters[1].y;
    gl_Position.z = mix(gl_Position.z, 0.02 * gl_Position.z - 0.98 * gl_Position.w, held);
    // A flame that is out has a level below zero, and is put beyond the far plane.
    if (a_glow.a > 1.5 / 255.0 && u_parameters[0].z < 0.0) gl_Position = vec4(0.0, 0.0, 2.0, 1.0);
    vec3 in_spot = (to_spot * vec4(at, 1.0)).xyz;
    in_spot.z = mix(in_spot.z, -1.0, held); // and is left out of the flashlight's cone
    v_at = in_spot;

    vec3 albedo = a_albedo.rgb * a_albedo.rgb, to_eye = EYE - at;
    float distance_m = length(to_eye);
    to_eye /= distance_m;
    vec3 to_spot_light = -normalize(in_spot) * mat3(to_spot);
    float facing = spot_wrap(dot(normal, to_spot_light));
    float rim = 1.0 - saturate(dot(normal, to_eye));
    float shine = u_parameters[0].w;
    vec3 light = moving_lights(at, normal) + shine * (0.75 + 0.25 * normal.y);
    // A little of the flashlight comes back to whatever stands close beside the player.
    light += spot_colour_and_haze.rgb * (0.022 * saturate(1.0 - distance_m / 3.0) * (1.0 - rim));
#ifndef LIGHTMAPPED
    float shading = mix(1.0, 0.75 + 0.55 * dot(normal, a_light_toward.xyz), a_light_toward.w);
    light += baked_light(a_light_amount, a_light_tint.rgb) * shading;
#endif

    float glow_kind = a_glow.a * 255.0;
    float glow_level = glow_kind < 0.5 ? u_parameters[0].x
                                       : glow_kind < 1.5 ? u_parameters[0].y : u_parameters[0].z;
    vec3 glow = a_glow.rgb * a_glow.rgb * (LIGHT_RANGE * glow_level);
#ifdef PICTURE
    light += 0.22 + glow; // haunted paint gives a little light, and a screen more
    glow = vec3(0.0);
#endif
    float fogged = fog_amount(distance_m);
#ifdef EMISSIVE
    v_glow = glow * (1.0 - 0.6 * fogged);
    glow = vec3(0.0);
#endif
    glow = (glow + vec3(1.0, 0.8, 0.45) * (shine * rim * rim * rim * 0.5)) * (1.0 - 0.6 * fogged);

    vec2 mist_entry;
    float misted = mist_crossed(at, mist_entry) * (1.0 - held);
#if defined(FINE)
    // Each pixel has its own share of the pattern.
#elif defined(LIGHTMAPPED) || defined(DETAIL)
    misted *= mist_pattern(mist_entry);
#else
    misted *= 0.35; // the pattern's mean: furniture has too many vertices to ask at each
#endif

#if defined(OUTLINE)
    gl_Position = outlined(gl_Position, gl_InstanceID, v_ink);
#elif defined(DISTANT) || defined(FOLDED)
    float clear = (1.0 - misted) * (1.0 - fogged);
    vec3 veil = MIST_COLOUR * (misted * (1.0 - fogged)), added = glow + fog.rgb * fogged;
    vec3 lit = albedo * light * clear + veil * (light + shade_and_lightning.rgb * 0.12) + added;
    vec3 spotlit = (albedo * (facing * clear) + veil * 0.32) * spot_colour_and_haze.rgb;
#ifdef DETAIL
    lit += light * (0.5 * a_albedo.a * clear * highlight(normal, a_light_toward.xyz, to_eye));
#endif
#if !defined(DISTANT)
    v_lit = vec4(lit, brightness_of(light, added));
    v_spotlit = spotlit;
    v_facing = facing;
#elif defined(CLASSIC)
    v_finished = sqrt(vec4(lit, brightness_of(light, added)));
#else
    lit += held_back(spotlit * spot_pattern(in_spot, 0.5)) + haze_before(in_spot);
    v_finished = vec4(tone_map(lit), 1.0);
#endif

#else
    v_albedo = vec4(albedo, a_albedo.a);
    v_light = light;
    v_added = glow + fog.rgb * fogged;
    v_fogged = fogged;
    v_facing = facing;
    v_mist = vec3(mist_entry, misted);
#ifdef TERRAIN
    normal = vec3(0.0, 1.0, 0.0); // each pixel tilts it by the slope there
#endif
    v_normal = mat3(to_spot) * normal;
    v_tangent = mat3(to_spot) * (mat3(u_transform) * a_tangent.xyz);
    v_toward = mat3(to_spot) * a_light_toward.xyz;
#if defined(TERRAIN)
    v_uv = at.xz / 3.0;
    v_ground = vec3(terrain_uv(at.xz), at.y - SEA_LEVEL - SURF_HEIGHT_M);
    v_lightmap = terrain_light_uv(at.xz);
    vec2 tint_px = at.xz + terrain_scale.w + vec2(0.5, 0.5 + lightmap_scale.w);
    v_tint = textureLod(u_lightmap, tint_px * lightmap_scale.xy, 0.0).rgb;
    v_to_spot = to_spot_light;
#elif defined(PICTURE)
    float frame = u_parameters[1].x;
    v_uv = flip_book_uv(floor(frame));
    v_next = vec3(flip_book_uv(floor(frame) + 1.0), fract(frame));
#else
    v_uv = a_uv;
    v_lightmap = (a_lightmap_px + 0.5) * lightmap_scale.xy;
    v_tint = a_light_tint.rgb;
#endif
#endif
}
