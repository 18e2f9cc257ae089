#include "view/sound/ghost_sounds.h"

#define MOUTH_HEIGHT_M 1.5f

typedef struct {
    SoundId voice, notice, windup, lunge, hurt, stagger, burst;
    float spread_semitones; // between one ghost of the kind and another
} GhostSounds;

static const GhostSounds KINDS[GHOST_KIND_COUNT] = {
    [GHOST_DECKHAND] = {SOUND_DECKHAND_VOICE, SOUND_DECKHAND_NOTICE, SOUND_DECKHAND_WINDUP,
                        SOUND_DECKHAND_LUNGE, SOUND_DECKHAND_HURT, SOUND_DECKHAND_STAGGER,
                        SOUND_DECKHAND_BURST, 1},
    [GHOST_CAPTAIN] = {SOUND_CAPTAIN_VOICE, SOUND_CAPTAIN_NOTICE, SOUND_CAPTAIN_WINDUP,
                       SOUND_CAPTAIN_LUNGE, SOUND_CAPTAIN_HURT, SOUND_CAPTAIN_STAGGER,
                       SOUND_CAPTAIN_BURST, 0},
};

// Each ghost keeps a pitch of its own, so that two can be told apart.
static float own_semitones(const GhostSounds *kind, uint32_t id) {
    return kind->spread_semitones * ((float)(id * 2 % 5) - 2);
}

// The voice gives way while the ghost cries out, and while it is under the ground.
static float voice_share(const GhostSnapshot *ghost) {
    switch (ghost->state) {
    case GHOST_RISING: return ghost->progress;
    case GHOST_SINKING: return 1 - ghost->progress;
    case GHOST_BURROWED: return 0;
    case GHOST_WANDERING: return 0.7f;
    case GHOST_HUNTING: return 1;
    default: return 0.3f;
    }
}

void ghost_sounds_tick(Stage *stage) {
    for (uint32_t i = 0; i < stage->snapshot->ghost_count; i++) {
        const GhostSnapshot *ghost = &stage->snapshot->ghosts[i];
        const GhostSounds *kind = &KINDS[ghost->kind];
        // Both climb as it weakens, so its health can be read by ear.
        float strain = ghost->in_beam ? 1 - ghost->health : 0;
        Play play = {kind->voice, &ghost->at_m, MOUTH_HEIGHT_M, .owner = ghost->id,
                     .semitones = own_semitones(kind, ghost->id) + 9 * strain};
        stage_voice(stage, play, voice_share(ghost));
        play.sound = SOUND_BEAM_SIZZLE;
        play.semitones = 7 * strain - 2;
        if (ghost->in_beam) stage_voice(stage, play, lerp(0.6f, 1, strain));
    }
}

// A ghost has one mouth, so each of these cuts the last one short. SOUND_COUNT for other events.
static SoundId cry_for(const GhostSounds *kind, EventKind event) {
    switch (event) {
    case EVENT_GHOST_NOTICED: return kind->notice;
    case EVENT_GHOST_WINDUP: return kind->windup;
    case EVENT_GHOST_LUNGED: return kind->lunge;
    case EVENT_GHOST_HURT: return kind->hurt;
    case EVENT_GHOST_STAGGERED: return kind->stagger;
    case EVENT_GHOST_KILLED: return kind->burst;
    default: return SOUND_COUNT;
    }
}

static SoundId stir_for(EventKind event) {
    switch (event) {
    case EVENT_GHOST_SEEPING: return SOUND_GHOST_SEEP;
    case EVENT_CAPTAIN_PHASE: return SOUND_CAPTAIN_ROAR;
    case EVENT_CAPTAIN_BURROWED: return SOUND_CAPTAIN_BURROW;
    case EVENT_CAPTAIN_SURFACED: return SOUND_CAPTAIN_SURFACE;
    default: return SOUND_GHOST_RISE;
    }
}

void ghost_sounds_event(Stage *stage, const Event *event) {
    const GhostSnapshot *ghost = snapshot_ghost(stage->snapshot, event->id);
    bool killed = event->kind == EVENT_GHOST_KILLED;
    int kind_index = killed ? event->value : ghost ? ghost->kind : GHOST_DECKHAND;
    const GhostSounds *kind = &KINDS[clamp_int(kind_index, 0, GHOST_KIND_COUNT - 1)];
    SoundId cry = cry_for(kind, event->kind);
    if (cry == SOUND_COUNT) {
        stage_cue(stage, (Play){stir_for(event->kind), &event->at_m, MOUTH_HEIGHT_M});
        // Coming up unbidden, under the player's feet, is an attack and needs its warning.
        if (event->kind == EVENT_CAPTAIN_SURFACED && event->value == 0)
            stage_cue(stage, (Play){SOUND_RUMBLE});
        return;
    }
    // A wind-up is the player's warning: a mere yelp must not cut it short.
    if (cry == kind->hurt && ghost && ghost->state == GHOST_WINDING_UP) return;
    // The burst has a chime in it, which must stay in tune.
    float semitones = killed ? 0 : own_semitones(kind, event->id);
    stage_cue(stage, (Play){cry, &event->at_m, MOUTH_HEIGHT_M, .semitones = semitones,
                            .owner = event->id});
}
