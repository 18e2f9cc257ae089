#include "sound/ambience.h"

#include "level/weather.h"
#include "sim/lamp_queries.h"

enum { PROBE_TICKS = 15 };
#define GLIDE_PER_TICK 0.04f

static void probe(Ambience *ambience, const SoundQueue *queue) {
    Vec2 ear_m = snapshot_player(queue->snapshot)->at_m;
    ambience->probed = acoustics_surroundings(queue->level, ear_m);
    ambience->sea_in_reach =
        level_has_sea(queue->level) &&
        acoustics_find_sea(queue->level, queue->snapshot->sea_level_m, ear_m,
                           sound_info(SOUND_SURF)->reach_m, &ambience->probed_sea_m);
    ambience->next_probe = timer_started(PROBE_TICKS);
}

void ambience_start(Ambience *ambience, SoundQueue *queue) {
    *ambience = (Ambience){.next_incident = timer_started(5 * TICKS_PER_S)};
    for (uint32_t i = 0; i < queue->level->props.count; i++) {
        const Prop *prop = &queue->level->props.items[i];
        const PropInfo *info = prop_info(prop->model);
        SoundId sound = info && info->sound.name ? sound_named(info->sound.name) : SOUND_COUNT;
        if (sound != SOUND_COUNT && ambience->prop_count < MAX_SOUNDING_PROPS)
            ambience->props[ambience->prop_count++] =
                (SoundingProp){prop->place.at_m, sound, info->sound.semitones, i};
    }
    probe(ambience, queue);
    ambience->heard = ambience->probed;
    ambience->heard_sea_m = ambience->probed_sea_m;
}

static void glide(float *value, float goal) { *value = lerp(*value, goal, GLIDE_PER_TICK); }

static void glide_to_probe(Ambience *ambience) {
    Surroundings *heard = &ambience->heard;
    const Surroundings *goal = &ambience->probed;
    glide(&heard->sky, goal->sky);
    glide(&heard->cave, goal->cave);
    glide(&heard->reverb.level, goal->reverb.level);
    glide(&heard->reverb.decay_s, goal->reverb.decay_s);
    glide(&heard->reverb.brightness, goal->reverb.brightness);
    glide(&heard->reverb.size_m, goal->reverb.size_m);
    glide(&ambience->heard_sea_m.x, ambience->probed_sea_m.x);
    glide(&ambience->heard_sea_m.y, ambience->probed_sea_m.y);
}

static void air_and_sea(const Ambience *ambience, SoundQueue *queue) {
    const Level *level = queue->level;
    float sky = ambience->heard.sky, cave = ambience->heard.cave;
    float outdoors = lerp(level_theme(level)->sound.sheltered_wind, 1, sky);
    sound_queue_voice(queue, (SoundRequest){SOUND_ROOM_TONE}, saturate(1 - sky - cave));
    sound_queue_voice(queue, (SoundRequest){SOUND_CAVE}, cave);
    sound_queue_voice(queue, (SoundRequest){SOUND_WIND, .muffling = 1 - sky},
                      outdoors * (1 - cave));
    if (level->storm)
        sound_queue_voice(queue, (SoundRequest){SOUND_RAIN, .muffling = 0.5f * (1 - sky)},
                          lerp(0.6f, 1, sky) * (1 - cave));
    if (!ambience->sea_in_reach) return;
    float tide = level->tide_m > 0 ? saturate(queue->snapshot->sea_level_m / level->tide_m) : 0;
    SoundRequest surf = {SOUND_SURF, &ambience->heard_sea_m, .level_db = lerp(-6, 0, tide),
                         .muffling = 0.8f * cave};
    sound_queue_voice(queue, surf, 1);
}

static void fixtures(const Ambience *ambience, SoundQueue *queue) {
    for (uint32_t i = 0; i < ambience->prop_count; i++) {
        const SoundingProp *prop = &ambience->props[i];
        if (lamp_is_out(queue->snapshot, prop->index)) continue;
        sound_queue_voice(queue,
                          (SoundRequest){prop->sound, &prop->at_m, 1, .semitones = prop->semitones,
                                         .owner = i + 1},
                          1);
    }
    // An open exit sings, so that it can be found by ear.
    const Snapshot *snapshot = queue->snapshot;
    for (uint32_t i = 0; i < queue->level->things.count; i++) {
        const Thing *thing = &queue->level->things.items[i];
        if (thing->kind == THING_EXIT && snapshot->outcome == OUTCOME_PLAYING)
            sound_queue_voice(queue,
                              (SoundRequest){SOUND_EXIT_HUM, &thing->place.at_m, EYE_HEIGHT_M},
                              snapshot->things[i].progress);
    }
}

// Something small happens somewhere near: a drip, a gull, or the building settling.
static void incident(Ambience *ambience, SoundQueue *queue) {
    Vec2 direction = yaw_to_direction(rng_between(&queue->rng, 0, TAU));
    float way_m = rng_between(&queue->rng, 3, 8), wait = rng_unit(&queue->rng);
    SoundRequest request = {SOUND_CREAK, .height_m = 2.5f, .level_db = -7};
    float wait_s = lerp(9, 24, wait);
    if (ambience->heard.cave > 0.5f) {
        request = (SoundRequest){SOUND_DRIP};
        wait_s = lerp(0.4f, 2.5f, wait);
    } else if (ambience->heard.sky > 0.5f) {
        request = (SoundRequest){SOUND_GULL, .height_m = 12, .level_db = -6};
        way_m *= 3;
        wait_s *= 2;
    }
    Vec2 at_m = vec2_add_scaled(snapshot_player(queue->snapshot)->at_m, direction, way_m);
    request.at_m = &at_m;
    sound_queue_cue(queue, request);
    ambience->next_incident = timer_started(SECONDS_TO_TICKS(wait_s));
}

// The later it follows the flash, the farther off it sounds.
static void thunder(SoundQueue *queue) {
    float far = rng_unit(&queue->rng);
    sound_queue_cue(queue, (SoundRequest){SOUND_THUNDER, .level_db = lerp(-3, -9, far),
                                          .muffling = lerp(0.2f, 0.8f, far),
                                          .delay_s = lerp(0.4f, 1.6f, far)});
}

void ambience_tick(Ambience *ambience, SoundQueue *queue) {
    if (timer_tick(&ambience->next_probe)) probe(ambience, queue);
    glide_to_probe(ambience);
    air_and_sea(ambience, queue);
    fixtures(ambience, queue);
    if (timer_tick(&ambience->next_incident)) incident(ambience, queue);
    // The tick stands still once the run has ended, and might do so on a strike.
    bool playing = queue->snapshot->outcome == OUTCOME_PLAYING;
    if (playing && weather_lightning(queue->level, queue->snapshot->tick)) thunder(queue);
}
