#include "sound/ghost_sounds.h"

#include "base/timer.h"
#include "base/trig.h"
#include "sim/crew_queries.h"

#define MOUTH_HEIGHT_M 1.5f

// Each ghost keeps a pitch of its own, so that two can be told apart.
static float own_semitones(GhostKind kind, uint32_t id) {
    return ghost_info(kind)->voice_spread_semitones * ((float)(id * 2 % 5) - 2);
}

static GhostSound voice_for(const GhostSnapshot *ghost) {
    if (ghost->state == GHOST_FLEEING && ghost->carried) return GHOST_SOUND_FLEE;
    return ghost->state == GHOST_LURKING || ghost->state == GHOST_STIRRING ? GHOST_SOUND_TELL
                                                                           : GHOST_SOUND_VOICE;
}

// The voice gives way while the ghost cries out, and while it is under the ground.
static float voice_share(const GhostSnapshot *ghost) {
    if (ghost_info(ghost->kind)->look.statue) return ghost->state == GHOST_HUNTING;
    switch (ghost->state) {
    case GHOST_RISING: return ghost->progress;
    case GHOST_SINKING: return 1 - ghost->progress;
    case GHOST_BURROWED: return 0;
    case GHOST_BUSY:
    case GHOST_WANDERING: return 0.7f;
    case GHOST_HUNTING:
    case GHOST_SNATCHING:
    case GHOST_FLEEING:
    case GHOST_LURKING: return 1;
    default: return 0.3f;
    }
}

// One of the game's own named ghosts is heard at its work, in time with it, and does not moan.
static void voice_named(SoundQueue *queue, const GhostSnapshot *ghost, const CrewInfo *crew) {
    CrewAct act = crew_act(queue->level, queue->snapshot, ghost);
    if (act != CREW_AT_HABIT && act != CREW_ON_ERRAND) return;
    sound_queue_voice(queue,
                      (SoundRequest){crew_sound(crew, act), &ghost->at_m, MOUTH_HEIGHT_M,
                                     .owner = ghost->id,
                                     .offset_s = ghost->progress * CREW_BUSY_S + TICK_S},
                      1);
}

void ghost_sounds_tick(SoundQueue *queue) {
    for (uint32_t i = 0; i < queue->snapshot->ghost_count; i++) {
        const GhostSnapshot *ghost = &queue->snapshot->ghosts[i];
        const CrewInfo *crew = crew_info_of(queue->level, ghost);
        if (crew && ghost_is_at_its_habit(queue->snapshot, ghost)) {
            voice_named(queue, ghost, crew);
            continue;
        }
        // Both climb as it weakens, so its health can be read by ear.
        float strain = ghost->in_beam ? 1 - ghost->health : 0;
        SoundRequest request = {ghost_sound(ghost->kind, voice_for(ghost)), &ghost->at_m,
                                MOUTH_HEIGHT_M, .owner = ghost->id,
                                .semitones = own_semitones(ghost->kind, ghost->id) + 9 * strain};
        sound_queue_voice(queue, request, voice_share(ghost));
        request.sound = SOUND_BEAM_SIZZLE;
        request.semitones = 7 * strain - 2;
        if (ghost->in_beam) sound_queue_voice(queue, request, lerp(0.6f, 1, strain));
    }
}

// GHOST_SOUND_COUNT for an event that sounds the same for every kind.
static GhostSound own_sound_for(const Event *event) {
    if (boss_beginning_phase(event) != GHOST_KIND_COUNT) return GHOST_SOUND_PHASE;
    switch (event->kind) {
    case EVENT_GHOST_HEAVED:
    case EVENT_GHOST_NOTICED: return GHOST_SOUND_NOTICE;
    case EVENT_GHOST_WINDUP: return GHOST_SOUND_WINDUP;
    case EVENT_GHOST_LUNGED: return GHOST_SOUND_LUNGE;
    case EVENT_GHOST_HURT: return GHOST_SOUND_HURT;
    case EVENT_GHOST_STAGGERED: return GHOST_SOUND_STAGGER;
    case EVENT_GHOST_KILLED: return GHOST_SOUND_BURST;
    case EVENT_GHOST_HID: return GHOST_SOUND_HIDE;
    case EVENT_GHOST_STIRRED: return GHOST_SOUND_STIR;
    case EVENT_GHOST_CASTING: return GHOST_SOUND_CAST;
    case EVENT_GHOST_THREW: return GHOST_SOUND_THROW;
    case EVENT_GHOST_BLEW: return GHOST_SOUND_BLOW;
    case EVENT_GHOST_FROZE: return GHOST_SOUND_FREEZE;
    case EVENT_GHOST_ROUSED: return GHOST_SOUND_ROUSED;
    case EVENT_GHOST_BLOCKED: return GHOST_SOUND_BLOCK;
    case EVENT_GHOST_SNATCHED: return GHOST_SOUND_SNATCH;
    case EVENT_GHOST_DROPPED: return GHOST_SOUND_DROP;
    case EVENT_GHOST_BURROWED: return GHOST_SOUND_BURROW;
    case EVENT_GHOST_SURFACED: return GHOST_SOUND_SURFACE;
    default: return GHOST_SOUND_COUNT;
    }
}

static SoundId common_sound_for(const Event *event) {
    switch (event->kind) {
    case EVENT_GHOST_EMERGED: return SOUND_GHOST_EMERGE;
    case EVENT_GHOST_SEEPING: return SOUND_GHOST_SEEP;
    default: return SOUND_GHOST_RISE;
    }
}

void ghost_sounds_event(SoundQueue *queue, const Event *event) {
    const GhostSnapshot *ghost = snapshot_ghost(queue->snapshot, event->id);
    GhostKind kind = event_ghost_kind(queue->snapshot, event);
    GhostSound own = own_sound_for(event);
    SoundId sound = own == GHOST_SOUND_COUNT ? common_sound_for(event) : ghost_sound(kind, own);
    const CrewInfo *crew = ghost ? crew_info_of(queue->level, ghost) : NULL;
    if (crew && own == GHOST_SOUND_ROUSED) sound = crew_sound(crew, CREW_UNDONE);
    if (own >= GHOST_FIRST_NOISE) {
        sound_queue_cue(queue, (SoundRequest){sound, &event->at_m, MOUTH_HEIGHT_M});
        // Coming up unbidden, under the player's feet, is an attack and needs its warning.
        if (own == GHOST_SOUND_SURFACE && event->value == 0)
            sound_queue_cue(queue, (SoundRequest){SOUND_RUMBLE});
        return;
    }
    // A mere yelp must not cut short the player's warning.
    bool yelp = own == GHOST_SOUND_HURT || own == GHOST_SOUND_NOTICE;
    if (yelp && ghost && ghost_is_about_to_strike(ghost)) return;
    if (own == GHOST_SOUND_THROW && ghost && ghost_info(kind)->look.hurls_books) {
        float range_m = 0.01f * (float)event->value;
        Vec2 landing_m = vec2_add_scaled(event->at_m, yaw_to_direction(ghost->yaw_rad), range_m);
        sound_queue_cue(queue,
                        (SoundRequest){ghost_sound(kind, GHOST_SOUND_LAND), &landing_m,
                                       MOUTH_HEIGHT_M, .delay_s = range_m / BOOKS_SPEED_M_S});
    }
    // The burst has a chime in it, which must stay in tune.
    float semitones = own == GHOST_SOUND_BURST ? 0 : own_semitones(kind, event->id);
    sound_queue_cue(queue, (SoundRequest){sound, &event->at_m, MOUTH_HEIGHT_M,
                                          .semitones = semitones, .owner = event->id});
}
