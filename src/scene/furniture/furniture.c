#include "scene/furniture/furniture.h"

#include <string.h>

#include "scene/furniture/stamping.h"

#include "content/ghosts/crew.h"
#include "level/staging.h"

#define MOVEMENT_S 3.5f // by when every motion has died away
#define SPIN_TURNS 3.0f
#define WIND_S 1.3f
#define FALL_S 0.36f
#define BANG_S 1.2f
#define BANG_RAD_S 8.0f
#define ROCK_M 0.06f // at the top of a prop that has just been used
#define OWNED_M 1.3f
#define ASKEW_RAD 0.3f
#define LEAN_RAD 0.07f
#define LITTER_SCALE 0.6f

// What stands at a named ghost's place, and answers nobody, gives way when the ghost is undone.
static void mark_owned(Furniture *furniture, const Level *level, uint32_t crew) {
    for (uint32_t i = 0; i < level->props.count; i++)
        if (vec2_distance(level->props.items[i].place.at_m, level->parts.items[crew].place.at_m) <
            OWNED_M)
            furniture->owners[i] = (uint16_t)(crew + 1);
}

void furniture_start(Furniture *furniture, const LevelGeometry *geometry) {
    const Level *level = geometry->level;
    memset(furniture, 0, sizeof *furniture);
    for (uint32_t i = 0; i < level->props.count && !furniture->litter; i++)
        if (level->props.items[i].searchable)
            furniture->litter = assets_node_model(geometry->assets, "scattered_papers");
    for (uint32_t i = 0; i < level->props.count; i++)
        if (level->props.items[i].use) furniture->infos[i] = prop_use_info(&level->props.items[i]);
    for (uint32_t i = 0; i < level->parts.count; i++) {
        const Part *part = &level->parts.items[i];
        if (part->kind == PART_CREW) mark_owned(furniture, level, i);
        if (part->kind == PART_SWITCH)
            furniture->infos[part->subject] = prop_use_info(&level->props.items[part->subject]);
    }
    for (uint32_t i = 0; i < level->events.count; i++) {
        if (level->events.items[i].action != SCRIPT_STIR) continue;
        int32_t prop = level_find_prop(level, level->events.items[i].target_id);
        furniture->infos[prop] = prop_use_info(&level->props.items[prop]);
    }
}

Vec3 furniture_mouth_m(const Prop *prop) {
    mat4s transform = transform_placed(prop->place);
    return transform_point(&transform, prop_mouth_m(prop));
}

const Prop *furniture_at(const Level *level, Vec2 at_m) {
    for (const Prop *prop = level->props.items; prop < level->props.items + level->props.count;
         prop++)
        if (prop->use == USE_SEARCH && vec2_distance(prop->place.at_m, at_m) < 0.002f) return prop;
    return NULL;
}

// A crank that is on for a while unwinds as its time runs out, and so is its own clock.
static float share_left(const Level *level, const Snapshot *snapshot, uint32_t prop) {
    for (uint32_t i = 0; i < level->parts.count; i++) {
        const Part *part = &level->parts.items[i];
        if (part->kind == PART_SWITCH && part->subject == prop && part->mode == SWITCH_PULSE)
            return snapshot->parts[i].progress;
    }
    return 1;
}

static bool has_two_ends(Motion motion) {
    return motion == MOTION_SPRING || motion == MOTION_FALL || motion == MOTION_WIND;
}

static float resting_drive(const UseInfo *info, const Level *level, const Snapshot *snapshot,
                           uint32_t prop) {
    if (!has_two_ends(info->motion) ||
        !(snapshot->props[prop] & (info->kind == USE_SEARCH ? PROP_USED : PROP_ON)))
        return 0;
    return info->motion == MOTION_WIND ? share_left(level, snapshot, prop) : 1;
}

static float fallen(float age_s) {
    float landed_s = age_s - FALL_S;
    if (landed_s < 0) return age_s * age_s / (FALL_S * FALL_S);
    return 1 - 0.2f * expf(-5 * landed_s) * fabsf(sinf(11 * landed_s));
}

static float moving_drive(Motion motion, const Movement *movement, float time_s, float rest) {
    float age_s = time_s - movement->began_s, left = 1 - saturate(age_s / MOVEMENT_S);
    float from = movement->from_drive, force = movement->force;
    // What would have stayed open bangs to and fro, and ends as it was.
    if (movement->by_itself && has_two_ends(motion))
        return lerp(rest, 1 - rest,
                    fabsf(sinf(BANG_RAD_S * age_s)) * smoothstep(BANG_S, BANG_S / 3, age_s));
    switch (motion) {
    case MOTION_SPRING: return fabsf(lerp(rest, from, expf(-7.5f * age_s) * cosf(14 * age_s)));
    case MOTION_FALL: return lerp(from, rest, fallen(age_s));
    case MOTION_WIND: return lerp(from, rest, smoothstep(-WIND_S, WIND_S, age_s) * 2 - 1);
    case MOTION_SPIN:
        return lerp(floorf(SPIN_TURNS * force), from - floorf(from), left * left * left);
    case MOTION_SWING:
        return left * left * left * (force * sinf(9 * age_s) + from * expf(-9 * age_s));
    case MOTION_KICK:
        return lerp(from, min_float(force, 1), saturate(age_s / 0.06f)) *
               smoothstep(1.4f, 0.25f, age_s);
    case MOTION_STAMP:
    case MOTION_NONE: break;
    }
    return rest;
}

static int movement_of(const Furniture *furniture, uint32_t prop) {
    for (int i = 0; i < MAX_MOVEMENTS; i++)
        if (furniture->movements[i].prop == prop + 1) return i;
    return -1;
}

static void set_off(Furniture *furniture, const TickContext *tick, Movement movement) {
    uint32_t prop = movement.prop - 1;
    const UseInfo *info = furniture->infos[prop];
    if (!info) return;
    float time_s = (float)tick->count * TICK_S;
    float drive = resting_drive(info, tick->level, tick->before, prop);
    int slot = movement_of(furniture, prop);
    if (slot >= 0)
        drive = moving_drive(info->motion, &furniture->movements[slot], time_s, drive);
    else
        slot = (int)(furniture->movements_made++ % MAX_MOVEMENTS);
    movement.began_s = time_s;
    movement.from_drive = drive;
    furniture->movements[slot] = movement;
}

// A lever springs back when its time is up.
static void follow_flags(Furniture *furniture, const TickContext *tick) {
    const uint8_t *before = tick->before->props, *now = tick->now->props;
    if (memcmp(before, now, tick->now->prop_count) == 0) return;
    for (uint32_t i = 0; i < tick->now->prop_count; i++) {
        const UseInfo *info = furniture->infos[i];
        if (info && (before[i] ^ now[i]) & (PROP_USED | PROP_ON) &&
            resting_drive(info, tick->level, tick->before, i) !=
                resting_drive(info, tick->level, tick->now, i))
            set_off(furniture, tick, (Movement){i + 1, .force = 0.5f});
    }
}

void furniture_tick(Furniture *furniture, const TickContext *tick) {
    for (Movement *movement = furniture->movements; movement < furniture->movements + MAX_MOVEMENTS;
         movement++)
        if ((float)tick->count * TICK_S > movement->began_s + MOVEMENT_S) movement->prop = 0;
    if (snapshot_player(tick->now)->act_progress == 0) furniture->growling = 0;
    follow_flags(furniture, tick);
    for (const Event *event = tick->events->items;
         event < tick->events->items + tick->events->count; event++) {
        if (event->kind == EVENT_USE_BEGAN && event->value) furniture->growling = event->id + 1;
        if (event->kind == EVENT_USED)
            set_off(furniture, tick, (Movement){event->id + 1, .force = 1, (Yield)event->value});
        if (event->kind == EVENT_PROP_STIRRED)
            set_off(furniture, tick,
                    (Movement){event->id + 1, .force = event->value ? 1 : 2, .by_itself = true});
        if (event->kind != EVENT_PART_REFUSED) continue;
        const Part *part = &tick->level->parts.items[event->id];
        if (part->kind == PART_SWITCH)
            set_off(furniture, tick, (Movement){part->subject + 1, .force = 0.3f});
    }
}

// It leans from side to side on its foot, and stretches upward as it hops.
static void rock(NodeModelPose *pose, const Prop *prop, float lean_m, float hop_m) {
    if (prop->use == USE_CURTAIN || (lean_m == 0 && hop_m == 0)) return;
    float size_m = clamp(max_float(prop->height_m, 2 * prop->half_size_m.x), 0.6f, 2.5f);
    float stretch = hop_m / size_m;
    mat4s leant = glms_rotate_z(
        glms_translate_y(pose->look.transform, max_float(hop_m, 0) / 2 / prop->place.scale),
        lean_m / size_m);
    pose->look.transform =
        glms_scale(leant, (vec3s){{1 - stretch / 2, 1 + stretch, 1 - stretch / 2}});
}

void furniture_pose(const Furniture *furniture, const DrawContext *context, uint32_t prop,
                    NodeModelPose *pose) {
    const UseInfo *info = furniture->infos[prop];
    uint32_t owner = furniture->owners[prop];
    if (!info && owner)
        pose->drive = fallen(context->now->parts[owner - 1].progress * CREW_UNDONE_S);
    if (!info) return;
    if (info->motion == MOTION_STAMP) {
        pose->look.transform = stamping_transform(furniture, context, prop);
        return;
    }
    float time_s = context->time_s, lean_m = 0, hop_m = 0;
    pose->drive = resting_drive(info, context->level, context->now, prop);
    int slot = movement_of(furniture, prop);
    if (slot >= 0) {
        const Movement *movement = &furniture->movements[slot];
        float age_s = time_s - movement->began_s, left = movement->force * expf(-4.5f * age_s);
        pose->drive = moving_drive(info->motion, movement, time_s, pose->drive);
        pose->shiver_rad = 0.16f * movement->force * smoothstep(1.8f, 0, age_s);
        lean_m = ROCK_M * left * sinf(20 * age_s);
        hop_m = 1.3f * ROCK_M * left * left * sinf(17 * age_s);
    }
    // A search winds it up: it trembles more and more, and is pressed down before it bursts open.
    float progress = info->duration_s >= 0.5f ? furniture_progress(context->now, prop) : 0;
    float trembling =
        progress > 0 ? lerp(0.25f, furniture->growling == prop + 1 ? 1.5f : 0.7f, progress) : 0;
    if (progress == 0 && context->now->props[prop] & PROP_TELL) {
        trembling = furniture_fit(context, prop);
        hop_m += 0.05f * trembling * fabsf(sinf(19 * time_s));
    }
    if (trembling > 0) {
        lean_m += 0.03f * trembling * sinf(38 * time_s);
        hop_m -= 0.05f * progress * progress * progress;
        float play = info->motion == MOTION_FALL ? 0.03f : 0.13f;
        if (pose->drive < 0.5f) pose->drive += play * trembling * fabsf(sinf(16 * time_s));
        pose->shiver_rad += 0.06f * trembling;
    }
    rock(pose, &context->level->props.items[prop], lean_m, hop_m);
}

static bool opens(const NodeModel *model) {
    for (uint32_t i = 0; i < model->parts.count; i++) {
        JointKind kind = model->parts.items[i].joint.kind;
        if (kind == JOINT_DRIVE || kind == JOINT_SLIDE) return true;
    }
    return false;
}

void furniture_ransack(const Furniture *furniture, const DrawContext *context, uint32_t index,
                       const NodeModel *model, NodeModelPose *pose) {
    const Prop *prop = &context->level->props.items[index];
    if (!prop->searchable || pose->drive == 0 || opens(model)) return;
    // What has its back to a wall cannot turn, so it only hangs crooked.
    const PropInfo *kind = prop_info(prop->model);
    bool turns = !kind || kind->mount != MOUNT_WALL;
    float askew = pose->drive / max_float(1, vec2_length(prop->half_size_m));
    pose->look.transform = glms_rotate_z(
        glms_rotate_y(pose->look.transform, turns ? ASKEW_RAD * askew : 0), LEAN_RAD * askew);
    if (!(context->now->props[index] & PROP_USED)) return;
    Vec2 at_m = vec2_add_scaled(prop->place.at_m, yaw_to_direction(prop->place.yaw_rad),
                                prop->half_size_m.y + 0.25f);
    mat4s lying =
        transform_standing(vec3_from_map(at_m, level_ground_m(context->level, at_m) + 0.02f),
                           (float)index, LITTER_SCALE * clamp(pose->drive, 0.01f, 1));
    context_add_lit(context, furniture->litter, (NodeModelPose){.look.transform = lying});
}
