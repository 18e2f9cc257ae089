// The classic renderer's second pass: the flashlight alone, on a pure white world. Alpha holds the
// beam in the air.

void main() {
    vec3 spot = spot_pattern(v_at, pixel_noise()) * spot_colour_and_haze.rgb;
    pixel = sqrt(vec4(spot * (v_facing * (0.5 / LIGHT_RANGE)), spot_in_air(v_at).g));
}
