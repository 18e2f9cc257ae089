// The outline of high contrast: see outlined() in frame.glsl.

flat in float v_ink;

void main() { pixel = vec4(vec3(v_ink), 1.0); }
