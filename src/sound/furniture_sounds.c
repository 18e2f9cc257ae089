#include "sound/furniture_sounds.h"

#include "base/timer.h"

#define HAND_HEIGHT_M 0.9f
enum { RUMMAGE_TICKS = 13 };

static SoundId voice_of(UseSound sound) { return SOUND_FIRST_OF_FURNITURE + sound - 1; }

static void used(SoundQueue *queue, const Event *event) {
    const UseInfo *info = prop_use_info(&queue->level->props.items[event->id]);
    // What is searched varies a little from piece to piece; what rings must stay in tune.
    float stray = info->kind == USE_SEARCH ? rng_between(&queue->rng, -0.8f, 0.8f) : 0;
    if (info->sound)
        sound_queue_cue(queue, (SoundRequest){voice_of(info->sound), &event->at_m, HAND_HEIGHT_M,
                                              .semitones = info->semitones + stray});
    if (event->kind != EVENT_USED) return;
    SoundRequest after = {SOUND_COUNT, &event->at_m, HAND_HEIGHT_M};
    switch ((Yield)event->value) {
    case YIELD_THING: after.sound = SOUND_STASH_FOUND; break;
    case YIELD_FRIGHT: after.sound = SOUND_FRIGHT; break;
    case YIELD_COINS: after.sound = voice_of(USE_SOUND_COINS); break;
    case YIELD_JOKE: after = (SoundRequest){SOUND_JOKE, .delay_s = 0.55f}; break;
    default: return;
    }
    sound_queue_cue(queue, after);
}

void furniture_sounds_event(SoundQueue *queue, const Event *event) {
    SoundRequest request = {SOUND_GROWL, &event->at_m, HAND_HEIGHT_M};
    if (event->kind == EVENT_USED || event->kind == EVENT_PROP_STIRRED) {
        used(queue, event);
    } else if (event->kind == EVENT_USE_BEGAN) {
        if (!event->value) request.sound = SOUND_RUMMAGE;
        sound_queue_cue(queue, request);
    } else if (event->kind == EVENT_PART_REFUSED) {
        PartKind kind = queue->level->parts.items[event->id].kind;
        request.sound = SOUND_DOOR_LOCKED;
        request.semitones = 3;
        if (kind == PART_SWITCH || kind == PART_SOCKET) sound_queue_cue(queue, request);
    } else {
        bool seated = queue->snapshot->parts[event->id].step;
        request.sound = event->kind == EVENT_LOAD_LIFTED ? SOUND_LOAD_LIFT
                        : seated                         ? SOUND_LOAD_SEAT
                                                         : SOUND_LOAD_DROP;
        request.delay_s = event->kind == EVENT_LOAD_LIFTED ? 0 : 0.15f; // until it lands
        sound_queue_cue(queue, request);
    }
}

void furniture_sounds_tick(SoundQueue *queue) {
    const Snapshot *now = queue->snapshot;
    const Prop *props = queue->level->props.items;
    for (uint32_t i = 0; i < now->prop_count; i++)
        if (now->props[i] & PROP_TELL && tell_age_ticks(now->tick, i) == 0)
            sound_queue_cue(queue, (SoundRequest){SOUND_TELL, &props[i].place.at_m, HAND_HEIGHT_M});
    // It comes in short takes, so that it stops when the search does, and climbs toward the end.
    const PlayerSnapshot *player = snapshot_player(now);
    if (player->act.kind == ACT_PROP && player->act_progress > 0.15f &&
        now->tick % RUMMAGE_TICKS == 0 && props[player->act.index].use == USE_SEARCH)
        sound_queue_cue(queue, (SoundRequest){SOUND_RUMMAGE, &props[player->act.index].place.at_m,
                                              HAND_HEIGHT_M, .level_db = 3 * player->act_progress,
                                              .semitones = 5 * player->act_progress});
}
