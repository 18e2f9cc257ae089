// One triangle over the whole screen at the far plane, or one round the moon just short of it.

out vec3 v_ray, v_in_spot;
#ifdef MOON
out vec2 v_on_moon;
#endif

void main() {
    hand_on_frame();
    vec2 corner = vec2(gl_VertexID == 1 ? 3.0 : -1.0, gl_VertexID == 2 ? 3.0 : -1.0);
#ifdef MOON
    const float RADIUS = 0.1;
    v_on_moon = min(corner, 2.42) * vec2(1.0, -1.0);
    vec3 toward = normalize(toward_moon_and_sea.xyz), across = normalize(cross(toward, vec3(0.0, 1.0, 0.0)));
    v_ray = toward + (across * v_on_moon.x + cross(toward, across) * v_on_moon.y) * RADIUS;
    gl_Position = view_projection * vec4(v_ray, 0.0);
    gl_Position.z = gl_Position.w * 0.99999;
#else
    v_ray = ray_forward.xyz + ray_right.xyz * corner.x + ray_up.xyz * corner.y;
    gl_Position = vec4(corner, 1.0, 1.0);
#endif
    v_in_spot = eye_in_spot.xyz + mat3(to_spot) * v_ray * 30.0;
}
