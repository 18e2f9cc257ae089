// A ghost lights itself: clear in the middle, bright at the rim. The beam opens cracks in it, which
// are all the health bar that it has.

uniform sampler2D u_albedo;

in vec2 v_uv;
#ifdef TINTED
in vec3 v_tint;
#endif
in vec3 v_body;
in float v_facing, v_upward, v_spread, v_opacity;
flat in vec4 v_rim;

// The distance to the nearest wall of a warped lattice through the body.
float distance_to_crack(vec3 body) {
    vec3 zigzag = abs(fract(body.yzx * 4.3 + body.zxy * 2.9) - 0.5);
    vec3 cell = abs(fract(vec3(body.x + body.y * 0.6, body.y - body.x * 0.7, body.z + body.y * 0.4) * 2.6 +
                          zigzag * 0.55) - 0.5);
    return min(cell.x, min(cell.y, cell.z));
}

void main() {
    vec4 skin = texture(u_albedo, v_uv);
#ifdef TINTED
    skin.rgb *= v_tint;
#endif
    float facing = saturate(v_facing), spread = saturate(v_spread);
    float rim = (1.0 - facing) * (1.0 - facing);

    vec3 paint = skin.rgb * skin.rgb;
    paint *= 1.0 + 1.8 * saturate((paint.r - paint.b) * 4.0 - 1.0) * smoothstep(0.65, 0.8, paint.g); // yellow eyes shine
    vec3 colour = paint * (0.42 + 0.5 * facing + 0.22 * v_upward);
    colour += v_rim.rgb * (rim * (1.0 - facing));
    float alpha = skin.a * (skin.a * 0.5 + 0.6 * rim + v_rim.a);

    float crack = saturate((spread * 0.028 - distance_to_crack(v_body)) * 70.0);
    colour = colour * (1.0 - 0.35 * spread) + vec3(4.0, 2.0, 0.35) * crack;
    alpha = saturate(alpha + crack * skin.a) * v_opacity;
    pixel = vec4(tone_map(colour) * alpha, alpha);
}
