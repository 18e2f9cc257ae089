#include "sound/light_sounds.h"

#include "sim/lamp_queries.h"

static void at_part(SoundQueue *queue, SoundId sound, uint32_t index, float semitones) {
    sound_queue_cue(queue, (SoundRequest){sound, &queue->level->parts.items[index].place.at_m,
                                          OPTIC_HEIGHT_M, .semitones = semitones});
}

// A room's lamps climb the scale of D minor, and the last is always the octave.
static void lamp_lit(SoundQueue *queue, const Event *event) {
    static const float SEMITONES[] = {12, 10, 7, 5, 3, 0, -2, -5};
    const Level *level = queue->level;
    RoomLamps lamps =
        room_lamps(level, queue->snapshot, lamp_room(level, &level->props.items[event->id]));
    sound_queue_cue(queue, (SoundRequest){SOUND_LAMP_CATCH, &event->at_m, EYE_HEIGHT_M});
    sound_queue_cue(
        queue, (SoundRequest){SOUND_LAMP_CHIME, &event->at_m, EYE_HEIGHT_M, .delay_s = 0.04f,
                              .semitones =
                                  SEMITONES[min_int(lamps.waiting, COUNT_OF(SEMITONES) - 1)] - 5});
}

// Each mirror along a beam rings a step higher.
static void mirror_lit(SoundQueue *queue, uint32_t index) {
    static const float SEMITONES[] = {-7, -5, -2, 0, 5, 7};
    int bounces = 0;
    for (uint32_t i = queue->snapshot->beam_count; i-- > 0;)
        if (queue->snapshot->beams[i].part == (int32_t)index + 1)
            bounces = queue->snapshot->beams[i].bounces;
    at_part(queue, SOUND_MIRROR_RING, index, SEMITONES[min_int(bounces, COUNT_OF(SEMITONES) - 1)]);
}

static void part_changed(SoundQueue *queue, uint32_t index, bool on) {
    const Part *part = &queue->level->parts.items[index];
    if (part->kind == PART_MIRROR && on) mirror_lit(queue, index);
    if (part->kind == PART_SENSOR)
        at_part(queue, on ? SOUND_SENSOR_ON : SOUND_SENSOR_OFF, index, 0);
    if (part->kind == PART_BEAM && part->when)
        at_part(queue, on ? SOUND_LAMP_CATCH : SOUND_LAMP_SNUFF, index, -3);
    // Planks that are open are solid.
    if (part_is_spectral(part))
        at_part(queue, on == part->spans ? SOUND_SPECTRAL_FORM : SOUND_SPECTRAL_MELT, index, 0);
}

static void answer(SoundQueue *queue, const Event *event) {
    switch (event->kind) {
    case EVENT_LAMP_LIT: lamp_lit(queue, event); break;
    case EVENT_LAMP_SNUFFED:
        sound_queue_cue(queue, (SoundRequest){SOUND_LAMP_SNUFF, &event->at_m, EYE_HEIGHT_M});
        break;
    case EVENT_ROOM_LIT:
        sound_queue_cue(queue, (SoundRequest){SOUND_ROOM_LIT, .delay_s = 0.35f});
        break;
    case EVENT_REVEALED: at_part(queue, SOUND_LAMP_CHIME, event->id, 7); break;
    case EVENT_MIRROR_TURNED: at_part(queue, SOUND_MIRROR_TURN, event->id, 0); break;
    case EVENT_PART_ON:
    case EVENT_PART_OFF: part_changed(queue, event->id, event->kind == EVENT_PART_ON); break;
    case EVENT_PART_REFUSED:
        if (queue->level->parts.items[event->id].kind == PART_SENSOR)
            at_part(queue, SOUND_SENSOR_OFF, event->id, 0);
        break;
    default: break;
    }
}

static void charge(SoundQueue *queue, Vec2 at_m, float charged, uint32_t owner) {
    sound_queue_voice(queue,
                      (SoundRequest){SOUND_LAMP_KINDLE, &at_m, EYE_HEIGHT_M,
                                     .semitones = lerp(-5, 7, charged), .owner = owner},
                      smoothstep(0, 0.6f, charged));
}

// It sings from the nearest point of the nearest leg.
static void sing(SoundQueue *queue) {
    const Snapshot *now = queue->snapshot;
    Vec2 ear_m = snapshot_player(now)->at_m, nearest_m = {FLT_MAX, 0};
    for (uint32_t i = 0; i < now->beam_count; i++) {
        Segment leg_m = {vec3_to_map(now->beams[i].from_m), vec3_to_map(now->beams[i].to_m)};
        Vec2 at_m = segment_nearest(leg_m, ear_m);
        if (i == 0 || vec2_distance(at_m, ear_m) < vec2_distance(nearest_m, ear_m))
            nearest_m = at_m;
    }
    if (now->beam_count)
        sound_queue_voice(queue, (SoundRequest){SOUND_BEAM_SING, &nearest_m, OPTIC_HEIGHT_M}, 1);
}

// Its ticks come closer together as its time runs out.
static void warn_of_end(SoundQueue *queue, uint32_t index, float was, float is) {
    static const float WARNINGS[] = {0.01f, 0.3f, 0.55f, 0.75f, 0.9f};
    for (size_t i = 0; i < COUNT_OF(WARNINGS); i++)
        if (was < WARNINGS[i] && is >= WARNINGS[i])
            at_part(queue, SOUND_SPECTRAL_WARN, index, (float)i);
}

static float followed(const Part *part, const PartSnapshot *now) {
    return part_is_spectral(part) ? spectral_warning(now) : now->progress;
}

static void follow_parts(LightSounds *sounds, SoundQueue *queue) {
    for (uint32_t i = 0; i < queue->snapshot->part_count; i++) {
        const Part *part = &queue->level->parts.items[i];
        const PartSnapshot *now = &queue->snapshot->parts[i];
        float was = sounds->shown[i], is = sounds->shown[i] = followed(part, now);
        if (part->kind == PART_INK && was < 0.2f && is >= 0.2f)
            at_part(queue, SOUND_INK_SHOW, i, 0);
        if (part->kind == PART_SENSOR && !now->on && is > 0)
            charge(queue, part->place.at_m, is, i + 2);
        if (part_is_spectral(part) && is - was < 0.5f) warn_of_end(queue, i, was, is);
    }
}

static void find_warmth(LightSounds *sounds, const SoundQueue *queue) {
    sounds->room = level_cell_at(queue->level, snapshot_player(queue->snapshot)->at_m)->room;
    RoomLamps lamps = room_lamps(queue->level, queue->snapshot, sounds->room);
    sounds->warm = lamps.total > 0 && lamps.waiting == 0;
}

void light_sounds_start(LightSounds *sounds, const SoundQueue *queue) {
    for (uint32_t i = 0; i < queue->snapshot->part_count; i++)
        sounds->shown[i] = followed(&queue->level->parts.items[i], &queue->snapshot->parts[i]);
    find_warmth(sounds, queue);
}

void light_sounds_tick(LightSounds *sounds, SoundQueue *queue, const Events *events) {
    const PlayerSnapshot *player = snapshot_player(queue->snapshot);
    for (uint32_t i = 0; i < events->count; i++) answer(queue, &events->items[i]);
    if (lamps_changed(events) || level_cell_at(queue->level, player->at_m)->room != sounds->room)
        find_warmth(sounds, queue);
    if (queue->snapshot->outcome != OUTCOME_PLAYING) return;
    if (player->kindling)
        charge(queue, vec3_to_map(lamp_at_m(&queue->level->props.items[player->kindling - 1])),
               player->kindled, 1);
    follow_parts(sounds, queue);
    sing(queue);
}
