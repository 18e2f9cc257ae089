// The HUD and menus, in window pixels from the top left.

layout(location = 0) in vec2 a_position;
layout(location = 1) in vec2 a_uv;
layout(location = 2) in vec4 a_colour;

uniform vec4 u_parameters; // 2 / the window's size

out vec2 v_uv;
out vec4 v_colour;

void main() {
    v_uv = a_uv;
    v_colour = vec4(a_colour.rgb, 1.0) * a_colour.a;
    gl_Position = vec4((a_position * u_parameters.xy - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
}
