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

out vec3 v_at, v_normal; // in spot space
out vec4 v_albedo;       // and gloss
out vec3 v_light;
out vec4 v_added; // glow and fog, and how much of the surface the fog leaves
#ifdef DETAIL
out vec3 v_mist; // where on the map, and how much
out vec3 v_toward;
#else
out float v_mist;
#endif
#ifdef TEXTURED
out vec2 v_uv;
#endif
#ifdef PICTURE
out vec3 v_next; // the next frame's place, and its share
#endif
#if defined(CARVED) && defined(DETAIL)
out vec3 v_tangent;
#endif
#ifdef LIGHTMAPPED
out vec2 v_lightmap;
out vec3 v_tint;
#endif
#ifdef TERRAIN
out vec3 v_ground; // place in the terrain's texture, and height above the surf's reach
#endif

#ifdef DISTANT
out vec3 v_finished;
#endif
#ifdef OUTLINE
flat out float v_ink;
#endif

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

void main() {
    vec3 at = (u_transform * vec4(a_position, 1.0)).xyz;
    vec3 normal = normalize(mat3(u_transform) * a_normal.xyz);
#ifdef TEXTURED
    v_uv = a_uv;
#endif
#ifdef TERRAIN
    vec4 ground = textureLod(u_terrain, terrain_uv(at.xz), 0.0);
    at.y += ground.x;
    normal = normalize(vec3(-ground.y, 1.0, -ground.z));
    v_uv = at.xz / 3.0;
    v_ground = vec3(terrain_uv(at.xz), at.y - SEA_LEVEL - SURF_HEIGHT_M);
    v_lightmap = terrain_light_uv(at.xz);
#elif defined(LIGHTMAPPED)
    v_lightmap = (a_lightmap_px + 0.5) * lightmap_scale.xy;
#endif
    gl_Position = view_projection * vec4(at, 1.0);
    // What is held is squeezed against the near plane, so that it never pokes into a wall.
    float held = u_parameters[1].y;
    gl_Position.z = mix(gl_Position.z, 0.02 * gl_Position.z - 0.98 * gl_Position.w, held);

    v_at = (to_spot * vec4(at, 1.0)).xyz;
    v_at.z = mix(v_at.z, -1.0, held); // and is left out of the flashlight's cone
    v_normal = mat3(to_spot) * normal;
    v_albedo = vec4(a_albedo.rgb * a_albedo.rgb, a_albedo.a);

    vec3 to_eye = EYE - at;
    float distance_m = length(to_eye);
    float rim = 1.0 - saturate(dot(normal, to_eye) / distance_m);
    float shine = u_parameters[0].w;
    v_light = moving_lights(at, normal) + shine * (0.75 + 0.25 * normal.y);
    // A little of the flashlight comes back to whatever stands close beside the player.
    v_light += spot_colour_and_haze.rgb * (0.022 * saturate(1.0 - distance_m / 3.0) * (1.0 - rim));
#if defined(TERRAIN)
    vec2 tint_px = at.xz + terrain_scale.w + vec2(0.5, 0.5 + lightmap_scale.w);
    v_tint = textureLod(u_lightmap, tint_px * lightmap_scale.xy, 0.0).rgb;
#elif defined(LIGHTMAPPED)
    v_tint = a_light_tint.rgb;
#else
    float shading = mix(1.0, 0.75 + 0.55 * dot(normal, a_light_toward.xyz), a_light_toward.w);
    v_light += baked_light(a_light_amount, a_light_tint.rgb) * shading;
#endif

    float glow_kind = a_glow.a * 255.0;
    float glow_level = glow_kind < 0.5 ? u_parameters[0].x
                                       : glow_kind < 1.5 ? u_parameters[0].y : u_parameters[0].z;
    vec3 glow = a_glow.rgb * a_glow.rgb * (LIGHT_RANGE * glow_level);
#ifdef PICTURE
    float frame = u_parameters[1].x;
    v_uv = flip_book_uv(floor(frame));
    v_next = vec3(flip_book_uv(floor(frame) + 1.0), fract(frame));
    v_light += 0.22 + glow; // haunted paint gives a little light, and a screen more
    glow = vec3(0.0);
#endif
    glow += vec3(1.0, 0.8, 0.45) * (shine * rim * rim * rim * 0.5);
    float fogged = fog_amount(distance_m);
    v_added = vec4(glow * (1.0 - 0.6 * fogged) + fog.rgb * fogged, 1.0 - fogged);

    vec2 mist_entry;
    float misted = mist_crossed(at, mist_entry) * (1.0 - held);
#ifdef DETAIL
    v_mist = vec3(mist_entry, misted);
    v_toward = mat3(to_spot) * a_light_toward.xyz;
#ifdef CARVED
    v_tangent = mat3(to_spot) * mat3(u_transform) * a_tangent.xyz;
#endif
#elif defined(LIGHTMAPPED)
    v_mist = misted * mist_pattern(mist_entry);
#else
    v_mist = misted * 0.35; // the pattern's mean: furniture has too many vertices to ask at each
#endif

#ifdef DISTANT
    vec3 spot = spot_light(v_at, 0.0);
    vec3 colour = v_albedo.rgb * v_light + spot_reflected(spot, v_albedo.rgb, -dot(v_normal, normalize(v_at)));
    colour = mix(colour, (v_light + shade_and_lightning.rgb * 0.12 + spot * 0.4) * MIST_COLOUR, v_mist);
    v_finished = sqrt(tone_map(colour * v_added.a + v_added.rgb + spot_in_air(v_at)));
#endif
#ifdef OUTLINE
    gl_Position = outlined(gl_Position, gl_InstanceID, v_ink);
#endif
}
