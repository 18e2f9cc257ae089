// For passes that want only depth.

void main() { pixel = vec4(0.0); }
