// Poses the hands and what they hold, in the camera's axes: x right, y up, looking along -z.
#include "scene/actors/player_rig.h"
#include "scene/effects/sprites.h"

typedef struct {
    Vec3 at_m;
    Vec3 turn_rad; // to the left, upward, and rolled counter-clockwise
} Grip;

#define SHOVEL_SCALE 0.8f

// The fist, and a point that the blade reaches toward. The shaft lies across the view, or the
// blade would be seen edge-on.
typedef struct {
    float progress;
    Vec3 fist_m, blade_m;
    float roll_rad;
    float aimed; // how far the blade is drawn from that point to the hole itself
} Swing;

// One stroke: draw back, drive in, lever, and fling the sand to the right. The forearm follows the
// shaft, so the fist stays below the blade, or the arm would come in from the top of the screen. At
// rest the blade is low in the corner.
static const Swing STROKE[] = {
    {0, {0.5f, -0.5f, -0.42f}, {0.42f, -0.5f, -1.05f}, 0.45f, 0},
    {0.17f, {0.5f, -0.36f, -0.3f}, {0.2f, -0.14f, -0.9f}, 0.6f, 0.2f},
    {DIG_BITE_PROGRESS, {0.34f, -0.33f, -0.66f}, {-0.05f, -0.3f, -1.25f}, 0.6f, 0.85f},
    {0.5f, {0.36f, -0.46f, -0.62f}, {-0.03f, -0.25f, -1.25f}, 0.45f, 0.6f},
    {0.74f, {0.44f, -0.44f, -0.55f}, {0.55f, 0.05f, -1.15f}, -0.5f, 0},
    {1, {0.5f, -0.5f, -0.42f}, {0.42f, -0.5f, -1.05f}, 0.45f, 0},
};

// The hole in the camera's axes, at the blade's distance, and never off the screen.
static Vec3 hole_in_view(const DrawContext *context) {
    const Camera *camera = &context->scene->camera;
    Vec2 at_m = snapshot_player(context->now)->dig_at_m;
    Vec3 offset =
        vec3_sub(vec3_from_map(at_m, dug_ground_m(context->geometry, at_m)), camera->at_m);
    float scale = 1.25f / max_float(vec3_dot(offset, camera->forward), 0.3f);
    return (Vec3){clamp(vec3_dot(offset, camera->right) * scale, -0.3f, 0.3f),
                  clamp(vec3_dot(offset, camera->up) * scale, -0.42f, 0.2f), -1.25f};
}

static Grip stroke_grip(const DrawContext *context, float progress) {
    const Swing *to = &STROKE[1];
    while (to < &STROKE[COUNT_OF(STROKE) - 1] && to->progress < progress) to++;
    const Swing *from = to - 1;
    float t = smoothstep(from->progress, to->progress, progress);
    Vec3 fist_m = vec3_lerp(from->fist_m, to->fist_m, t);
    Vec3 blade_m = vec3_lerp(vec3_lerp(from->blade_m, to->blade_m, t), hole_in_view(context),
                             lerp(from->aimed, to->aimed, t));
    Vec3 shaft = vec3_normalize(vec3_sub(blade_m, fist_m));
    return (Grip){
        fist_m,
        {atan2f(-shaft.x, -shaft.z), asinf(shaft.y), lerp(from->roll_rad, to->roll_rad, t)}};
}

static mat4s grip_transform(const PlayerRig *rig, const DrawContext *context, Grip grip) {
    grip.at_m.y -= 0.6f * player_rig_value(rig, context, RIG_FALLEN);
    mat4s transform = glms_translate(camera_to_world(&context->scene->camera), to_glm(grip.at_m));
    transform =
        glms_rotate_y(transform, grip.turn_rad.x - player_rig_value(rig, context, RIG_LAG_YAW_RAD));
    transform = glms_rotate_x(transform,
                              grip.turn_rad.y + player_rig_value(rig, context, RIG_LAG_PITCH_RAD));
    return glms_rotate_z(transform, grip.turn_rad.z);
}

// The right hand swings against the left, and drops out of sight when its tool is put away.
static Grip carried(const PlayerRig *rig, const DrawContext *context, Grip grip, float out) {
    float stride_rad = player_rig_value(rig, context, RIG_STRIDE_RAD),
          pace = player_rig_value(rig, context, RIG_PACE);
    grip.at_m.x +=
        -0.008f * pace * sinf(stride_rad) + 0.14f * player_rig_value(rig, context, RIG_LAG_YAW_RAD);
    grip.at_m.y += 0.006f * pace * cosf(2 * stride_rad + 0.6f) - 0.35f * (1 - out);
    grip.turn_rad.y -= 0.6f * (1 - out);
    return grip;
}

static void draw_held(const DrawContext *context, const NodeModel *tool, NodeModelPose pose) {
    if (tool) node_model_draw(tool, &pose, &context->scene->solids);
}

// The sand on the blade, from the bite until it is flung.
static void draw_spadeful(const PlayerRig *rig, const DrawContext *context, NodeModelPose shovel,
                          float progress) {
    float full =
        smoothstep(DIG_BITE_PROGRESS, 0.45f, progress) * smoothstep(0.74f, 0.62f, progress);
    if (full == 0 ||
        level_cell_at(context->level, snapshot_player(context->now)->dig_at_m)->kind != CELL_SAND)
        return;
    shovel.look.transform =
        glms_scale_uni(glms_translate(shovel.look.transform, (vec3s){{0, 0.06f, -0.86f}}), full);
    draw_held(context, rig->spadeful, shovel);
}

// The focused beam has a bright core and rings that race along it, so that it shows in a lit room.
static void draw_beam(const DrawContext *context, Vec3 lens_m, float focus) {
    float length_m = 6 * player_fitted(snapshot_player(context->now), STAT_BEAM_REACH);
    float lens = player_rig_lens(context, focus);
    const Vec3 colour = {0.7f, 0.88f, 1};
    Scene *scene = context->scene;
    Vec3 end_m = vec3_add_scaled(scene->camera.at_m, scene->camera.forward, length_m);
    Vec3 across =
        vec3_normalize(vec3_cross(vec3_sub(end_m, lens_m), vec3_sub(scene->camera.at_m, lens_m)));
    for (int i = 0; i < 3; i++) {
        // A ring's distance grows by ratio, which looks like an even speed on the screen.
        float age = fmodf(2.2f * context->time_s + i / 3.0f, 1), share = 0.02f * powf(50, age);
        sprite_facing_eye(scene, SPRITE_RING, vec3_lerp(lens_m, end_m, share),
                          0.04f + 0.125f * length_m * lens * share, 0,
                          sprite_light(colour, 0.3f * focus * (1 - age) / max_float(lens, 1)));
    }
    Vec3 middle_m = vec3_lerp(lens_m, end_m, 0.25f);
    sprite_quad(scene, SPRITE_SHAFT, vec3_lerp(middle_m, lens_m, 0.12f),
                vec3_scale(across, 0.07f * lens), vec3_sub(lens_m, middle_m),
                sprite_light(colour, 0.4f * focus / max_float(lens, 1)));
}

void player_rig_draw_hands(const PlayerRig *rig, const DrawContext *context) {
    Scene *scene = context->scene;
    const Camera *camera = &scene->camera;
    float focus = player_rig_value(rig, context, RIG_FOCUS),
          brightness = player_rig_value(rig, context, RIG_BRIGHTNESS);
    // Some of the flashlight comes back from whatever it falls on, so the hands are never black.
    LightSample sample = lighting_at(&context->geometry->lighting, camera->at_m, (Vec3){0});
    float returned = (0.42f + 0.3f * focus) * brightness;
    sample.amount[1] += returned;
    sample.tint = vec3_add_scaled(sample.tint, (Vec3){1, 0.85f, 0.7f}, returned);
    sample.toward =
        vec3_add_scaled(sample.toward, vec3_add_scaled(camera->up, camera->right, 0.4f), returned);
    NodeModelPose pose = {.look = {.first_light = -1,
                                   .light = light_to_vertex(sample),
                                   .held = true,
                                   .out_of_beam = true},
                          .time_s = context->time_s};
    pose.look.light.toward[3] = INT8_MAX;

    pose.look.transform = grip_transform(
        rig, context, (Grip){player_rig_flashlight_at(rig, context), {-0.1f, 0.16f, -0.15f}});
    pose.look.transform = glms_scale_uni(pose.look.transform, 0.8f);
    pose.look.glow[GLOW_LAMP] = brightness * (1 + focus);
    draw_held(context, rig->tools[TOOL_FLASHLIGHT], pose);
    Vec3 lens_m = transform_point(&pose.look.transform, (Vec3){0, 0, -0.21f});
    // The line to a hooked ghost would be lost in its glare.
    if (!snapshot_player(context->now)->hooked) draw_beam(context, lens_m, focus);
    sprite_facing_eye(
        scene, SPRITE_GLOW, lens_m, 0.07f + 0.035f * focus, 0,
        sprite_light(vec3_lerp((Vec3){1, 0.88f, 0.6f}, (Vec3){0.85f, 0.95f, 1}, focus),
                     (0.55f + 0.45f * focus) * brightness));

    float shovel_out = player_rig_value(rig, context, RIG_SHOVEL_OUT);
    if (shovel_out > 0.02f) {
        float stroke = player_rig_value(rig, context, RIG_STROKE);
        Grip grip = carried(rig, context, stroke_grip(context, stroke), shovel_out);
        pose.look.transform = glms_scale_uni(grip_transform(rig, context, grip), SHOVEL_SCALE);
        draw_spadeful(rig, context, pose, stroke);
        draw_held(context, rig->tools[TOOL_SHOVEL], pose);
    }
    float detector_out = player_rig_value(rig, context, RIG_DETECTOR_OUT);
    if (detector_out > 0.02f) {
        Grip grip = {{0.25f, -0.25f, -0.5f},
                     {0.2f + 0.07f * sinf(context->time_s * 2.2f), 0.16f, 0}};
        float beep = player_rig_value(rig, context, RIG_BEEP);
        pose.look.transform =
            grip_transform(rig, context, carried(rig, context, grip, detector_out));
        pose.look.glow[GLOW_LAMP] = 0.25f + 1.5f * beep;
        pose.drive = saturate(player_rig_value(rig, context, RIG_NEEDLE) + 0.04f * beep);
        draw_held(context, rig->tools[TOOL_DETECTOR], pose);
    }
}
