#include "sound/fight_sounds.h"

#include "sim/fight/hazard_queries.h"

#define HEIGHT_M 1.0f
#define FIRST_HAZARD_OWNER 0x7F000000u // above any ghost's id

static void cue(SoundQueue *queue, SoundId sound, const Event *event) {
    sound_queue_cue(queue, (SoundRequest){sound, &event->at_m, HEIGHT_M});
}

static void hazard_began(SoundQueue *queue, const Event *event) {
    switch (event->value) {
    case HAZARD_ROLLING: cue(queue, SOUND_WALLOP, event); break;
    case HAZARD_FALLING: cue(queue, SOUND_CHAIN_GIVES, event); break;
    case HAZARD_THROWN: cue(queue, SOUND_PROP_LIFTED, event); break;
    case HAZARD_KEG: cue(queue, SOUND_KEG_LOBBED, event); break;
    case HAZARD_TOPPLING:
        cue(queue, event->player ? SOUND_WALLOP : SOUND_STACK_ROCKS, event);
        break;
    case HAZARD_MOONLIGHT: cue(queue, SOUND_MOONLIGHT, event); break;
    default: break; // a bell has its own note
    }
}

static SoundId burst_sound(const Level *level, const Event *event) {
    if (event->value == HAZARD_TOPPLING) return SOUND_STACK_FALLS;
    if (event->value == HAZARD_FALLING) return SOUND_SMASH_GLASS;
    return !event->id || prop_is_powder(&level->props.items[event->id - 1]) ? SOUND_POWDER
                                                                            : SOUND_SMASH_WOOD;
}

// It climbs the same scale as a chain of finds.
static void feat(SoundQueue *queue, const Event *event) {
    static const float SEMITONES[FEAT_COUNT] = {
        [FEAT_SLAM] = 3, [FEAT_TRAP] = 5, [FEAT_MIRROR] = 7, [FEAT_SEVERAL] = 12};
    sound_queue_cue(queue, (SoundRequest){SOUND_FEAT, .semitones = SEMITONES[event->id],
                                          .level_db = event->id == FEAT_COUNTER ? -6 : 0,
                                          .delay_s = event->id == FEAT_SEVERAL ? 0.35f : 0.18f});
}

void fight_sounds_event(SoundQueue *queue, const Event *event) {
    switch (event->kind) {
    case EVENT_GHOST_HOOKED: cue(queue, SOUND_LINE_HOOK, event); break;
    case EVENT_GHOST_UNHOOKED: cue(queue, SOUND_LINE_PART, event); break;
    case EVENT_LINE_TAUT: cue(queue, SOUND_LINE_TAUT, event); break;
    case EVENT_GHOST_SLAMMED: cue(queue, SOUND_SLAM_SWING, event); break;
    case EVENT_GHOST_KILLED:
        if (event->how == KILLED_BY_SLAM) cue(queue, SOUND_SLAM, event);
        break;
    case EVENT_GHOST_STRUCK: cue(queue, SOUND_WALLOP, event); break;
    case EVENT_GHOST_TRIPPED:
        sound_queue_cue(queue, (SoundRequest){SOUND_WALLOP, &event->at_m, .semitones = -5});
        cue(queue, SOUND_DIG_THROW, event);
        break;
    case EVENT_HAZARD_BEGAN: hazard_began(queue, event); break;
    case EVENT_HAZARD_BURST: cue(queue, burst_sound(queue->level, event), event); break;
    case EVENT_FUSE_LIT:
        sound_queue_cue(queue, (SoundRequest){SOUND_LINE_HOOK, &event->at_m, .semitones = 5});
        break;
    case EVENT_PHASE_WON:
        sound_queue_cue(queue, (SoundRequest){SOUND_FEAT, .semitones = 12, .delay_s = 0.3f});
        break;
    case EVENT_BOSS_FELL:
        cue(queue, SOUND_SLAM, event);
        sound_queue_cue(queue, (SoundRequest){SOUND_BOSS_FALLS, .delay_s = 0.9f});
        break;
    case EVENT_SKILL_SCORED: feat(queue, event); break;
    default: break;
    }
}

void fight_sounds_tick(SoundQueue *queue) {
    const Snapshot *now = queue->snapshot;
    const PlayerSnapshot *player = snapshot_player(now);
    const GhostSnapshot *hooked = snapshot_ghost(now, (uint32_t)player->hooked);
    // An octave from slack to taut, so the moment can be found by ear.
    if (hooked && hooked->state == GHOST_HOOKED)
        sound_queue_voice(queue,
                          (SoundRequest){SOUND_LINE_STRAIN, .semitones = 12 * player->tension - 5},
                          lerp(0.5f, 1, player->tension));
    for (uint32_t i = 0; i < now->hazard_count; i++) {
        const HazardSnapshot *hazard = &now->hazards[i];
        SoundRequest request = {SOUND_ROLLING, &hazard->at_m, HEIGHT_M,
                                .owner = FIRST_HAZARD_OWNER + i};
        if (hazard->kind == HAZARD_ROLLING) sound_queue_voice(queue, request, 1);
        if (hazard->kind != HAZARD_KEG || hazard->phase != HAZARD_RESTING || hazard->lit) continue;
        request.sound = SOUND_FUSE;
        request.semitones = 7 * hazard->progress;
        sound_queue_voice(queue, request, 1);
    }
}
