// An MD2 model: blends two of its frames, and shakes it in the beam.

layout(location = 0) in vec3 a_position;
layout(location = 1) in vec2 a_uv;
layout(location = 3) in vec4 a_normal;
layout(location = 10) in vec3 a_next_position;
layout(location = 11) in vec4 a_next_normal;

uniform mat4 u_transform;
uniform vec4 u_parameters[2]; // hue, opacity; blend, burn, damage, alive

// Its depth is drawn first, by another program.
invariant gl_Position;

out vec2 v_uv;
out vec3 v_at, v_normal, v_body;
#ifdef OUTLINE
flat out float v_ink;
#endif

void main() {
    float blend = u_parameters[1].x, burn = u_parameters[1].y;
    vec3 body = mix(a_position, a_next_position, blend);
    v_body = body;
    body.x += burn * 0.035 * sin(body.y * 9.0 + TIME * 31.0);
    body.z += burn * 0.025 * sin(body.y * 7.0 - TIME * 23.0);
    v_uv = a_uv;
    v_at = (u_transform * vec4(body, 1.0)).xyz;
    v_normal = mat3(u_transform) * mix(a_normal.xyz, a_next_normal.xyz, blend);
    gl_Position = view_projection * vec4(v_at, 1.0);
#ifdef OUTLINE
    gl_Position = outlined(gl_Position, gl_InstanceID, v_ink);
#endif
}
