// A surface with no texture, which its vertices have lit: see surface.glsl.

void main() {
#if defined(DISTANT)
    pixel = v_finished;
#elif defined(CLASSIC)
    pixel = sqrt(max(v_lit, 0.0));
#elif defined(OUT_OF_BEAM)
    pixel = vec4(to_screen(v_lit.rgb), 1.0);
#else
    vec3 spot = held_back(v_spotlit * spot_pattern(v_at, pixel_noise()));
    pixel = vec4(to_screen(v_lit.rgb + spot + haze_before(v_at)), 1.0);
#endif
}
