#include "scene/furniture/stamping.h"

#define KNOB_M 0.42f      // up the model
#define FIST_M 0.49f      // from the eye, where the arm is long enough to leave the picture
#define REACH_SHARE 0.12f // of the use, in which the hand comes to it
#define LEANING_S 1.3f
#define PUT_BACK_S 1.0f

// In the camera's axes. The sleeve lies so in art/props/held.c.
static const Vec3 SHOULDER_M = {0.8f, -0.6f, 0.15f}, SLEEVE = {0.23f, -0.22f, 0.52f};

// In the model's axes, from where it stands.
typedef struct {
    Vec3 at_m;
    float tilt_rad; // backward, which shows its letters
    float grip;     // 0 to 1, as the hand comes to it
} Heft;

static Heft heaving(float progress, Vec3 mark_m, float time_s) {
    const Vec3 top_m = vec3_add(mark_m, (Vec3){0.08f, 0.24f, 0});
    // It comes off the desk reluctantly, hangs at the top, and is down in five ticks.
    float raised = smoothstep(REACH_SHARE, 0.72f, progress),
          drawn_back = smoothstep(0.86f, 0.97f, progress);
    float fallen = saturate((progress - 0.97f) / 0.03f);
    Vec3 at_m = vec3_scale(top_m, raised * raised);
    at_m.y = top_m.y * raised + 0.1f * drawn_back + 0.004f * raised * sinf(47 * time_s);
    return (Heft){vec3_lerp(at_m, mark_m, fallen * fallen),
                  (0.3f * raised + 0.2f * drawn_back) * (1 - fallen),
                  smoothstep(0, REACH_SHARE, progress)};
}

static Heft putting_back(float since_s, Vec3 mark_m) {
    float way = smoothstep(LEANING_S, LEANING_S + PUT_BACK_S, since_s);
    Vec3 at_m = vec3_scale(mark_m, 1 - way);
    at_m.y += 0.16f * sinf(PI * way);
    // It is rocked once, to take the ink evenly.
    float rocked = since_s < LEANING_S ? sinf(TAU * smoothstep(0.3f, LEANING_S, since_s)) : 0;
    return (Heft){at_m, 0.05f * rocked, smoothstep(0.4f, 0, since_s - LEANING_S - PUT_BACK_S)};
}

static Heft heft_of(const Furniture *furniture, const DrawContext *context, uint32_t prop) {
    const Level *level = context->level;
    Vec3 mark_m = furniture->infos[prop]->mouth_m;
    int32_t wired = level_find_part(level, PART_SWITCH, prop);
    float progress = furniture_progress(context->now, prop);
    if (progress > 0 &&
        (wired < 0 || part_is_cued(level, context->now, &level->parts.items[wired])))
        return heaving(lerp(furniture_progress(context->before, prop), progress, context->blend),
                       mark_m, context->time_s);
    for (const Movement *used = furniture->movements; used < furniture->movements + MAX_MOVEMENTS;
         used++)
        if (used->prop == prop + 1 && used->force == 1)
            return putting_back(context->time_s - used->began_s, mark_m);
    return (Heft){0};
}

static mat4s transform_of(const Prop *prop, Heft heft) {
    return transform_turned(glms_translate(transform_placed(prop->place), to_glm(heft.at_m)),
                            (Vec3){0, KNOB_M, 0}, (Vec3){1, 0, 0}, -heft.tilt_rad);
}

mat4s stamping_transform(const Furniture *furniture, const DrawContext *context, uint32_t prop) {
    return transform_of(&context->level->props.items[prop], heft_of(furniture, context, prop));
}

// The fist is on the line of sight to the knob, but nearer, so it seems to hold it from any place.
static void draw_arm(const Furniture *furniture, const DrawContext *context, uint32_t prop) {
    if (!furniture->infos[prop] || furniture->infos[prop]->motion != MOTION_STAMP) return;
    Heft heft = heft_of(furniture, context, prop);
    const Camera *camera = &context->scene->camera;
    mat4s stamp = transform_of(&context->level->props.items[prop], heft);
    Vec3 to_knob_m = vec3_sub(transform_point(&stamp, (Vec3){0, KNOB_M, 0}), camera->at_m);
    float ahead_m = vec3_dot(to_knob_m, camera->forward);
    if (heft.grip <= 0 || ahead_m < FIST_M / 2) return;
    Vec3 on_knob_m = vec3_scale(
        (Vec3){vec3_dot(to_knob_m, camera->right), vec3_dot(to_knob_m, camera->up), -ahead_m},
        min_float(FIST_M / ahead_m, 1));
    Vec3 fist_m = vec3_lerp((Vec3){0.4f, -0.55f, -0.4f}, on_knob_m, heft.grip);
    // The sleeve is turned toward the shoulder, or it would hide the stamp.
    Vec3 sleeve = vec3_normalize(SLEEVE), wanted = vec3_normalize(vec3_sub(SHOULDER_M, fist_m));
    Vec3 axis = vec3_cross(sleeve, wanted);
    mat4s arm = glms_rotate(glms_translate(camera_to_world(camera), to_glm(fist_m)),
                            atan2f(vec3_length(axis), vec3_dot(sleeve, wanted)), to_glm(axis));
    context_add_lit(context, assets_node_model(context->geometry->assets, "right_arm"),
                    (NodeModelPose){.look = {arm, .shine = 0.15f, .held = true}});
}

void stamping_draw_arm(const Furniture *furniture, const DrawContext *context) {
    const PlayerSnapshot *player = snapshot_player(context->now);
    if (player->act.kind == ACT_PROP && player->act_progress > 0) {
        draw_arm(furniture, context, (uint32_t)player->act.index);
        return;
    }
    for (const Movement *used = furniture->movements; used < furniture->movements + MAX_MOVEMENTS;
         used++)
        if (used->prop) draw_arm(furniture, context, used->prop - 1);
}
