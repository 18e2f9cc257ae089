// Comes before every pixel shader, after light.glsl: the way to the screen.

out vec4 pixel;

// 0 to 1, with no visible pattern.
float pixel_noise() { return fract(gl_FragCoord.x * 0.7548777 + gl_FragCoord.y * 0.5698403); }

// Squaring stands in for the sRGB curve, and a square root for its inverse: near enough to light
// in linear terms, at a fraction of the cost. The noise hides the steps in dark gradients.
vec3 to_screen(vec3 light) {
    light = max(light, 0.0); // a pixel may be shaded just outside its triangle, and overshoot
#ifdef CLASSIC
    return sqrt(light); // the combining pass does the rest
#else
    return tone_map(light) + (pixel_noise() * 0.005 - 0.0025);
#endif
}
