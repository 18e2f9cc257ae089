// The classic renderer's second pass: the flashlight alone, on a pure white world.

void main() {
    vec3 spot = spot_pattern(v_at, pixel_noise()) * spot_colour_and_haze.rgb;
    pixel = vec4(sqrt(max(spot * (v_facing * (0.5 / LIGHT_RANGE)), 0.0)), 0.0);
}
