// Poses the hands and what they hold, in the camera's axes: x right, y up, looking along -z.
#include "view/show/body.h"
#include "view/show/sprites.h"

typedef struct {
    Vec3 at_m;
    Vec3 turn_rad; // to the left, upward, and rolled counter-clockwise
} Grip;

// One stroke: draw back, drive in, lever, and fling the sand to the right.
static const struct {
    float progress;
    Grip grip;
} STROKE[] = {
    {0, {{0.3f, -0.3f, -0.42f}, {0.14f, 0.04f, 0.15f}}},
    {0.17f, {{0.3f, -0.13f, -0.3f}, {0.2f, -0.12f, 0.1f}}},
    {DIG_BITE_PROGRESS, {{0.17f, -0.17f, -0.72f}, {0.15f, -0.14f, 0}}},
    {0.5f, {{0.18f, -0.33f, -0.66f}, {0.14f, 0.06f, 0}}},
    {0.74f, {{0.33f, -0.26f, -0.46f}, {-0.32f, 0.3f, -0.75f}}},
    {1, {{0.3f, -0.3f, -0.42f}, {0.14f, 0.04f, 0.15f}}},
};

static Grip stroke_grip(float progress) {
    size_t next = 1;
    while (next + 1 < COUNT_OF(STROKE) && STROKE[next].progress < progress) next++;
    float t = smoothstep(STROKE[next - 1].progress, STROKE[next].progress, progress);
    Grip from = STROKE[next - 1].grip, to = STROKE[next].grip;
    return (Grip){vec3_lerp(from.at_m, to.at_m, t), vec3_lerp(from.turn_rad, to.turn_rad, t)};
}

static mat4s grip_transform(const Body *body, const Moment *moment, Grip grip) {
    grip.at_m.y -= 0.6f * body_feel(body, moment, FEEL_FALLEN);
    mat4s transform = glms_translate(camera_to_world(&moment->scene->camera), to_glm(grip.at_m));
    transform =
        glms_rotate_y(transform, grip.turn_rad.x - body_feel(body, moment, FEEL_LAG_YAW_RAD));
    transform =
        glms_rotate_x(transform, grip.turn_rad.y + body_feel(body, moment, FEEL_LAG_PITCH_RAD));
    return glms_rotate_z(transform, grip.turn_rad.z);
}

// The right hand swings against the left, and drops out of sight when its tool is put away.
static Grip carried(const Body *body, const Moment *moment, Grip grip, float out) {
    float stride_rad = body_feel(body, moment, FEEL_STRIDE_RAD),
          pace = body_feel(body, moment, FEEL_PACE);
    grip.at_m.x +=
        -0.008f * pace * sinf(stride_rad) + 0.14f * body_feel(body, moment, FEEL_LAG_YAW_RAD);
    grip.at_m.y += 0.006f * pace * cosf(2 * stride_rad + 0.6f) - 0.35f * (1 - out);
    grip.turn_rad.y -= 0.6f * (1 - out);
    return grip;
}

static void show_held(const Moment *moment, const Rigid *tool, RigidPose pose) {
    if (tool) rigid_draw(tool, &pose, &moment->scene->solids);
}

void body_show_hands(const Body *body, const Moment *moment) {
    Scene *scene = moment->scene;
    const Camera *camera = &scene->camera;
    float focus = body_feel(body, moment, FEEL_FOCUS),
          brightness = body_feel(body, moment, FEEL_BRIGHTNESS);
    // Some of the flashlight comes back from whatever it falls on, so the hands are never black.
    LightSample sample = lighting_at(&moment->stage->lighting, camera->at_m, (Vec3){0});
    float returned = (0.3f + 0.4f * focus) * brightness;
    sample.amount[1] += returned;
    sample.tint = vec3_add_scaled(sample.tint, (Vec3){1, 0.85f, 0.7f}, returned);
    sample.toward =
        vec3_add_scaled(sample.toward, vec3_add_scaled(camera->up, camera->right, 0.4f), returned);
    RigidPose pose = {.look = {.first_light = -1, .light = light_to_vertex(sample), .held = true},
                      .time_s = moment->time_s};
    pose.look.light.toward[3] = INT8_MAX;

    pose.look.transform = grip_transform(
        body, moment, (Grip){body_flashlight_at(body, moment), {-0.1f, 0.16f, -0.15f}});
    pose.look.transform = glms_scale_uni(pose.look.transform, 0.8f);
    pose.look.glow[GLOW_LAMP] = brightness * (1 + focus);
    show_held(moment, body->tools[TOOL_FLASHLIGHT], pose);
    sprite_facing_eye(
        scene, SPRITE_GLOW, transform_point(&pose.look.transform, (Vec3){0, 0, -0.21f}),
        0.07f + 0.035f * focus, 0,
        sprite_light(vec3_lerp((Vec3){1, 0.88f, 0.6f}, (Vec3){0.85f, 0.95f, 1}, focus),
                     (0.55f + 0.45f * focus) * brightness));

    float shovel_out = body_feel(body, moment, FEEL_SHOVEL_OUT);
    if (shovel_out > 0.02f) {
        Grip grip = stroke_grip(body_feel(body, moment, FEEL_STROKE));
        pose.look.transform = grip_transform(body, moment, carried(body, moment, grip, shovel_out));
        show_held(moment, body->tools[TOOL_SHOVEL], pose);
    }
    float detector_out = body_feel(body, moment, FEEL_DETECTOR_OUT);
    if (detector_out > 0.02f) {
        Grip grip = {{0.25f, -0.25f, -0.5f},
                     {0.2f + 0.07f * sinf(moment->time_s * 2.2f), 0.16f, 0}};
        float beep = body_feel(body, moment, FEEL_BEEP);
        pose.look.transform =
            grip_transform(body, moment, carried(body, moment, grip, detector_out));
        pose.look.glow[GLOW_LAMP] = 0.25f + 1.5f * beep;
        pose.drive = saturate(body_feel(body, moment, FEEL_NEEDLE) + 0.04f * beep);
        show_held(moment, body->tools[TOOL_DETECTOR], pose);
    }
}
