// One triangle that covers the screen, at the far plane.

uniform vec4 u_parameters; // how many steps span the picture, across and up

out vec2 v_uv, v_step;

void main() {
    hand_on_frame();
    v_step = 1.0 / u_parameters.xy;
    v_uv = vec2(gl_VertexID == 1 ? 2.0 : 0.0, gl_VertexID == 2 ? 2.0 : 0.0);
    gl_Position = vec4(v_uv * 2.0 - 1.0, 1.0, 1.0);
}
