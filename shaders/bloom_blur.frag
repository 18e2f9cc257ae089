// Blurs along one axis. Each sample falls between two texels, and so reads both.

uniform sampler2D u_albedo;

in vec2 v_uv, v_step; // one texel along that axis

vec3 both_sides(float texels) {
    vec2 offset = v_step * texels;
    return texture(u_albedo, v_uv + offset).rgb + texture(u_albedo, v_uv - offset).rgb;
}

void main() {
    pixel = vec4(0.16 * texture(u_albedo, v_uv).rgb + 0.21 * both_sides(1.45) +
                 0.125 * both_sides(3.4) + 0.06 * both_sides(5.4) + 0.025 * both_sides(7.4), 1.0);
}
