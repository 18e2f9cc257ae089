in vec3 v_haze;

void main() { pixel = v_haze.rgbg; }
