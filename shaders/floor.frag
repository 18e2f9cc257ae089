// The least that a textured frame can cost: the benchmarks' floor.

uniform sampler2D u_albedo;

in vec2 v_uv;

void main() { pixel = texture(u_albedo, v_uv * vec2(4.0, 2.25)); }
