#include "view/sound/ghost_sounds.h"

#include "base/trig.h"

#define MOUTH_HEIGHT_M 1.5f

typedef struct {
    SoundId voice, notice, windup, lunge, hurt, stagger, burst;
    float spread_semitones; // between one ghost of the kind and another
    SoundId block;          // the beam meets its guard
} GhostSounds;

static const GhostSounds KINDS[GHOST_KIND_COUNT] = {
    [GHOST_DECKHAND] = {SOUND_DECKHAND_VOICE, SOUND_DECKHAND_NOTICE, SOUND_DECKHAND_WINDUP,
                        SOUND_DECKHAND_LUNGE, SOUND_DECKHAND_HURT, SOUND_DECKHAND_STAGGER,
                        SOUND_DECKHAND_BURST, 1, SOUND_PARRY},
    [GHOST_CAPTAIN] = {SOUND_CAPTAIN_VOICE, SOUND_CAPTAIN_NOTICE, SOUND_CAPTAIN_WINDUP,
                       SOUND_CAPTAIN_LUNGE, SOUND_CAPTAIN_HURT, SOUND_CAPTAIN_STAGGER,
                       SOUND_CAPTAIN_BURST, 0, SOUND_PARRY},
    // A thief never strikes, so he has no wind-up or lunge of his own.
    [GHOST_THIEF] = {SOUND_THIEF_VOICE, SOUND_THIEF_NOTICE, SOUND_DECKHAND_WINDUP,
                     SOUND_DECKHAND_LUNGE, SOUND_THIEF_HURT, SOUND_THIEF_STAGGER, SOUND_THIEF_BURST,
                     0.7f, SOUND_PARRY},
    [GHOST_LURKER] = {SOUND_LURKER_VOICE, SOUND_LURKER_NOTICE, SOUND_LURKER_WINDUP,
                      SOUND_LURKER_LUNGE, SOUND_LURKER_HURT, SOUND_LURKER_STAGGER,
                      SOUND_LURKER_BURST, 1, SOUND_PARRY},
    [GHOST_BRUTE] = {SOUND_BRUTE_VOICE, SOUND_BRUTE_NOTICE, SOUND_BRUTE_WINDUP, SOUND_BRUTE_LUNGE,
                     SOUND_BRUTE_HURT, SOUND_BRUTE_STAGGER, SOUND_BRUTE_BURST, 0.7f,
                     SOUND_BRUTE_BLOCK},
    [GHOST_MATE] = {SOUND_MATE_VOICE, SOUND_MATE_NOTICE, SOUND_MATE_WINDUP, SOUND_MATE_LUNGE,
                    SOUND_MATE_HURT, SOUND_MATE_STAGGER, SOUND_MATE_BURST, 0, SOUND_PARRY},
};

// Each ghost keeps a pitch of its own, so that two can be told apart.
static float own_semitones(const GhostSounds *kind, uint32_t id) {
    return kind->spread_semitones * ((float)(id * 2 % 5) - 2);
}

static SoundId voice_for(const GhostSnapshot *ghost) {
    if (ghost->state == GHOST_FLEEING && ghost->carried) return SOUND_THIEF_FLEE;
    if (ghost->state != GHOST_LURKING && ghost->state != GHOST_STIRRING)
        return KINDS[ghost->kind].voice;
    return ghost->kind == GHOST_MATE ? SOUND_MATE_TELL : SOUND_LURKER_TELL;
}

// The voice gives way while the ghost cries out, and while it is under the ground.
static float voice_share(const GhostSnapshot *ghost) {
    switch (ghost->state) {
    case GHOST_RISING: return ghost->progress;
    case GHOST_SINKING: return 1 - ghost->progress;
    case GHOST_BURROWED: return 0;
    case GHOST_WANDERING: return 0.7f;
    case GHOST_HUNTING:
    case GHOST_SNATCHING:
    case GHOST_FLEEING:
    case GHOST_LURKING: return 1;
    default: return 0.3f;
    }
}

void ghost_sounds_tick(SoundQueue *queue) {
    for (uint32_t i = 0; i < queue->snapshot->ghost_count; i++) {
        const GhostSnapshot *ghost = &queue->snapshot->ghosts[i];
        const GhostSounds *kind = &KINDS[ghost->kind];
        // Both climb as it weakens, so its health can be read by ear.
        float strain = ghost->in_beam ? 1 - ghost->health : 0;
        SoundRequest request = {voice_for(ghost), &ghost->at_m, MOUTH_HEIGHT_M, .owner = ghost->id,
                                .semitones = own_semitones(kind, ghost->id) + 9 * strain};
        sound_queue_voice(queue, request, voice_share(ghost));
        request.sound = SOUND_BEAM_SIZZLE;
        request.semitones = 7 * strain - 2;
        if (ghost->in_beam) sound_queue_voice(queue, request, lerp(0.6f, 1, strain));
    }
}

// A ghost has one mouth, so each of these cuts the last one short. SOUND_COUNT for other events.
static SoundId cry_for(const GhostSounds *kind, EventKind event) {
    bool mate = kind == &KINDS[GHOST_MATE];
    switch (event) {
    case EVENT_GHOST_NOTICED: return kind->notice;
    case EVENT_GHOST_WINDUP: return kind->windup;
    case EVENT_GHOST_LUNGED: return kind->lunge;
    case EVENT_GHOST_HURT: return kind->hurt;
    case EVENT_GHOST_STAGGERED: return kind->stagger;
    case EVENT_GHOST_KILLED: return kind->burst;
    case EVENT_GHOST_HID: return mate ? SOUND_MATE_HIDE : SOUND_LURKER_HIDE;
    case EVENT_GHOST_STIRRED: return mate ? SOUND_MATE_STIR : SOUND_LURKER_STIR;
    case EVENT_MATE_CASTING: return SOUND_MATE_CAST;
    case EVENT_MATE_THREW: return SOUND_MATE_THROW;
    default: return SOUND_COUNT;
    }
}

// These are heard to their end, whatever the ghost does next.
static SoundId noise_for(const GhostSounds *kind, EventKind event) {
    switch (event) {
    case EVENT_GHOST_BLOCKED: return kind->block;
    case EVENT_GHOST_EMERGED: return SOUND_GHOST_EMERGE;
    case EVENT_THIEF_SNATCHED: return SOUND_THIEF_SNATCH;
    case EVENT_THIEF_DROPPED: return SOUND_THIEF_DROP;
    case EVENT_MATE_PHASE: return SOUND_MATE_PIPE;
    case EVENT_GHOST_SEEPING: return SOUND_GHOST_SEEP;
    case EVENT_CAPTAIN_PHASE: return SOUND_CAPTAIN_ROAR;
    case EVENT_CAPTAIN_BURROWED: return SOUND_CAPTAIN_BURROW;
    case EVENT_CAPTAIN_SURFACED: return SOUND_CAPTAIN_SURFACE;
    default: return SOUND_GHOST_RISE;
    }
}

void ghost_sounds_event(SoundQueue *queue, const Event *event) {
    const GhostSnapshot *ghost = snapshot_ghost(queue->snapshot, event->id);
    bool killed = event->kind == EVENT_GHOST_KILLED;
    int kind_index = killed ? event->value : ghost ? ghost->kind : GHOST_DECKHAND;
    const GhostSounds *kind = &KINDS[clamp_int(kind_index, 0, GHOST_KIND_COUNT - 1)];
    SoundId cry = cry_for(kind, event->kind);
    if (cry == SOUND_COUNT) {
        sound_queue_cue(queue,
                        (SoundRequest){noise_for(kind, event->kind), &event->at_m, MOUTH_HEIGHT_M});
        // Coming up unbidden, under the player's feet, is an attack and needs its warning.
        if (event->kind == EVENT_CAPTAIN_SURFACED && event->value == 0)
            sound_queue_cue(queue, (SoundRequest){SOUND_RUMBLE});
        return;
    }
    // A mere yelp must not cut short the player's warning.
    bool warning = ghost && (ghost->state == GHOST_WINDING_UP || ghost->state == GHOST_STIRRING ||
                             ghost->state == GHOST_CASTING);
    if (warning && (cry == kind->hurt || cry == kind->notice)) return;
    if (event->kind == EVENT_MATE_THREW && ghost) {
        float range_m = 0.01f * (float)event->value;
        Vec2 landing_m = vec2_add_scaled(event->at_m, yaw_to_direction(ghost->yaw_rad), range_m);
        sound_queue_cue(queue, (SoundRequest){SOUND_BOOKS_LAND, &landing_m, MOUTH_HEIGHT_M,
                                              .delay_s = range_m / BOOKS_SPEED_M_S});
    }
    // The burst has a chime in it, which must stay in tune.
    float semitones = killed ? 0 : own_semitones(kind, event->id);
    sound_queue_cue(queue, (SoundRequest){cry, &event->at_m, MOUTH_HEIGHT_M, .semitones = semitones,
                                          .owner = event->id});
}
