uniform sampler2D u_albedo;

in vec2 v_uv;
in vec4 v_colour;

void main() { pixel = v_colour * texture(u_albedo, v_uv).r; }
