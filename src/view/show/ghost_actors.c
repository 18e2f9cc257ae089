#include "view/show/ghost_actors.h"

#include <string.h>

#include "base/trig.h"
#include "view/show/sprites.h"

#define LOOP_FRAMES_PER_S 12.0f
#define CHANGE_OF_CLIP_S 0.12f
enum { DYING_TICKS = 34 };

static const struct {
    const char *model;
    Vec3 hue;
    float heart_m;
} LOOKS[GHOST_KIND_COUNT] = {
    [GHOST_DECKHAND] = {"deckhand", {0.25f, 1, 0.75f}, 1.15f},
    [GHOST_CAPTAIN] = {"captain", {1, 0.55f, 0.2f}, 1.5f},
    [GHOST_THIEF] = {"thief", {0.72f, 0.45f, 1}, 1},
    [GHOST_LURKER] = {"lurker", {0.4f, 0.72f, 1}, 1.2f},
    [GHOST_BRUTE] = {"brute", {0.72f, 0.95f, 0.15f}, 1.35f},
    [GHOST_MATE] = {"mate", {1, 0.42f, 0.36f}, 1.4f},
};

GhostKind ghost_kind_of_model(const char *name) {
    for (GhostKind kind = 0; kind < GHOST_KIND_COUNT; kind++)
        if (strcmp(LOOKS[kind].model, name) == 0) return kind;
    return GHOST_DECKHAND;
}

Vec3 ghost_hue(GhostKind kind) { return LOOKS[kind].hue; }
float ghost_heart_m(GhostKind kind) { return LOOKS[kind].heart_m; }

void ghost_actors_start(GhostActors *ghosts, const Stage *stage) {
    *ghosts = (GhostActors){0};
    ghosts->puppets[GHOST_DECKHAND] = assets_puppet(stage->assets, LOOKS[GHOST_DECKHAND].model);
    if (level_find_thing(stage->level, THING_CAPTAIN))
        ghosts->puppets[GHOST_CAPTAIN] = assets_puppet(stage->assets, LOOKS[GHOST_CAPTAIN].model);
}

static GhostActor *find_actor(GhostActors *ghosts, uint32_t id) {
    for (int i = 0; i < SCENE_MAX_GHOSTS; i++)
        if (ghosts->actors[i].ghost.id == id) return &ghosts->actors[i];
    return NULL;
}

static Clip clip_for(const GhostActor *actor) {
    const GhostSnapshot *ghost = &actor->ghost;
    if (!timer_done(actor->dying)) return CLIP_DIE;
    switch (ghost->state) {
    case GHOST_WINDING_UP: return CLIP_WINDUP;
    case GHOST_LUNGING:
    case GHOST_RECOVERING:
        return actor->burn > 0.5f && ghost->state == GHOST_RECOVERING ? CLIP_HURT : CLIP_ATTACK;
    case GHOST_STAGGERED: return CLIP_HURT;
    case GHOST_HUNTING: return actor->burn > 0.25f ? CLIP_HURT : CLIP_MOVE;
    default: return actor->burn > 0.25f ? CLIP_HURT : CLIP_IDLE;
    }
}

static float phase_for(const GhostActor *actor, const Puppet *puppet) {
    const GhostSnapshot *ghost = &actor->ghost;
    switch (actor->clip) {
    case CLIP_DIE: return timer_progress(actor->dying);
    case CLIP_WINDUP: return ghost->progress;
    // The lunge is the swipe, and the recovery its follow-through.
    case CLIP_ATTACK:
        return ghost->state == GHOST_LUNGING ? 0.5f * ghost->progress
                                             : 0.5f + 0.5f * ghost->progress;
    default: return actor->clip_s * LOOP_FRAMES_PER_S / puppet->clips[actor->clip].frame_count;
    }
}

static float sunk_share(const GhostSnapshot *ghost) {
    if (ghost->state == GHOST_RISING) return (1 - ghost->progress) * (1 - ghost->progress);
    return ghost->state == GHOST_SINKING ? ghost->progress * ghost->progress
                                         : ghost->state == GHOST_BURROWED;
}

static void advance(GhostActor *actor, const Puppet *puppet, const Tick *tick, bool is_new) {
    const GhostSnapshot *ghost = &actor->ghost;
    ease(&actor->burn, ghost->in_beam, ghost->in_beam ? 0.5f : 0.14f);
    float ground_m = level_ground_m(tick->level, ghost->at_m);
    if (tick->level->theme == THEME_BEACH) ground_m = max_float(ground_m, tick->now->sea_level_m);
    float goal_m = ground_m - 2 * LOOKS[ghost->kind].heart_m * sunk_share(ghost);
    actor->height_before_m = is_new ? goal_m : actor->height_m;
    actor->height_m = lerp(actor->height_before_m, goal_m, 0.2f);

    Clip clip = clip_for(actor);
    bool changes = clip != actor->clip;
    if (changes) {
        GhostDraw last;
        puppet_pose(puppet, actor->clip, actor->phase, &last);
        actor->left_frame = last.blend < 0.5f ? last.from_frame : last.to_frame;
        actor->clip = clip;
    }
    actor->clip_s = is_new    ? CHANGE_OF_CLIP_S + 0.37f * (ghost->id % 8)
                    : changes ? 0
                              : actor->clip_s + TICK_S;
    float phase = phase_for(actor, puppet);
    actor->phase_before = changes || is_new ? phase : actor->phase;
    actor->phase = phase;
}

void ghost_actors_tick(GhostActors *ghosts, const Tick *tick) {
    for (uint32_t i = 0; i < tick->events->count; i++) {
        const Event *event = &tick->events->items[i];
        GhostActor *actor =
            event->kind == EVENT_GHOST_KILLED ? find_actor(ghosts, event->id) : NULL;
        if (actor) actor->dying = timer_started(DYING_TICKS);
    }
    for (int i = 0; i < SCENE_MAX_GHOSTS; i++) {
        GhostActor *actor = &ghosts->actors[i];
        if (actor->ghost.id == 0 || snapshot_ghost(tick->now, actor->ghost.id)) continue;
        timer_tick(&actor->dying);
        if (timer_done(actor->dying))
            *actor = (GhostActor){0};
        else
            advance(actor, ghosts->puppets[actor->ghost.kind], tick, false);
    }
    for (uint32_t i = 0; i < tick->now->ghost_count; i++) {
        const GhostSnapshot *ghost = &tick->now->ghosts[i];
        GhostActor *known = find_actor(ghosts, ghost->id),
                   *actor = known ? known : find_actor(ghosts, 0);
        if (!actor || !ghosts->puppets[ghost->kind]) continue;
        actor->ghost = *ghost;
        advance(actor, ghosts->puppets[ghost->kind], tick, !known);
    }
}

static GhostDraw pose_actor(const GhostActor *actor, const Puppet *puppet, const Moment *moment) {
    const GhostSnapshot *ghost = &actor->ghost, *was = snapshot_ghost(moment->before, ghost->id);
    if (!was || !timer_done(actor->dying) || vec2_distance(was->at_m, ghost->at_m) > 1) was = ghost;
    float gone = timer_done(actor->dying) ? 0 : timer_progress(actor->dying);
    GhostDraw draw = {.hue = LOOKS[ghost->kind].hue,
                      .opacity = (1 - gone * gone) * (ghost->seeping ? 0.55f : 1) *
                                 smoothstep(1, 0.6f, sunk_share(ghost)),
                      .burn = gone > 0 ? 1 : actor->burn,
                      .damage = gone > 0 ? 1 + gone : 1 - ghost->health};
    // It flushes red as it winds up, and pales behind its guard.
    if (ghost->state == GHOST_WINDING_UP && gone == 0)
        draw.hue = vec3_lerp(draw.hue, (Vec3){1.3f, 0.3f, 0.25f}, saturate(ghost->progress * 2));
    else if (ghost->guarded)
        draw.hue = vec3_lerp(draw.hue, (Vec3){0.5f, 0.3f, 1.2f}, 0.8f);

    puppet_pose(puppet, actor->clip, lerp(actor->phase_before, actor->phase, moment->blend), &draw);
    float since_change_s = actor->clip_s + moment->blend * TICK_S;
    if (since_change_s < CHANGE_OF_CLIP_S) {
        draw.to_frame = draw.blend < 0.5f ? draw.from_frame : draw.to_frame;
        draw.from_frame = actor->left_frame;
        draw.blend = since_change_s / CHANGE_OF_CLIP_S;
    }

    Vec3 at_m = vec3_from_map(vec2_lerp(was->at_m, ghost->at_m, moment->blend),
                              lerp(actor->height_before_m, actor->height_m, moment->blend));
    draw.transform =
        transform_standing(at_m, angle_lerp(was->yaw_rad, ghost->yaw_rad, moment->blend), 1);
    float stretch = actor->burn * (0.04f + 0.16f * saturate(draw.damage));
    draw.transform =
        transform_turned(draw.transform, (Vec3){0, 0.5f, 0}, (Vec3){1, 0, 0}, -0.16f * actor->burn);
    draw.transform =
        glms_scale(draw.transform, (vec3s){{1 - 0.5f * stretch, 1 + stretch, 1 - 0.5f * stretch}});
    return draw;
}

static float distance_from_eye_m(const Scene *scene, const GhostDraw *draw) {
    return vec3_distance(transform_point(&draw->transform, (Vec3){0, 1, 0}), scene->camera.at_m);
}

static void insert_farthest_first(Scene *scene, const GhostDraw *draw) {
    uint32_t at = scene->ghost_count++;
    for (; at > 0 &&
           distance_from_eye_m(scene, &scene->ghosts[at - 1]) < distance_from_eye_m(scene, draw);
         at--)
        scene->ghosts[at] = scene->ghosts[at - 1];
    scene->ghosts[at] = *draw;
}

void ghost_actors_show(const GhostActors *ghosts, const Moment *moment) {
    Scene *scene = moment->scene;
    for (int i = 0; i < SCENE_MAX_GHOSTS; i++) {
        const GhostActor *actor = &ghosts->actors[i];
        if (actor->ghost.id == 0 || actor->ghost.state == GHOST_BURROWED) continue;
        GhostDraw draw = pose_actor(actor, ghosts->puppets[actor->ghost.kind], moment);
        float heart_m = LOOKS[actor->ghost.kind].heart_m;
        Vec3 at_m = transform_point(&draw.transform, (Vec3){0, heart_m, 0});
        Vec3 under_m =
            vec3_from_map(vec3_to_map(at_m), level_ground_m(moment->level, vec3_to_map(at_m)));
        // Its glow shrinks as it weakens.
        float strength = (0.45f + 0.55f * actor->ghost.health) *
                         max_float(draw.opacity, actor->ghost.state == GHOST_RISING);
        moment_glow(moment, (Glow){vec3_add(under_m, (Vec3){0, 1, 0}),
                                   vec3_scale(draw.hue, 0.55f * strength), 2.6f * heart_m});

        Vec3 reach = {2 * heart_m, 3 * heart_m, 2 * heart_m};
        if (!moment_sees(moment, (Box3){vec3_sub(at_m, reach), vec3_add(at_m, reach)})) continue;
        insert_farthest_first(scene, &draw);
        under_m.y = max_float(under_m.y, moment->level->theme == THEME_BEACH
                                             ? moment->now->sea_level_m + 0.1f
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
