#include "view/sound/ambience.h"

#include <string.h>

#include "view/weather.h"

enum { SURVEY_TICKS = 15 };
#define GLIDE_PER_TICK 0.04f

static const struct {
    const char *model;
    SoundId sound;
    float semitones;
} PROP_SOUNDS[] = {
    {"grandfather_clock", SOUND_CLOCK, 0},
    {"wall_clock", SOUND_CLOCK, 7},
    {"fireplace", SOUND_FIRE, -2},
    {"campfire", SOUND_FIRE, 0},
};

static void survey(Ambience *ambience, const Stage *stage) {
    Vec2 ear_m = stage->snapshot->player.at_m;
    ambience->surveyed = acoustics_surroundings(stage->level, ear_m);
    ambience->sea_in_reach =
        stage->level->theme == THEME_BEACH &&
        acoustics_find_sea(stage->level, stage->snapshot->sea_level_m, ear_m,
                           SOUNDS[SOUND_SURF].reach_m, &ambience->surveyed_sea_m);
    ambience->next_survey = timer_started(SURVEY_TICKS);
}

void ambience_start(Ambience *ambience, Stage *stage) {
    *ambience = (Ambience){.next_incident = timer_started(5 * TICKS_PER_S)};
    for (uint32_t i = 0; i < stage->level->props.count; i++) {
        const Prop *prop = &stage->level->props.items[i];
        for (size_t k = 0; k < COUNT_OF(PROP_SOUNDS); k++)
            if (ambience->prop_count < MAX_SOUNDING_PROPS &&
                strcmp(prop->model, PROP_SOUNDS[k].model) == 0)
                ambience->props[ambience->prop_count++] = (SoundingProp){
                    prop->place.at_m, PROP_SOUNDS[k].sound, PROP_SOUNDS[k].semitones};
    }
    survey(ambience, stage);
    ambience->heard = ambience->surveyed;
    ambience->heard_sea_m = ambience->surveyed_sea_m;
}

static void glide(float *value, float goal) { *value = lerp(*value, goal, GLIDE_PER_TICK); }

static void glide_to_survey(Ambience *ambience) {
    Surroundings *heard = &ambience->heard;
    const Surroundings *goal = &ambience->surveyed;
    glide(&heard->sky, goal->sky);
    glide(&heard->cave, goal->cave);
    glide(&heard->reverb.level, goal->reverb.level);
    glide(&heard->reverb.decay_s, goal->reverb.decay_s);
    glide(&heard->reverb.brightness, goal->reverb.brightness);
    glide(&heard->reverb.size_m, goal->reverb.size_m);
    glide(&ambience->heard_sea_m.x, ambience->surveyed_sea_m.x);
    glide(&ambience->heard_sea_m.y, ambience->surveyed_sea_m.y);
}

static void air_and_sea(const Ambience *ambience, Stage *stage) {
    const Level *level = stage->level;
    float sky = ambience->heard.sky, cave = ambience->heard.cave;
    float outdoors = level->theme == THEME_BEACH ? 0.3f + 0.7f * sky : sky;
    stage_voice(stage, (Play){SOUND_ROOM_TONE}, saturate(1 - sky - cave));
    stage_voice(stage, (Play){SOUND_CAVE}, cave);
    stage_voice(stage, (Play){SOUND_WIND, .muffling = 1 - sky}, outdoors * (1 - cave));
    if (level->storm)
        stage_voice(stage, (Play){SOUND_RAIN, .muffling = 0.5f * (1 - sky)},
                    lerp(0.6f, 1, sky) * (1 - cave));
    if (!ambience->sea_in_reach) return;
    float tide = level->tide_m > 0 ? saturate(stage->snapshot->sea_level_m / level->tide_m) : 0;
    Play surf = {SOUND_SURF, &ambience->heard_sea_m, .level_db = lerp(-6, 0, tide),
                 .muffling = 0.8f * cave};
    stage_voice(stage, surf, 1);
}

static void fixtures(const Ambience *ambience, Stage *stage) {
    for (uint32_t i = 0; i < ambience->prop_count; i++) {
        const SoundingProp *prop = &ambience->props[i];
        stage_voice(
            stage,
            (Play){prop->sound, &prop->at_m, 1, .semitones = prop->semitones, .owner = i + 1}, 1);
    }
    // An open exit sings, so that it can be found by ear.
    const Snapshot *snapshot = stage->snapshot;
    for (uint32_t i = 0; i < stage->level->things.count; i++) {
        const Thing *thing = &stage->level->things.items[i];
        if (thing->kind == THING_EXIT && snapshot->outcome == OUTCOME_PLAYING)
            stage_voice(stage, (Play){SOUND_EXIT_HUM, &thing->place.at_m, EYE_HEIGHT_M},
                        snapshot->things[i].progress);
    }
}

// Something small happens somewhere near: a drip, a gull, or the building settling.
static void incident(Ambience *ambience, Stage *stage) {
    Vec2 direction = yaw_to_direction(rng_between(&stage->rng, 0, TAU));
    float way_m = rng_between(&stage->rng, 3, 8), wait = rng_unit(&stage->rng);
    Play play = {SOUND_CREAK, .height_m = 2.5f, .level_db = -7};
    float wait_s = lerp(9, 24, wait);
    if (ambience->heard.cave > 0.5f) {
        play = (Play){SOUND_DRIP};
        wait_s = lerp(0.4f, 2.5f, wait);
    } else if (ambience->heard.sky > 0.5f) {
        play = (Play){SOUND_GULL, .height_m = 12, .level_db = -6};
        way_m *= 3;
        wait_s *= 2;
    }
    Vec2 at_m = vec2_add_scaled(stage->snapshot->player.at_m, direction, way_m);
    play.at_m = &at_m;
    stage_cue(stage, play);
    ambience->next_incident = timer_started(SECONDS_TO_TICKS(wait_s));
}

// The later it follows the flash, the farther off it sounds.
static void thunder(Stage *stage) {
    float far = rng_unit(&stage->rng);
    stage_cue(stage, (Play){SOUND_THUNDER, .level_db = lerp(-3, -9, far),
                            .muffling = lerp(0.2f, 0.8f, far), .delay_s = lerp(0.4f, 1.6f, far)});
}

void ambience_tick(Ambience *ambience, Stage *stage) {
    if (timer_tick(&ambience->next_survey)) survey(ambience, stage);
    glide_to_survey(ambience);
    air_and_sea(ambience, stage);
    fixtures(ambience, stage);
    if (timer_tick(&ambience->next_incident)) incident(ambience, stage);
    // The tick stands still once the run has ended, and might do so on a strike.
    bool playing = stage->snapshot->outcome == OUTCOME_PLAYING;
    if (playing && weather_lightning(stage->level, stage->snapshot->tick)) thunder(stage);
}
