// Blurs along one axis.

uniform sampler2D u_albedo;

in vec2 v_uv, v_step; // one texel along that axis

vec3 both_sides(float texels) {
    vec2 offset = v_step * texels;
    return texture(u_albedo, v_uv + offset).rgb + texture(u_albedo, v_uv - offset).rgb;
}

void main() {
    pixel = vec4(0.29 * texture(u_albedo, v_uv).rgb + 0.2 * both_sides(1.0) +
                 0.1 * both_sides(2.0) + 0.055 * both_sides(3.3), 1.0);
}
