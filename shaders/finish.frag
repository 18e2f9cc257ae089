// The last pass over the world: smooths edges where multisampling has not, adds the bloom, and
// darkens the corners a little.

uniform sampler2D u_albedo, u_extra; // the picture and its bloom

in vec2 v_uv, v_step;

vec3 picture() {
    vec3 centre = texture(u_albedo, v_uv).rgb;
#ifndef FINE
    // The change in brightness across this block of four pixels gives an edge's direction and
    // strength for nothing. Blur along the edge, never across it.
    vec2 change = vec2(dFdx(centre.g), dFdy(centre.g));
    float strength = length(change);
    vec2 along = vec2(-change.y, change.x) * v_step * (0.8 / (strength + 1e-4));
    vec3 blurred = 0.5 * (texture(u_albedo, v_uv + along).rgb + texture(u_albedo, v_uv - along).rgb);
    return mix(centre, blurred, 0.8 * smoothstep(0.03, 0.12, strength));
#else
    return centre;
#endif
}

void main() {
    vec3 colour = picture();
    colour += texture(u_extra, v_uv).rgb * 0.6 * (1.0 - colour);
    vec2 from_middle = v_uv - 0.5;
    pixel = vec4(colour * (1.0 - 0.55 * dot(from_middle, from_middle)), 1.0);
}
