#include "sound/hunt_sounds.h"

#include "level/machines.h"
#include "level/spans.h"

Footstep span_footstep(const Level *level, Vec2 at_m) {
    for (uint32_t i = 0; i < level->parts.count; i++) {
        if (!level->parts.items[i].spans) continue;
        Span span = level_span(level, &level->parts.items[i]);
        if (span.kind == SPAN_SANDBAR && span_outside_m(&span, at_m) < 0.5f) return FOOTSTEP_SAND;
    }
    return FOOTSTEP_WOOD;
}

static void span_switched(SoundQueue *queue, const Event *event) {
    const Part *part = &queue->level->parts.items[event->id];
    if (part_is_machine(part, MACHINE_HOIST))
        sound_queue_cue(queue, (SoundRequest){SOUND_CHEST_OPENED, &event->at_m, .semitones = -2});
    if (!part->spans || part->mode == BARRIER_SPECTRAL) return;
    bool lost = event->kind == EVENT_PART_OFF;
    bool of_sand = level_span(queue->level, part).kind == SPAN_SANDBAR;
    sound_queue_cue(
        queue, (SoundRequest){lost || of_sand ? SOUND_WAY_CUT : SOUND_RAFT_MOORED, &event->at_m});
}

// Only a beacon that is as great as a lighthouse has a horn.
static void seaside_part_changed(SoundQueue *queue, const Event *event) {
    const Part *part = &queue->level->parts.items[event->id];
    bool begins = event->kind == EVENT_PART_ON;
    SoundRequest request = {begins ? SOUND_SURGE : SOUND_WAY_CUT, &event->at_m};
    if (part->kind == PART_BEACON && part->when)
        request.sound = !begins                  ? SOUND_LAMP_CHIME
                        : part->place.scale >= 1 ? SOUND_BEACON_LIT
                                                 : SOUND_WORKS_LATCH;
    else if (part->kind != PART_SURGE)
        return;
    sound_queue_cue(queue, request);
}

static void part_moved(SoundQueue *queue, const Event *event) {
    const Part *part = &queue->level->parts.items[event->id];
    if (part_is_machine(part, MACHINE_FLOOD))
        sound_queue_cue(queue, (SoundRequest){SOUND_WAY_CUT, &part->to_m, .semitones = -3});
    if (part->kind == PART_DIG)
        sound_queue_cue(queue, (SoundRequest){SOUND_DIG_THROW, &event->at_m, .semitones = -3});
}

void hunt_sounds_tick(SoundQueue *queue) {
    for (uint32_t i = 0; i < queue->level->parts.count; i++) {
        const Part *part = &queue->level->parts.items[i];
        const PartSnapshot *now = &queue->snapshot->parts[i];
        if (part->kind != PART_MACHINE || part->mode == MACHINE_SHOT || !now->step) continue;
        if (part->mode == MACHINE_FLOOD)
            sound_queue_voice(queue, (SoundRequest){SOUND_TORRENT, &part->to_m, .owner = i + 1},
                              smoothstep(1, 0.75f, now->progress));
        else
            sound_queue_voice(
                queue,
                (SoundRequest){SOUND_WORKS_CHAIN, &now->at_m, .semitones = -5, .owner = i + 1}, 1);
    }
}

void hunt_sounds_event(SoundQueue *queue, const Event *event) {
    if ((event->kind == EVENT_PART_ON || event->kind == EVENT_PART_STOPPED) &&
        event->id < queue->level->parts.count)
        seaside_part_changed(queue, event);
    SoundRequest request = {.at_m = &event->at_m};
    switch (event->kind) {
    case EVENT_CHEST_STRUCK: request.sound = SOUND_CHEST_STRUCK; break;
    case EVENT_CHEST_TUGGED:
        request.sound = SOUND_CHEST_TUG;
        request.semitones = 2 * (float)event->value;
        break;
    case EVENT_CHEST_HEAVED: request.sound = SOUND_CHEST_HEAVED; break;
    case EVENT_CHEST_UNLATCHED: request.sound = SOUND_CHEST_LATCH; break;
    case EVENT_CHEST_OPENED: request.sound = SOUND_CHEST_OPENED; break;
    case EVENT_WAY_FLOODING: request.sound = SOUND_WAY_FLOODING; break;
    case EVENT_PART_MOVED:
        if (event->id < queue->level->parts.count) part_moved(queue, event);
        return;
    case EVENT_PART_ON:
    case EVENT_PART_OFF:
        if (event->id < queue->level->parts.count) span_switched(queue, event);
        return;
    default: return;
    }
    sound_queue_cue(queue, request);
}
