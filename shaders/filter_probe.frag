// For a target of one pixel: the middle of a texture, covered twice across and once up.

uniform sampler2D u_albedo;

in vec2 v_uv;

void main() { pixel = texture(u_albedo, 0.5 + (v_uv - 0.5) * vec2(2.0, 1.0)); }
