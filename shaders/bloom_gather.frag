// Shrinks the picture, keeping only what is bright.

uniform sampler2D u_albedo;

in vec2 v_uv, v_step; // the size of one of the small picture's texels

vec3 bright_part(vec2 corner) {
    vec3 colour = texture(u_albedo, v_uv + corner * v_step).rgb;
    return colour * colour * smoothstep(0.62, 1.0, max(colour.r, max(colour.g, colour.b)));
}

void main() {
    pixel = vec4(0.25 * (bright_part(vec2(-0.25, -0.25)) + bright_part(vec2(0.25, -0.25)) +
                         bright_part(vec2(-0.25, 0.25)) + bright_part(vec2(0.25, 0.25))), 1.0);
}
