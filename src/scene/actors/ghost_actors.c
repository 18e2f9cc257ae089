#include "scene/actors/ghost_actors.h"

#include <string.h>

#include "base/trig.h"
#include "scene/actors/crew_traces.h"
#include "scene/actors/ghost_looks.h"
#include "scene/actors/ghost_tells.h"
#include "scene/actors/lairs.h"
#include "scene/actors/statue.h"
#include "scene/effects/sprites.h"
#include "scene/fight/boss_fall.h"
#include "scene/fight/ghost_poses.h"
#include "sim/crew_queries.h"

#define JUMP_M 1.0f // further than this in a tick is not blended
#define SCOFF_PARRY 0.25f
enum { DYING_TICKS = 34 };

static bool level_has(const Level *level, GhostKind kind) {
    for (uint32_t i = 0; i < level->events.count; i++)
        if (level->events.items[i].action == SCRIPT_GHOST &&
            level->events.items[i].ghost_kind == kind)
            return true;
    for (uint32_t i = 0; i < level->things.count; i++)
        if (thing_kind_boss(level->things.items[i].kind) == kind) return true;
    for (uint32_t i = 0; i < level->parts.count; i++)
        if (level->parts.items[i].kind == PART_CREW && level->parts.items[i].mode == kind)
            return true;
    return kind == COMMON_GHOST_KIND || level_ghost_count(level, kind) > 0;
}

void ghost_actors_start(GhostActors *ghosts, const LevelGeometry *geometry) {
    *ghosts = (GhostActors){0};
    for (GhostKind kind = 0; kind < GHOST_KIND_COUNT; kind++)
        if (level_has(geometry->level, kind))
            ghosts->of_kind[kind] = ghost_model_of_kind(geometry, kind);
    for (uint32_t i = 0; i < geometry->level->parts.count; i++) {
        const Part *part = &geometry->level->parts.items[i];
        if (part->kind == PART_CREW && part->model[0])
            ghosts->of_part[i] = ghost_model_named(geometry, part->model);
    }
}

static const GhostModel *look_of(const GhostActors *ghosts, const GhostSnapshot *ghost) {
    bool named = ghost->part && ghosts->of_part[ghost->part - 1].model;
    return named ? &ghosts->of_part[ghost->part - 1] : &ghosts->of_kind[ghost->kind];
}

static const MorphModel *model_of(const GhostActors *ghosts, const GhostSnapshot *ghost) {
    return look_of(ghosts, ghost)->model;
}

static GhostActor *find_actor(GhostActors *ghosts, uint32_t id) {
    for (int i = 0; i < MAX_GHOST_ACTORS; i++)
        if (ghosts->actors[i].ghost.id == id) return &ghosts->actors[i];
    return NULL;
}

static Clip clip_for(const GhostActor *actor) {
    const GhostSnapshot *ghost = &actor->ghost;
    if (!timer_done(actor->dying)) return CLIP_DIE;
    bool has_guard = ghost_info(ghost->kind)->look.has_guard_clip;
    Clip undisturbed = CLIP_IDLE;
    switch ((GhostState)ghost->state) {
    case GHOST_WINDING_UP: return CLIP_WINDUP;
    case GHOST_LUNGING: return CLIP_ATTACK;
    case GHOST_RECOVERING: return actor->burn > 0.5f ? CLIP_HURT : CLIP_ATTACK;
    case GHOST_HOOKED:
    case GHOST_SLAMMED:
    case GHOST_TRIPPED:
    case GHOST_STAGGERED: return CLIP_HURT;
    case GHOST_SNATCHING: return CLIP_SNATCH;
    case GHOST_BEATEN: return ghost->progress < BOSS_REELS_UNTIL ? CLIP_HURT : CLIP_IDLE;
    case GHOST_HEAVING:
    case GHOST_CASTING: return CLIP_CAST;
    case GHOST_HIDING: return CLIP_HIDE;
    case GHOST_HELD: return CLIP_POSE;
    case GHOST_BUSY: undisturbed = CLIP_HABIT; break;
    case GHOST_LURKING:
    case GHOST_STIRRING: return CLIP_MOVE;
    case GHOST_FLEEING:
        if (ghost->carried) return CLIP_FLEE;
        undisturbed = CLIP_MOVE;
        break;
    case GHOST_HUNTING: undisturbed = CLIP_MOVE; break;
    default: break;
    }
    if (has_guard && ghost->guarded) return actor->parry > 0.25f ? CLIP_GUARD : undisturbed;
    return actor->burn > 0.25f ? CLIP_HURT : undisturbed;
}

static void play(GhostActor *actor, const MorphModel *morph_model) {
    const GhostSnapshot *ghost = &actor->ghost;
    Animator *animator = &actor->animator;
    Clip clip = clip_for(actor);
    switch (clip) {
    case CLIP_DIE: animator_seek(animator, morph_model, clip, timer_progress(actor->dying)); break;
    // It is never seen on its way into a pose.
    case CLIP_POSE:
        animator->started = false;
        animator_seek(animator, morph_model, clip, (float)actor->still / (STATUE_POSES - 1));
        break;
    case CLIP_WINDUP:
    case CLIP_SNATCH:
    case CLIP_CAST:
    case CLIP_HIDE: animator_seek(animator, morph_model, clip, ghost->progress); break;
    // The lunge is the swipe, and the recovery its follow-through.
    case CLIP_ATTACK:
        animator_seek(animator, morph_model, clip,
                      0.5f * (ghost->progress + (ghost->state != GHOST_LUNGING)));
        break;
    // Each begins at a frame of its own, so that a crowd is not in step.
    default:
        animator_run(animator, morph_model, clip,
                     animator->started ? LOOP_FRAMES_PER_S * TICK_S : 4.4f * (ghost->id % 8));
    }
}

// A named ghost that has the clip for it turns on the beam, and shows that it is no use.
static bool can_scoff(const GhostSnapshot *ghost, const MorphModel *morph_model,
                      const Snapshot *now) {
    return ghost_is_at_its_habit(now, ghost) && ghost->state != GHOST_WINDING_UP &&
           ghost->state != GHOST_LUNGING &&
           strcmp(morph_model->clips[CLIP_GUARD].name, CLIP_NAMES[CLIP_GUARD]) == 0;
}

// False when it does as any ghost would.
static bool play_named(GhostActor *actor, const MorphModel *morph_model, const TickContext *tick) {
    const GhostSnapshot *ghost = &actor->ghost;
    CrewAct act = crew_act(tick->level, tick->now, ghost);
    if (actor->parry > SCOFF_PARRY && can_scoff(ghost, morph_model, tick->now))
        animator_run(&actor->animator, morph_model, CLIP_GUARD, LOOP_FRAMES_PER_S * TICK_S);
    else if (act == CREW_UNDONE)
        animator_seek(&actor->animator, morph_model, CLIP_UNDONE,
                      tick->now->parts[ghost->part - 1].progress);
    else if (act != CREW_ACT_COUNT)
        animator_seek(&actor->animator, morph_model,
                      act == CREW_AT_HABIT ? CLIP_HABIT : CLIP_ERRAND,
                      ghost->progress * CREW_BUSY_S / CREW_LOOP_S);
    else
        return false;
    return true;
}

static float sunk_share(const GhostSnapshot *ghost) {
    if (ghost->state == GHOST_RISING) return (1 - ghost->progress) * (1 - ghost->progress);
    return ghost->state == GHOST_SINKING ? ghost->progress * ghost->progress
                                         : ghost->state == GHOST_BURROWED;
}

// It shrinks into a picture and sinks into sand, and is half out again by the end of its stirring.
static void follow_lair(GhostActor *actor, const Level *level) {
    const GhostSnapshot *ghost = &actor->ghost;
    actor->hidden_before = actor->hidden;
    ease(&actor->tell, ghost->state == GHOST_LURKING || ghost->state == GHOST_STIRRING, 0.15f);
    if (!ghost_is_in_lair(ghost)) {
        actor->hidden = approach(actor->hidden, 0, 3 * TICK_S);
        return;
    }
    actor->hidden = ghost->state == GHOST_HIDING     ? smoothstep(0.25f, 1, ghost->progress)
                    : ghost->state == GHOST_STIRRING ? 1 - 0.5f * sqrtf(saturate(ghost->progress))
                                                     : 1;
    Lair lair = lair_of(level, ghost);
    float depth_m = lair.kind == LAIR_PICTURE ? 0.5f : lair.kind == LAIR_SAND ? 0.9f : 0.4f;
    Vec3 inside_m = vec3_add_scaled(lair.at_m, lair.out, -depth_m);
    actor->lair_offset_m =
        vec3_sub(inside_m, vec3_from_map(ghost->at_m, level_ground_m(level, ghost->at_m) +
                                                          ghost_heart_m(ghost->kind)));
}

// The rules say only when the beam first meets a guard. It stays there while the aim does.
static bool is_still_parrying(const GhostSnapshot *ghost, const PlayerSnapshot *player) {
    Vec2 offset_m = vec2_sub(ghost->at_m, player->at_m), aim = yaw_to_direction(player->yaw_rad);
    return ghost->guarded && player->beaming &&
           fabsf(vec2_cross(aim, offset_m)) < 0.6f + 0.16f * vec2_dot(aim, offset_m);
}

static void advance(GhostActor *actor, const MorphModel *morph_model, const TickContext *tick,
                    bool jumped) {
    const GhostSnapshot *ghost = &actor->ghost;
    ease(&actor->burn, ghost->in_beam, ghost->in_beam ? 0.5f : 0.14f);
    actor->parrying = actor->parrying && is_still_parrying(ghost, snapshot_player(tick->now));
    ease(&actor->parry, actor->parrying, actor->parrying ? 0.3f : 0.06f);
    float ground_m = level_ground_m(tick->level, ghost->at_m);
    if (level_has_sea(tick->level)) ground_m = max_float(ground_m, tick->now->sea_level_m);
    float goal_m = ground_m - 2 * ghost_heart_m(ghost->kind) * sunk_share(ghost);
    actor->height_before_m = jumped ? goal_m : actor->height_m;
    actor->height_m = lerp(actor->height_before_m, goal_m, 0.2f);
    follow_lair(actor, tick->level);
    if (!play_named(actor, morph_model, tick)) play(actor, morph_model);
}

void ghost_actors_tick(GhostActors *ghosts, const TickContext *tick) {
    for (uint32_t i = 0; i < tick->events->count; i++) {
        const Event *event = &tick->events->items[i];
        if (event->kind != EVENT_GHOST_KILLED && event->kind != EVENT_GHOST_BLOCKED) continue;
        GhostActor *actor = find_actor(ghosts, event->id);
        if (!actor) continue;
        actor->parrying = event->kind == EVENT_GHOST_BLOCKED;
        actor->bowled = event->how == KILLED_BY_TRAP || event->how == KILLED_BY_KEG;
        if (event->kind == EVENT_GHOST_KILLED) actor->dying = timer_started(DYING_TICKS);
    }
    for (int i = 0; i < MAX_GHOST_ACTORS; i++) {
        GhostActor *actor = &ghosts->actors[i];
        if (actor->ghost.id == 0 || snapshot_ghost(tick->now, actor->ghost.id)) continue;
        if (!ghosts->held) timer_tick(&actor->dying);
        if (timer_done(actor->dying))
            *actor = (GhostActor){0};
        else
            advance(actor, model_of(ghosts, &actor->ghost), tick, false);
    }
    for (uint32_t i = 0; i < tick->now->ghost_count; i++) {
        const GhostSnapshot *ghost = &tick->now->ghosts[i];
        GhostActor *known = find_actor(ghosts, ghost->id),
                   *actor = known ? known : find_actor(ghosts, 0);
        if (!actor || !model_of(ghosts, ghost)) continue;
        bool jumped = !known || vec2_distance(actor->ghost.at_m, ghost->at_m) > JUMP_M;
        if (ghost->state == GHOST_HELD && actor->ghost.state != GHOST_HELD)
            actor->still =
                statue_next_pose(actor->still, actor->ghost.state,
                                 vec2_distance(ghost->at_m, snapshot_player(tick->now)->at_m));
        actor->ghost = *ghost;
        advance(actor, model_of(ghosts, ghost), tick, jumped);
    }
}

static GhostDraw pose_actor(const GhostActor *actor, const MorphModel *morph_model,
                            const DrawContext *context) {
    const GhostSnapshot *ghost = &actor->ghost, *was = snapshot_ghost(context->before, ghost->id);
    if (!was || !timer_done(actor->dying) || vec2_distance(was->at_m, ghost->at_m) > JUMP_M)
        was = ghost;
    float gone = timer_done(actor->dying) ? 0 : timer_progress(actor->dying);
    float hidden = lerp(actor->hidden_before, actor->hidden, context->blend);
    // A named ghost may be caught between things on purpose, and must be seen there.
    bool faint = ghost->seeping && crew_act(context->level, context->now, ghost) == CREW_ACT_COUNT;
    const CrewInfo *crew = crew_info_of(context->level, ghost);
    GhostDraw draw = {.hue = crew ? crew->hue : ghost_hue(ghost->kind),
                      .opacity = (1 - gone * gone) * (faint ? 0.55f : 1) *
                                 smoothstep(1, 0.6f, sunk_share(ghost)) *
                                 smoothstep(1, 0.8f, hidden),
                      .burn = gone > 0 ? 1 : actor->burn,
                      .damage = gone > 0 ? 1 + gone : 1 - ghost->health};
    // It flushes red as it winds up, and a boss pales behind its guard.
    if (ghost->state == GHOST_WINDING_UP && gone == 0)
        draw.hue = vec3_lerp(draw.hue, (Vec3){1.3f, 0.3f, 0.25f}, saturate(ghost->progress * 2));
    else if (ghost->state == GHOST_BEATEN)
        draw.hue = boss_fall_hue(draw.hue, ghost);
    else if (ghost->guarded)
        draw.hue = vec3_lerp(draw.hue, (Vec3){0.5f, 0.3f, 1.2f},
                             ghost_info(ghost->kind)->look.guarded_pallor);

    if (ghost->state == GHOST_BEATEN && gone == 0) draw.damage *= fabsf(1 - 2 * ghost->progress);
    animator_pose(&actor->animator, morph_model, context->blend, &draw);

    Vec3 at_m = vec3_from_map(vec2_lerp(was->at_m, ghost->at_m, context->blend),
                              lerp(actor->height_before_m, actor->height_m, context->blend));
    float size = 1 - 0.45f * hidden;
    at_m = vec3_add_scaled(at_m, actor->lair_offset_m, hidden);
    at_m.y += (1 - size) * ghost_heart_m(ghost->kind);
    float yaw_rad = angle_lerp(was->yaw_rad, ghost->yaw_rad, context->blend);
    if (can_scoff(ghost, morph_model, context->now)) {
        Vec2 to_eye_m = vec3_to_map(vec3_sub(context->scene->camera.at_m, at_m));
        yaw_rad = angle_lerp(yaw_rad, direction_to_yaw(to_eye_m), actor->parry);
    }
    draw.transform = transform_standing(at_m, yaw_rad, size);
    draw.transform = ghost_pose_in_fight(draw.transform, ghost, context);
    if (actor->bowled) draw.transform = ghost_pose_bowled(draw.transform, ghost, gone);
    float stretch = actor->burn * (0.04f + 0.16f * saturate(draw.damage));
    draw.transform =
        transform_turned(draw.transform, (Vec3){0, 0.5f, 0}, (Vec3){1, 0, 0}, -0.16f * actor->burn);
    draw.transform =
        glms_scale(draw.transform, (vec3s){{1 - 0.5f * stretch, 1 + stretch, 1 - 0.5f * stretch}});
    return draw;
}

// The beam breaks on the guard like water on a spoon.
static void draw_parry(const GhostActor *actor, const DrawContext *context) {
    Scene *scene = context->scene;
    const Vec3 cold = {0.65f, 0.8f, 1};
    Vec3 at_m = vec3_from_map(actor->ghost.at_m, actor->height_m + GUARD_HEIGHT_M);
    at_m = vec3_add_scaled(at_m, vec3_normalize(vec3_sub(scene->camera.at_m, at_m)), GUARD_AHEAD_M);
    float strength = actor->parry * actor->parry *
                     smoothstep(0.4f, 1.2f, vec3_distance(at_m, scene->camera.at_m));
    sprite_facing_eye(scene, SPRITE_RING, at_m, 0.4f, 0, sprite_light(cold, 0.2f * strength));
    sprite_facing_eye(scene, SPRITE_STAR, at_m, 0.42f, 0.8f + 0.1f * sinf(5 * context->time_s),
                      sprite_light(cold, 0.35f * strength));
}

void ghost_actors_draw_parries(const GhostActors *ghosts, const DrawContext *context) {
    for (int i = 0; i < MAX_GHOST_ACTORS; i++)
        if (ghosts->actors[i].parry > 0.05f) draw_parry(&ghosts->actors[i], context);
}

void ghost_actors_draw(const GhostActors *ghosts, const DrawContext *context) {
    Scene *scene = context->scene;
    for (int i = 0; i < MAX_GHOST_ACTORS; i++) {
        const GhostActor *actor = &ghosts->actors[i];
        if (actor->ghost.id == 0 || actor->ghost.state == GHOST_BURROWED) continue;
        if (ghost_is_in_lair(&actor->ghost) && actor->tell > 0.01f)
            lair_draw_tell(context, &actor->ghost, actor->tell);
        if (actor->ghost.state == GHOST_LURKING) continue;
        GhostDraw draw = pose_actor(actor, model_of(ghosts, &actor->ghost), context);
        float heart_m = ghost_heart_m(actor->ghost.kind);
        Vec3 at_m = transform_point(&draw.transform, (Vec3){0, heart_m, 0});
        Vec3 under_m =
            vec3_from_map(vec3_to_map(at_m), level_ground_m(context->level, vec3_to_map(at_m)));
        // Its glow shrinks as it weakens.
        float strength = (0.45f + 0.55f * actor->ghost.health) *
                         max_float(draw.opacity, actor->ghost.state == GHOST_RISING);
        context_glow(context, (Glow){vec3_add(under_m, (Vec3){0, 1, 0}),
                                     vec3_scale(draw.hue, 0.55f * strength), 2.6f * heart_m});

        Vec3 reach = {2 * heart_m, 3 * heart_m, 2 * heart_m};
        if (!context_sees(context, (Box3){vec3_sub(at_m, reach), vec3_add(at_m, reach)})) continue;
        crew_traces_draw(context, &actor->ghost);
        if (actor->ghost.state == GHOST_BEATEN) boss_fall_draw_rays(context, &actor->ghost, at_m);
        ghost_draw_flames(context, &actor->ghost, at_m);
        draw.transform = glms_mat4_mul(draw.transform, look_of(ghosts, &actor->ghost)->fit);
        scene_add_morph_model(scene, &draw);
        under_m.y =
            max_float(under_m.y, level_has_sea(context->level) ? context->now->sea_level_m + 0.1f
                                                               : under_m.y) +
            0.06f;
        sprite_lying(scene, SPRITE_GLOW, under_m, 0.85f * heart_m,
                     sprite_light(draw.hue, 0.3f * strength));
        sprite_facing_eye(scene, SPRITE_GLOW, at_m, heart_m * (0.6f + 0.5f * strength), 0,
                          sprite_light(draw.hue, 0.2f * strength));
        if (actor->ghost.state == GHOST_RISING) {
            float spread = fmodf(actor->ghost.progress * 2, 1);
            sprite_lying(scene, SPRITE_RING, under_m, heart_m * (0.3f + spread),
                         sprite_light(draw.hue, 0.8f * (1 - spread)));
        }
    }
}
