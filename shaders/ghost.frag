// A ghost lights itself: clear in the middle, bright at the rim. The beam opens cracks in it, which
// are all the health bar that it has.

uniform sampler2D u_albedo;
uniform vec4 u_parameters[2];

in vec2 v_uv;
in vec3 v_at, v_normal, v_body;

// The distance to the nearest wall of a warped lattice through the body.
float distance_to_crack(vec3 body) {
    vec3 zigzag = abs(fract(body.yzx * 4.3 + body.zxy * 2.9) - 0.5);
    vec3 cell = abs(fract(vec3(body.x + body.y * 0.6, body.y - body.x * 0.7, body.z + body.y * 0.4) * 2.6 +
                          zigzag * 0.55) - 0.5);
    return min(cell.x, min(cell.y, cell.z));
}

void main() {
    vec3 hue = u_parameters[0].rgb;
    float burn = u_parameters[1].y, damage = u_parameters[1].z;
    vec4 skin = texture(u_albedo, v_uv);
    vec3 normal = normalize(v_normal), to_eye = EYE - v_at;
    float distance_m = length(to_eye);
    float facing = saturate(dot(normal, to_eye) / distance_m);
    float rim = (1.0 - facing) * (1.0 - facing);

    vec3 paint = skin.rgb * skin.rgb;
    paint *= 1.0 + 1.8 * saturate((paint.r - paint.b) * 4.0 - 1.0) * smoothstep(0.65, 0.8, paint.g); // yellow eyes shine
    vec3 colour = paint * (0.42 + 0.5 * facing + 0.22 * normal.y);
    colour += hue * hue * (rim * (1.0 - facing) * 2.2);
    float alpha = skin.a * (skin.a * 0.5 + 0.42 + 0.6 * rim + 0.6 * burn); // solid against the glare

    // Cracks start at the heart and spread.
    float spread = saturate(damage * 2.2 - length(v_body.xy - vec2(0.0, 1.1)) * 1.3);
    float crack = saturate((spread * 0.028 - distance_to_crack(v_body)) * 70.0);
    colour = colour * (1.0 - 0.35 * spread) + vec3(4.0, 2.0, 0.35) * crack;
    alpha = saturate(alpha + crack * skin.a) * u_parameters[0].a;

    // The living are lit from outside, with an edge of moonlight that keeps black fur off the dark.
    if (u_parameters[1].w > 0.5) {
        colour = skin.rgb * skin.rgb * (hue * (0.6 + 0.35 * facing + 0.4 * normal.y) + 4.0 * (1.0 - skin.a));
        colour += vec3(0.16, 0.22, 0.5) * rim * (1.0 - facing) * (1.0 + 0.6 * normal.y);
        alpha = u_parameters[0].a;
    }

    // It fades as it reaches the eye, so that a lunge never fills the screen with its inside.
    alpha *= smoothstep(0.2, 0.55, distance_m) * (1.0 - 0.6 * fog_amount(distance_m));
#ifdef CLASSIC
    colour = tone_map(colour);
#endif
    pixel = vec4(to_screen(colour) * alpha, alpha);
}
