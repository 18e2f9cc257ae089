// At low quality, distant furniture is lit at its vertices: its triangles cover a few pixels each,
// and a software rasteriser shades sixteen for the smallest of them.

in vec3 v_finished;

void main() { pixel = vec4(v_finished, 1.0); }
