// An MD2 model: blends two of its frames, and shakes it in the beam. The living are lit here.

layout(location = 0) in vec3 a_position;
layout(location = 1) in vec2 a_uv;
layout(location = 2) in vec4 a_tint;
layout(location = 3) in vec4 a_normal;
layout(location = 10) in vec3 a_next_position;
layout(location = 11) in vec4 a_next_normal;

uniform mat4 u_transform;
uniform vec4 u_parameters[2]; // hue, opacity; blend, burn, damage

// Its depth is drawn first, by another program.
invariant gl_Position;

out vec2 v_uv;
out float v_opacity;
#ifdef TINTED
out vec3 v_tint;
#endif
#if defined(OUTLINE)
flat out float v_ink;
#elif defined(ALIVE)
out vec3 v_light;
out float v_edge;
#else
out vec3 v_body;
out float v_facing, v_upward, v_spread;
flat out vec4 v_rim; // its colour, and how much more solid the beam makes the ghost
#endif

void main() {
    hand_on_frame();
    vec3 hue = u_parameters[0].rgb;
    float blend = u_parameters[1].x, burn = u_parameters[1].y, damage = u_parameters[1].z;
    vec3 body = mix(a_position, a_next_position, blend), shaken = body;
    shaken.x += burn * 0.035 * wave(body.y * 9.0 + TIME * 31.0);
    shaken.z += burn * 0.025 * wave(body.y * 7.0 - TIME * 23.0);
    vec3 at = (u_transform * vec4(shaken, 1.0)).xyz;
    gl_Position = view_projection * vec4(at, 1.0);

    vec3 normal = unit(mat3(u_transform) * mix(a_normal.xyz, a_next_normal.xyz, blend));
    float distance_m = length(EYE - at), facing = dot(normal, EYE - at) / distance_m;
    v_uv = a_uv;
#ifdef TINTED
    v_tint = a_tint.rgb;
#endif
    // It fades as it reaches the eye, so that a lunge never fills the screen with its inside.
    v_opacity = u_parameters[0].a * smoothstep(0.2, 0.55, distance_m) * (1.0 - 0.6 * fog_amount(distance_m));
#if defined(OUTLINE)
    gl_Position = outlined(gl_Position, gl_InstanceID, v_ink);
#elif defined(ALIVE)
    float away = 1.0 - saturate(facing);
    v_light = hue * (0.95 - 0.35 * away + 0.4 * normal.y);
    v_edge = away * away * away * (1.0 + 0.6 * normal.y);
#else
    v_body = body;
    v_facing = facing;
    v_upward = normal.y;
    v_spread = damage * 2.2 - length(body.xy - vec2(0.0, 1.1)) * 1.3; // cracks start at the heart
    v_rim = vec4(hue * hue * 2.2, 0.42 + 0.6 * burn);
#endif
}
