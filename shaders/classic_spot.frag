// The classic renderer's second pass: the flashlight alone, on a pure white world. Alpha holds the
// beam in the air.

in vec3 v_at, v_normal;

void main() {
    float facing = saturate(0.3 - 0.7 * dot(v_normal, normalize(v_at)));
    pixel = sqrt(vec4(spot_light(v_at, pixel_noise()) * (facing / (2.0 * LIGHT_RANGE)), spot_in_air(v_at).g));
}
