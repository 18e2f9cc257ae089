#include "sound/logic_sounds.h"

#include "base/timer.h"
#include "level/barriers.h"

#define WORKS_HEIGHT_M 1.2f
#define ANSWER_DELAY_S 0.12f // after the noise of whatever was worked

// The last step is the top of the scale, however many there are.
static void gate_stepped(SoundQueue *queue, const Part *gate, int step) {
    static const float SCALE_SEMITONES[MAX_GATE_INPUTS] = {-5, -2, 0, 2, 3, 5, 7, 12};
    int count = max_int(gate_input_count(gate), 1);
    int note = clamp_int(step * MAX_GATE_INPUTS / count, 1, MAX_GATE_INPUTS) - 1;
    sound_queue_cue(queue, (SoundRequest){SOUND_PUZZLE_STEP, .semitones = SCALE_SEMITONES[note],
                                          .delay_s = ANSWER_DELAY_S});
}

// On the near side, or a barrier would be muffled by the wall that it is set in.
static SoundRequest at_works(const SoundQueue *queue, SoundId sound, Vec2 *at_m) {
    Vec2 to_ear = vec2_normalize(vec2_sub(snapshot_player(queue->snapshot)->at_m, *at_m));
    *at_m = vec2_add_scaled(*at_m, to_ear, 0.3f);
    return (SoundRequest){sound, at_m, WORKS_HEIGHT_M};
}

static void cue_works(SoundQueue *queue, SoundId sound, Vec2 at_m, float level_db) {
    SoundRequest request = at_works(queue, sound, &at_m);
    request.level_db = level_db;
    sound_queue_cue(queue, request);
}

static void switched(SoundQueue *queue, const Part *part, const Event *event) {
    bool on = event->kind == EVENT_PART_ON;
    if (part->kind == PART_PLATE)
        sound_queue_cue(queue, (SoundRequest){on ? SOUND_PLATE_DOWN : SOUND_PLATE_UP, &event->at_m,
                                              .semitones = on ? 0 : 4});
    if (part->kind != PART_BARRIER || barrier_build(part) == BUILD_NONE) return;
    cue_works(queue, SOUND_WORKS_LATCH, event->at_m, on ? 0 : -4);
    if (on && barrier_build(part) == BUILD_DOOR) cue_works(queue, SOUND_DOOR_OPEN, event->at_m, 4);
}

static void stopped(SoundQueue *queue, const Part *part, const Event *event) {
    bool open = event->value;
    switch (barrier_build(part)) {
    case BUILD_BARS:
        cue_works(queue, open ? SOUND_BARS_OPEN : SOUND_BARS_SHUT, event->at_m, 0);
        break;
    case BUILD_HEAVY: cue_works(queue, SOUND_WORKS_BOOM, event->at_m, 0); break;
    case BUILD_DOOR:
        if (!open) cue_works(queue, SOUND_DOOR_SLAM, event->at_m, -4);
        break;
    case BUILD_NONE: break;
    }
}

static void part_event(SoundQueue *queue, const Event *event) {
    if (event->id >= queue->level->parts.count) return;
    const Part *part = &queue->level->parts.items[event->id];
    bool is_gate = part->kind == PART_GATE;
    if (event->kind == EVENT_GATE_STEPPED && is_gate) gate_stepped(queue, part, event->value);
    if (event->kind == EVENT_PART_REFUSED && is_gate)
        sound_queue_cue(queue, (SoundRequest){SOUND_PUZZLE_REFUSED, .delay_s = ANSWER_DELAY_S});
    if (event->kind == EVENT_PART_ON || event->kind == EVENT_PART_OFF) switched(queue, part, event);
    if (event->kind == EVENT_PART_MOVED && part->kind == PART_MOVER)
        cue_works(queue, SOUND_WORKS_LATCH, event->at_m, -2);
    if (event->kind == EVENT_PART_STOPPED) stopped(queue, part, event);
}

void logic_sounds_event(SoundQueue *queue, const Event *event) {
    if (event->kind == EVENT_PUZZLE_SOLVED)
        sound_queue_cue(queue, (SoundRequest){SOUND_PUZZLE_SOLVED, .delay_s = 3 * ANSWER_DELAY_S});
    else if (event->kind == EVENT_THING_APPEARED)
        sound_queue_cue(queue, (SoundRequest){SOUND_THING_APPEAR, &event->at_m, WORKS_HEIGHT_M});
    else
        part_event(queue, event);
}

// It ticks twice as fast through the last third.
static void tick_clock(SoundQueue *queue, float share_left) {
    int period_ticks = TICKS_PER_S / (share_left < 0.33f ? 4 : 2), tick = queue->snapshot->tick;
    if (tick % period_ticks == 0)
        sound_queue_cue(queue, (SoundRequest){SOUND_PUZZLE_TICK,
                                              .semitones = tick / period_ticks % 2 ? 0 : -3});
}

void logic_sounds_tick(SoundQueue *queue) {
    for (uint32_t i = 0; i < queue->level->parts.count; i++) {
        const Part *part = &queue->level->parts.items[i];
        PartSnapshot now = queue->snapshot->parts[i];
        if (now.progress <= 0 || now.progress >= 1) continue;
        if (part->kind == PART_GATE ? part->mode == GATE_WITHIN && !now.on
                                    : part->kind == PART_PLATE && part->duration_s > 0)
            tick_clock(queue, now.progress);
        BarrierBuild build = barrier_build(part);
        if (build == BUILD_NONE || build == BUILD_DOOR || (part->kind == PART_MOVER && !now.step))
            continue;
        SoundRequest request =
            at_works(queue, build == BUILD_BARS ? SOUND_WORKS_CHAIN : SOUND_WORKS_ROLL, &now.at_m);
        float speed = 4 * now.progress * (1 - now.progress);
        request.semitones = 4 * speed - 3;
        request.owner = i + 1;
        sound_queue_voice(queue, request, 0.4f + 0.6f * speed);
    }
}
