// The outline of high contrast: see outlined() in air.glsl.

#ifndef BETWEEN
flat in float v_ink;
#endif

void main() { pixel = vec4(vec3(v_ink), 1.0); }
