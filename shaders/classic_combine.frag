// The classic renderer's multi-texturing step: world, spotlight and HUD become one picture.

uniform sampler2D u_albedo; // the world without the flashlight; alpha is how brightly it was lit
uniform sampler2D u_extra;  // the HUD

in vec2 v_uv;

void main() {
    vec4 world = texture(u_albedo, v_uv), spot = texture(u_spot, v_uv), hud = texture(u_extra, v_uv);
    world *= world;
    spot *= spot;
    // Divide the light out again to find the paint. Dim light is the night's blue and bright light
    // the lamps' amber, which is guess enough at its colour.
    vec3 night = shade_and_lightning.rgb * (1.0 / dot(shade_and_lightning.rgb, vec3(0.3, 0.5, 0.2)));
    vec3 light = mix(night, vec3(1.2, 0.95, 0.8), smoothstep(0.03, 0.22, world.a)) * world.a;
    vec3 paint = min(world.rgb / (light + 0.004), 0.8) * saturate(4.0 - 4.0 * world.a);
    vec3 colour = world.rgb + paint * spot.rgb * (2.0 * LIGHT_RANGE) + spot.a;
    pixel = vec4(tone_map(colour) * (1.0 - hud.a) + hud.rgb, 1.0);
}
