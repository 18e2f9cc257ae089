// The living are lit from outside, with an edge of moonlight that keeps black fur off the dark.
// The clear parts of their skin shine.

uniform sampler2D u_albedo;

in vec2 v_uv;
#ifdef TINTED
in vec3 v_tint;
#endif
in vec3 v_light;
in float v_edge, v_opacity;

void main() {
    vec4 skin = texture(u_albedo, v_uv);
#ifdef TINTED
    skin.rgb *= v_tint;
#endif
    vec3 colour = skin.rgb * skin.rgb * (v_light + 4.0 * (1.0 - skin.a)) + vec3(0.16, 0.22, 0.5) * v_edge;
    pixel = vec4(tone_map(max(colour, 0.0)), 1.0) * v_opacity;
}
