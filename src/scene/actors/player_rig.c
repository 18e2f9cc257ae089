#include "scene/actors/player_rig.h"

#include <string.h>

#include "base/noise.h"
#include "base/trig.h"
#include "sim/ghost_queries.h"

#define USUAL_FOV_RAD (62 * RAD_PER_DEG)
#define STOOP_RAD (-0.55f)
#define WALKING_M_S 3.0f
#define STEP_LENGTH_M 1.5f

static float standing_height_m(const LevelGeometry *geometry, const Snapshot *now) {
    Vec2 at_m = snapshot_player(now)->at_m;
    return level_footing_m(geometry->level, at_m, now->sea_level_m) +
           0.45f * terrain_dug_m(&geometry->terrain, at_m);
}

PlayerRig player_rig_start(const LevelGeometry *geometry, const Snapshot *first) {
    PlayerRig rig = {.lens_pattern =
                         assets_plain_image(geometry->assets, "textures/spotlight.png")};
    rig.tools[TOOL_FLASHLIGHT] = assets_node_model(geometry->assets, "hand_flashlight");
    if (terrain_exists(&geometry->terrain)) {
        rig.tools[TOOL_SHOVEL] = assets_node_model(geometry->assets, "hand_shovel");
        rig.tools[TOOL_DETECTOR] = assets_node_model(geometry->assets, "hand_detector");
        rig.spadeful = assets_node_model(geometry->assets, "spadeful");
    }
    rig.now[RIG_GROUND_M] = standing_height_m(geometry, first);
    rig.now[RIG_BRIGHTNESS] = rig.now[RIG_CALM_BRIGHTNESS] = 1;
    memcpy(rig.before, rig.now, sizeof rig.now);
    return rig;
}

static void react_to_event(PlayerRig *rig, const Event *event, const TickContext *tick) {
    float *shake = &rig->now[RIG_SHAKE];
    float near = smoothstep(10, 2, vec2_distance(event->at_m, snapshot_player(tick->now)->at_m));
    GhostKind boss = boss_beginning_phase(event);
    if (boss != GHOST_KIND_COUNT) *shake = max_float(*shake, ghost_info(boss)->boss.shake);
    switch (event->kind) {
    case EVENT_PLAYER_HIT:
        rig->kick_rad_s += 2.2f;
        *shake = 1;
        break;
    case EVENT_DIG_BITE: rig->kick_rad_s -= 0.6f; break;
    case EVENT_LOAD_LIFTED: rig->kick_rad_s -= 0.5f; break;
    case EVENT_USED: rig->kick_rad_s += event->value == YIELD_FRIGHT ? 0.9f : 0.25f; break;
    case EVENT_CHEST_TUGGED: rig->kick_rad_s += 0.8f * near; break;
    case EVENT_CHEST_STRUCK:
    case EVENT_CHEST_HEAVED: *shake = max_float(*shake, 0.7f * near); break;
    case EVENT_DIG_THUD:
    case EVENT_DIG_REFUSED: *shake = max_float(*shake, 0.45f); break;
    case EVENT_BOSS_FELL: *shake = 1; break;
    case EVENT_GHOST_HOOKED: *shake = max_float(*shake, 0.5f); break;
    case EVENT_GHOST_SLAMMED: rig->kick_rad_s = 2.6f; break;
    case EVENT_HAZARD_BURST: *shake = max_float(*shake, near); break;
    case EVENT_GHOST_KILLED: {
        float weight = near * (event->how == KILLED_BY_BEAM ? 0.5f : 1);
        *shake = max_float(*shake, weight);
        rig->now[RIG_PUNCH] = max_float(rig->now[RIG_PUNCH], weight);
        rig->kick_rad_s = -3.5f * weight * weight;
        break;
    }
    case EVENT_PART_STOPPED:
    case EVENT_DOOR_SLAMMED: *shake = max_float(*shake, 0.5f * near); break;
    case EVENT_GHOST_SURFACED: *shake = max_float(*shake, 0.8f); break;
    case EVENT_DETECTOR_BEEP: rig->now[RIG_BEEP] = 1; break;
    case EVENT_BEAM_REFUSED:
        if (!timer_done(rig->blink)) break;
        rig->now[RIG_BRIGHTNESS] = 0.2f;
        rig->blink = timer_started(TICKS_PER_S);
        break;
    default: break;
    }
}

static void move_hands(float *channels, const TickContext *tick, bool playing) {
    const PlayerSnapshot *player = snapshot_player(tick->now), *was = snapshot_player(tick->before);
    float turned_rad = angle_wrap(player->yaw_rad - was->yaw_rad);
    ease(&channels[RIG_LAG_YAW_RAD], clamp(-1.6f * turned_rad, -0.14f, 0.14f), 0.2f);
    ease(&channels[RIG_LAG_PITCH_RAD],
         clamp(-1.6f * (player->pitch_rad - was->pitch_rad), -0.1f, 0.1f), 0.2f);
    ease(&channels[RIG_FOCUS], playing && player->beaming, 0.4f);
    float sputter = noise2((Vec2){tick->count * TICK_S * 4, 0}, 51);
    ease(&channels[RIG_BRIGHTNESS], player->locked_out ? 0.3f + 0.45f * sputter : 1, 0.3f);
    ease(&channels[RIG_CALM_BRIGHTNESS], player->locked_out ? 0.5f : 1, 0.04f);
    // A chest takes the right hand, and is worth a clear view.
    Tool tool = player->act.kind == ACT_CHEST && !player->digging ? TOOL_FLASHLIGHT : player->tool;
    ease(&channels[RIG_SHOVEL_OUT], tool == TOOL_SHOVEL, player->digging ? 0.55f : 0.3f);
    ease(&channels[RIG_DETECTOR_OUT], tool == TOOL_DETECTOR, 0.25f);
    ease(&channels[RIG_NEEDLE], player->detector_signal, 0.2f);
    ease(&channels[RIG_BEEP], 0, 0.2f);
    ease(&channels[RIG_POKING], player->act.kind == ACT_PROP && player->act_progress > 0, 0.25f);
}

static float lean_rad(const Snapshot *now) {
    const PlayerSnapshot *player = snapshot_player(now);
    const GhostSnapshot *ghost = snapshot_ghost(now, (uint32_t)player->hooked);
    if (!ghost || ghost->state != GHOST_HOOKED) return 0;
    return (0.02f + 0.025f * player->tension) * sinf(ghost->yaw_rad - player->yaw_rad);
}

void player_rig_tick(PlayerRig *rig, const TickContext *tick) {
    const PlayerSnapshot *player = snapshot_player(tick->now);
    bool playing = tick->now->outcome == OUTCOME_PLAYING;
    float *channels = rig->now;
    memcpy(rig->before, channels, sizeof rig->now);
    ease(&channels[RIG_GROUND_M], standing_height_m(tick->geometry, tick->now), 0.16f);
    float moved_m = vec2_distance(player->at_m, snapshot_player(tick->before)->at_m);
    float step_m = STEP_LENGTH_M / player_fitted(player, STAT_GRIP); // with little grip, one glides
    channels[RIG_STRIDE_RAD] += min_float(moved_m, 0.2f) / step_m * PI;
    ease(&channels[RIG_PACE], min_float(moved_m / TICK_S / WALKING_M_S, 2), 0.12f);
    ease(&channels[RIG_SHAKE], 0, 0.09f);
    ease(&channels[RIG_PUNCH], 0, 0.12f);
    ease(&channels[RIG_LEAN_RAD], lean_rad(tick->now), 0.12f);
    ease(&channels[RIG_STOOP], player->act.kind == ACT_CHEST && player->act_progress > 0, 0.07f);
    ease(&channels[RIG_FALLEN], tick->now->outcome == OUTCOME_DIED, 0.07f);
    move_hands(channels, tick, playing);
    timer_tick(&rig->blink);

    // A stroke that is cut short swings home by the nearer end; both are the pose at rest.
    float stroke = playing && player->digging
                       ? player->dig_progress
                       : approach(channels[RIG_STROKE], channels[RIG_STROKE] > 0.5f, 0.06f);
    if (stroke < channels[RIG_STROKE] - 0.5f) rig->before[RIG_STROKE] = 0;
    channels[RIG_STROKE] = stroke;

    for (uint32_t i = 0; i < tick->events->count; i++)
        react_to_event(rig, &tick->events->items[i], tick);
    rig->kick_rad_s += (-260 * channels[RIG_KICK_RAD] - 20 * rig->kick_rad_s) * TICK_S;
    channels[RIG_KICK_RAD] += rig->kick_rad_s * TICK_S;
}

static CameraDesc eye_of(const PlayerRig *rig, const DrawContext *context, const ViewFrame *frame) {
    CameraDesc eye = {.yaw_rad = frame->yaw_rad,
                      .pitch_rad = frame->pitch_rad,
                      .vertical_fov_rad =
                          frame->vertical_fov_rad > 0 ? frame->vertical_fov_rad : USUAL_FOV_RAD,
                      .aspect = (float)context->scene->width_px / context->scene->height_px,
                      .near_m = 0.08f,
                      .far_m = 900};
    if (frame->detached) {
        eye.at_m = vec3_from_map(
            frame->eye_at_m,
            max_float(level_footing_m(context->level, frame->eye_at_m, context->now->sea_level_m),
                      level_has_sea(context->level) ? 0 : -LEVEL_SKY_M) +
                EYE_HEIGHT_M);
        return eye;
    }
    float stride_rad = player_rig_value(rig, context, RIG_STRIDE_RAD),
          pace = player_rig_value(rig, context, RIG_PACE);
    float bob = pace * context->comfort.head_bob, jolts = context->comfort.shake;
    float shake = player_rig_value(rig, context, RIG_SHAKE),
          fallen = player_rig_value(rig, context, RIG_FALLEN);
    float tremor = context->time_s * 24;
    eye.at_m = vec3_from_map(vec2_lerp(snapshot_player(context->before)->at_m,
                                       snapshot_player(context->now)->at_m, context->blend),
                             player_rig_value(rig, context, RIG_GROUND_M) + EYE_HEIGHT_M -
                                 1.2f * fallen - 0.016f * bob * cosf(2 * stride_rad));
    // A player who digs without looking down would miss the chest.
    eye.pitch_rad = lerp(eye.pitch_rad, min_float(eye.pitch_rad, STOOP_RAD),
                         player_rig_value(rig, context, RIG_STOOP));
    eye.yaw_rad += 0.05f * jolts * shake * shake * (noise2((Vec2){tremor, 0}, 52) - 0.5f);
    eye.pitch_rad += jolts * player_rig_value(rig, context, RIG_KICK_RAD) +
                     0.05f * jolts * shake * shake * (noise2((Vec2){tremor, 0}, 53) - 0.5f);
    eye.pitch_rad = lerp(eye.pitch_rad, 0.45f, fallen);
    eye.roll_rad = 0.003f * bob * sinf(stride_rad) + 0.4f * fallen +
                   jolts * player_rig_value(rig, context, RIG_LEAN_RAD);
    eye.vertical_fov_rad *= 1 - 0.06f * jolts * player_rig_value(rig, context, RIG_PUNCH);
    eye.vertical_fov_rad *= 1 + 0.09f * context->comfort.head_bob * saturate(pace - 1.1f) -
                            0.035f * player_rig_value(rig, context, RIG_FOCUS);
    return eye;
}

Vec3 player_rig_flashlight_at(const PlayerRig *rig, const DrawContext *context) {
    float focus = player_rig_value(rig, context, RIG_FOCUS),
          pace = player_rig_value(rig, context, RIG_PACE);
    float stride_rad = player_rig_value(rig, context, RIG_STRIDE_RAD);
    float busy = max_float(player_rig_value(rig, context, RIG_SHOVEL_OUT),
                           player_rig_value(rig, context, RIG_DETECTOR_OUT));
    Vec3 at_m = vec3_lerp((Vec3){-0.23f - 0.05f * busy, -0.265f - 0.02f * busy, -0.5f},
                          (Vec3){-0.19f, -0.235f, -0.53f}, focus);
    at_m.x +=
        0.007f * pace * sinf(stride_rad) + 0.14f * player_rig_value(rig, context, RIG_LAG_YAW_RAD);
    at_m.y += 0.005f * pace * cosf(2 * stride_rad) + 0.002f * sinf(context->time_s * 1.7f) +
              0.14f * player_rig_value(rig, context, RIG_LAG_PITCH_RAD);
    // It is pushed into whatever is being used, and pokes about there.
    float poking = player_rig_value(rig, context, RIG_POKING);
    at_m = vec3_add_scaled(at_m,
                           (Vec3){0.07f + 0.025f * sinf(context->time_s * 13),
                                  -0.03f + 0.012f * sinf(context->time_s * 21), -0.08f},
                           poking);
    at_m.z += 0.0025f * focus * sinf(context->time_s * 70);
    return at_m;
}

float player_rig_lens(const DrawContext *context, float focus) {
    // A ghost's own width adds to the cone's, so the cone that counts changes less than its spread.
    float spread = player_fitted(snapshot_player(context->now), STAT_BEAM_SPREAD);
    return lerp(1, 0.35f + 0.65f * spread, lerp(0.2f, 1, focus));
}

void player_rig_aim(const PlayerRig *rig, const DrawContext *context, const ViewFrame *frame) {
    Scene *scene = context->scene;
    CameraDesc eye = eye_of(rig, context, frame);
    scene->camera = camera_make(eye);

    // The light starts behind the lens, inside the player's own space, so that it is never in a
    // wall. It is aimed to cross the line of sight some way off.
    float focus = player_rig_value(rig, context, RIG_FOCUS), trailing = 0.55f * (1 - 0.8f * focus);
    Vec3 hand_m = player_rig_flashlight_at(rig, context);
    mat4s to_world = camera_to_world(&scene->camera);
    CameraDesc lamp = {.at_m = transform_point(&to_world, (Vec3){hand_m.x, hand_m.y, -0.08f}),
                       .yaw_rad = eye.yaw_rad - hand_m.x / 6 +
                                  trailing * player_rig_value(rig, context, RIG_LAG_YAW_RAD),
                       .pitch_rad = eye.pitch_rad - hand_m.y / 6 - 0.06f * (1 - focus) +
                                    trailing * player_rig_value(rig, context, RIG_LAG_PITCH_RAD),
                       .vertical_fov_rad =
                           lerp(58, 32, focus) * player_rig_lens(context, focus) * RAD_PER_DEG,
                       .aspect = 1,
                       .near_m = 0.1f,
                       .far_m = 28};
    float brightness = player_rig_value(rig, context, RIG_BRIGHTNESS) *
                       (1 - player_rig_value(rig, context, RIG_FALLEN));
    const ThemeLight *light = &level_theme(context->level)->light;
    float power = player_fitted(snapshot_player(context->now), STAT_BEAM_POWER);
    brightness *= lerp(light->flashlight_scale, light->beam_scale * power * power, focus);
    // Light from beside the eye flattens a hole, so it is turned down while the shovel is out.
    brightness *= 1 - 0.62f * player_rig_value(rig, context, RIG_SHOVEL_OUT) * (1 - focus);
    Vec3 colour = vec3_lerp((Vec3){5.2f, 4.6f, 3.4f}, (Vec3){7.5f, 8.2f, 9}, focus);
    scene->spotlight =
        (Spotlight){camera_make(lamp), vec3_scale(colour, brightness),
                    frame->hide_hands ? 0.002f : lerp(0.011f, 0.028f, focus), rig->lens_pattern};
}
