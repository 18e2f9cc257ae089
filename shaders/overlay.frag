uniform sampler2D u_albedo;
uniform vec4 u_parameters;

in vec2 v_uv;
in vec4 v_colour;

void main() {
    // A slight bias toward the larger mipmap keeps shrunken icons crisp.
    vec4 texel = texture(u_albedo, v_uv, -0.5);
    pixel = vec4(v_colour.rgb, 1.0) * v_colour.a * mix(texel, texel.rrrr, u_parameters.z);
}
