uniform sampler2D u_albedo;

in vec2 v_uv;
in vec4 v_colour; // with alpha multiplied in

void main() {
#if defined(UNTEXTURED)
    pixel = v_colour;
#elif defined(COVERAGE)
    pixel = v_colour * texture(u_albedo, v_uv, -0.5).r;
#else
    // A slight bias toward the larger mipmap keeps shrunken icons crisp.
    pixel = v_colour * texture(u_albedo, v_uv, -0.5);
#endif
}
