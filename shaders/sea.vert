// The sea's surface: the tide, plus each wave's run up the sand.

layout(location = 0) in vec3 a_position;

uniform mat4 u_transform;

out vec3 v_at, v_in_spot;
out float v_phase;

void main() {
    hand_on_frame();
    v_at = (u_transform * vec4(a_position, 1.0)).xyz;
    v_phase = surf_phase(v_at.xz);
    // Far off the surface lies still, so that the coarse mesh out there meets the fine one.
    vec2 uv = terrain_uv(v_at.xz);
    float inshore = saturate(40.0 * min(min(uv.x, 1.0 - uv.x), min(uv.y, 1.0 - uv.y)) - 1.0);
    v_at.y += SEA_LEVEL + surf_height(v_phase) * inshore;
    v_in_spot = (to_spot * vec4(v_at, 1.0)).xyz;
    gl_Position = view_projection * vec4(v_at, 1.0);
}
