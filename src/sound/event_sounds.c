#include "sound/event_sounds.h"

#include "level/staging.h"
#include "sound/fight_sounds.h"
#include "sound/furniture_sounds.h"
#include "sound/ghost_sounds.h"
#include "sound/hunt_sounds.h"
#include "sound/logic_sounds.h"

#define WADING_DEPTH_M 0.03f
#define HANDLE_HEIGHT_M 1.1f
#define SCRIPT_FARTHEST_M 14.0f

static void own(SoundQueue *queue, SoundId sound) { sound_queue_cue(queue, (SoundRequest){sound}); }

static void at_event(SoundQueue *queue, SoundId sound, const Event *event) {
    sound_queue_cue(queue, (SoundRequest){sound, &event->at_m, HANDLE_HEIGHT_M});
}

static bool under_water(const SoundQueue *queue, Vec2 at_m) {
    return level_has_sea(queue->level) &&
           level_footing_m(queue->level, at_m, queue->snapshot->sea_level_m) <
               queue->snapshot->sea_level_m - WADING_DEPTH_M;
}

static Footstep ground_at(const SoundQueue *queue, Vec2 at_m) {
    const Cell *cell = level_cell_at(queue->level, at_m);
    if (cell->spanned) return span_footstep(queue->level, at_m);
    return cell->kind == CELL_SAND ? FOOTSTEP_SAND
                                   : surface_info(queue->level, cell->surface).footstep;
}

static void step(SoundQueue *queue, bool sprinting) {
    static const SoundId STEPS[FOOTSTEP_COUNT] = {[FOOTSTEP_WOOD] = SOUND_STEP_WOOD,
                                                  [FOOTSTEP_CARPET] = SOUND_STEP_CARPET,
                                                  [FOOTSTEP_STONE] = SOUND_STEP_STONE,
                                                  [FOOTSTEP_SAND] = SOUND_STEP_SAND};
    Vec2 at_m = snapshot_player(queue->snapshot)->at_m;
    SoundId sound = under_water(queue, at_m) ? SOUND_STEP_WATER : STEPS[ground_at(queue, at_m)];
    float level_db = rng_between(&queue->rng, -2, 0) + (sprinting ? 3.0f : 0.0f);
    // They are never louder than bare feet, for which the mix was made.
    level_db -= 25 * max_float(1 - player_fitted(snapshot_player(queue->snapshot), STAT_NOISE), 0);
    sound_queue_cue(queue,
                    (SoundRequest){sound, .level_db = level_db, .semitones = sprinting ? 1 : 0});
}

// Both worlds' music is in D minor, and so is the scale that a chain of finds climbs.
static void item_collected(SoundQueue *queue, const Thing *thing) {
    static const float CHAIN_SEMITONES[] = {0, 3, 5, 7, 10, 12};
    if (thing->kind == THING_TREASURE) {
        own(queue, SOUND_TREASURE);
        return;
    }
    int link = clamp_int(queue->snapshot->score.chain, 1, COUNT_OF(CHAIN_SEMITONES)) - 1;
    SoundId sound = SOUND_PICKUP_PLAIN + clamp_int(thing->tier, 1, TIER_COUNT) - 1;
    sound_queue_cue(queue, (SoundRequest){sound, .semitones = CHAIN_SEMITONES[link]});
}

static void door_opened(SoundQueue *queue, const Event *event) {
    bool unlocked = event->value != 0;
    if (unlocked) at_event(queue, SOUND_DOOR_UNLOCK, event);
    sound_queue_cue(queue,
                    (SoundRequest){SOUND_DOOR_OPEN, &event->at_m, HANDLE_HEIGHT_M,
                                   .semitones = level_theme(queue->level)->sound.door_semitones,
                                   .delay_s = unlocked ? 0.15f : 0});
}

static void apparition(SoundQueue *queue, const LevelEvent *event) {
    SoundRequest request = {SOUND_APPARITION, &event->at_m, EYE_HEIGHT_M};
    if (event->flight.mode != APPARITION_PEEK) sound_queue_cue(queue, request);
    if (event->flight.mode == APPARITION_GLIDE) return;
    bool peeks = event->flight.mode == APPARITION_PEEK;
    for (int copy = 0; copy < event->flight.copies; copy++)
        sound_queue_cue(queue, (SoundRequest){peeks ? SOUND_EEK : SOUND_BOO, &event->flight.to_m,
                                              EYE_HEIGHT_M, .semitones = 2 * (float)copy,
                                              .delay_s = flight_lag_s(event, copy) +
                                                         event->duration_s *
                                                             (peeks ? PEEK_STARTS : BOO_RUSHES)});
}

static void landings(SoundQueue *queue, const LevelEvent *event) {
    for (int copy = 0; copy < event->flight.copies; copy++)
        sound_queue_cue(queue,
                        (SoundRequest){SOUND_THUD, &event->flight.to_m, .level_db = copy ? -7 : 0,
                                       .delay_s = flight_lag_s(event, copy) + event->duration_s});
}

static void script(SoundQueue *queue, const LevelEvent *event) {
    SoundId usual = SOUND_COUNT;
    switch ((ScriptAction)event->action) {
    case SCRIPT_LIGHTS_OUT: usual = SOUND_LIGHTS_OUT; break;
    case SCRIPT_LIGHTS_ON: usual = SOUND_LIGHTS_ON; break;
    case SCRIPT_LIGHTS_FLICKER: usual = SOUND_LIGHTS_FLICKER; break;
    case SCRIPT_BOOKS_FLY: usual = SOUND_BOOKS_FLY; break;
    case SCRIPT_LIGHTNING: usual = SOUND_THUNDER; break;
    case SCRIPT_SHAKE: usual = SOUND_RUMBLE; break;
    case SCRIPT_STIR: usual = SOUND_STIR; break;
    case SCRIPT_APPARITION: apparition(queue, event); break;
    case SCRIPT_THROW:
        usual = SOUND_HURL;
        landings(queue, event);
        break;
    default: break; // doors and ghosts have events of their own
    }
    // A timer may go off with the player anywhere. It is meant to be heard, so it comes nearer.
    Vec2 ear_m = snapshot_player(queue->snapshot)->at_m;
    float distance_m = vec2_distance(ear_m, event->at_m);
    Vec2 at_m = distance_m > SCRIPT_FARTHEST_M
                    ? vec2_lerp(ear_m, event->at_m, SCRIPT_FARTHEST_M / distance_m)
                    : event->at_m;
    SoundRequest request = {usual, &at_m, EYE_HEIGHT_M};
    if (usual != SOUND_COUNT) sound_queue_cue(queue, request);
    if (!event->sound[0]) return;
    request.sound = sound_named(event->sound);
    if (request.sound == usual && usual != SOUND_COUNT) return;
    if (request.sound == SOUND_COUNT) {
        request.sound = SOUND_KNOCK; // loud, far-reaching and nearly in tune
        request.own_sound = event->sound;
    }
    sound_queue_cue(queue, request);
}

// Each stroke sounds deeper than the last, and its sand lands where the heap grows.
static void dig_bite(SoundQueue *queue, const Event *event) {
    float depth = (float)clamp_int(event->value, 1, HOLE_FULL_STROKES) - 1;
    sound_queue_cue(queue,
                    (SoundRequest){SOUND_DIG_BITE, &event->at_m, .semitones = 1 - 1.5f * depth});
    Vec2 right = vec2_right(yaw_to_direction(snapshot_player(queue->snapshot)->yaw_rad));
    Vec2 heap_m = vec2_add_scaled(event->at_m, right, 1.5f * HOLE_RADIUS_M);
    bool wet = under_water(queue, heap_m);
    sound_queue_cue(queue, (SoundRequest){wet ? SOUND_STEP_WATER : SOUND_DIG_THROW, &heap_m,
                                          .level_db = wet ? 6 : depth - 1, .delay_s = 0.12f});
}

static void dig_refused(SoundQueue *queue, const Event *event) {
    const Cell *cell = level_cell_at(queue->level, event->at_m);
    if (cell->kind == CELL_WATER)
        sound_queue_cue(queue, (SoundRequest){SOUND_STEP_WATER, .level_db = 6, .semitones = -2});
    else // planks deaden the ring; they must not thud, which would promise a find
        sound_queue_cue(queue, (SoundRequest){SOUND_DIG_CLANK, &event->at_m,
                                              .semitones = cell->kind == CELL_DECK ? -5 : 0,
                                              .muffling = cell->kind == CELL_DECK ? 0.5f : 0});
}

static void junk_found(SoundQueue *queue, const Event *event) {
    SoundId sound = SOUND_JUNK_CRAB + clamp_int(event->value, 0, JUNK_COUNT - 1);
    sound_queue_cue(queue, (SoundRequest){sound, &event->at_m, .delay_s = 0.15f});
}

static void detector_beep(SoundQueue *queue, int tier) {
    float signal = snapshot_player(queue->snapshot)->detector_signal;
    sound_queue_cue(queue, (SoundRequest){SOUND_BEEP_PLAIN + clamp_int(tier, 1, TIER_COUNT) - 1,
                                          .level_db = lerp(-3, 1, signal)});
}

static void run_lost(SoundQueue *queue, SoundId cause) {
    own(queue, cause);
    own(queue, SOUND_STING_LOSE);
}

// There is no default, so that the compiler asks for a sound whenever an event is added.
void event_sounds_play(SoundQueue *queue, const Event *event) {
    const Level *level = queue->level;
    hunt_sounds_event(queue, event);
    switch ((EventKind)event->kind) {
    case EVENT_STEP: step(queue, event->value != 0); break;
    case EVENT_BEAM_ON: own(queue, SOUND_BEAM_ON); break;
    case EVENT_BEAM_OFF: own(queue, SOUND_BEAM_OFF); break;
    case EVENT_BEAM_REFUSED: own(queue, SOUND_BEAM_REFUSED); break;
    case EVENT_BATTERY_FLAT: own(queue, SOUND_BATTERY_FLAT); break;
    case EVENT_BATTERY_READY: own(queue, SOUND_BATTERY_READY); break;
    case EVENT_BATTERY_SWAPPED: own(queue, SOUND_BATTERY_SWAP); break;
    case EVENT_OUT_OF_BREATH:
        sound_queue_cue(queue, (SoundRequest){SOUND_BREATH, .level_db = 3});
        break;
    case EVENT_PLAYER_HIT: at_event(queue, SOUND_HIT, event); break;
    case EVENT_PLAYER_DIED: run_lost(queue, SOUND_DEATH); break;
    case EVENT_LEVEL_WON: own(queue, SOUND_STING_WIN); break;
    case EVENT_ITEM_COLLECTED:
        if (event->id < level->things.count) item_collected(queue, &level->things.items[event->id]);
        break;
    case EVENT_KEY_COLLECTED: own(queue, SOUND_KEY); break;
    case EVENT_CLUE_FOUND: own(queue, SOUND_CLUE); break;
    case EVENT_GEAR_COLLECTED: own(queue, SOUND_GEAR); break;
    case EVENT_SECRET_FOUND: own(queue, SOUND_SECRET); break;
    case EVENT_DOOR_OPENED: door_opened(queue, event); break;
    case EVENT_DOOR_LOCKED: at_event(queue, SOUND_DOOR_LOCKED, event); break;
    case EVENT_DOOR_SLAMMED: at_event(queue, SOUND_DOOR_SLAM, event); break;
    // It waits for the chime of the find that opened it.
    case EVENT_EXIT_OPENED:
        sound_queue_cue(queue, (SoundRequest){SOUND_EXIT_OPEN, .delay_s = 0.5f});
        break;
    case EVENT_EXIT_REFUSED: own(queue, SOUND_EXIT_REFUSED); break;
    case EVENT_GHOST_SPAWNED:
    case EVENT_GHOST_NOTICED:
    case EVENT_GHOST_WINDUP:
    case EVENT_GHOST_LUNGED:
    case EVENT_GHOST_HURT:
    case EVENT_GHOST_STAGGERED:
    case EVENT_GHOST_SEEPING:
    case EVENT_GHOST_HID:
    case EVENT_GHOST_STIRRED:
    case EVENT_GHOST_EMERGED:
    case EVENT_GHOST_BLOCKED:
    case EVENT_GHOST_SNATCHED:
    case EVENT_GHOST_DROPPED:
    case EVENT_SECOND_BOSS_PHASE:
    case EVENT_GHOST_HEAVED:
    case EVENT_GHOST_CASTING:
    case EVENT_GHOST_THREW:
    case EVENT_GHOST_BLEW:
    case EVENT_GHOST_FROZE:
    case EVENT_GHOST_ROUSED:
    case EVENT_FIRST_BOSS_PHASE:
    case EVENT_GHOST_BURROWED:
    case EVENT_GHOST_SURFACED: ghost_sounds_event(queue, event); break;
    case EVENT_SCRIPT:
        if (event->id < level->events.count) script(queue, &level->events.items[event->id]);
        break;
    case EVENT_USED:
    case EVENT_USE_BEGAN:
    case EVENT_PROP_STIRRED:
    case EVENT_LOAD_LIFTED:
    case EVENT_LOAD_PLACED: furniture_sounds_event(queue, event); break;
    case EVENT_PART_REFUSED: // each answers for its own kinds of part
        furniture_sounds_event(queue, event);
        logic_sounds_event(queue, event);
        break;
    case EVENT_TOOL_CHANGED: own(queue, SOUND_TOOL_CHANGE); break;
    case EVENT_DIG_SWING: own(queue, SOUND_DIG_SWING); break;
    case EVENT_DIG_BITE: dig_bite(queue, event); break;
    case EVENT_DIG_THUD:
        sound_queue_cue(queue, (SoundRequest){SOUND_DIG_THUD, &event->at_m, .delay_s = 0.03f});
        break;
    case EVENT_REVEALED:
    case EVENT_LAMP_LIT:
    case EVENT_LAMP_SNUFFED:
    case EVENT_ROOM_LIT:
    case EVENT_MIRROR_TURNED: break; // light_sounds.c has these
    case EVENT_DIG_REFUSED: dig_refused(queue, event); break;
    case EVENT_UNEARTHED:
        sound_queue_cue(queue, (SoundRequest){SOUND_UNEARTH, .delay_s = 0.12f});
        break;
    case EVENT_JUNK_FOUND: junk_found(queue, event); break;
    case EVENT_DETECTOR_BEEP: detector_beep(queue, event->value); break;
    case EVENT_PUZZLE_SOLVED:
    case EVENT_GATE_STEPPED:
    case EVENT_PART_MOVED:
    case EVENT_PART_STOPPED:
    case EVENT_PART_ON:
    case EVENT_PART_OFF:
    case EVENT_THING_APPEARED: logic_sounds_event(queue, event); break;
    case EVENT_CHEST_STRUCK:
    case EVENT_CHEST_TUGGED:
    case EVENT_CHEST_UNLATCHED:
    case EVENT_CHEST_HEAVED:
    case EVENT_CHEST_OPENED:
    case EVENT_WAY_FLOODING: break; // in hunt_sounds.c
    case EVENT_TIDE_WARNING: own(queue, SOUND_TIDE_WARNING); break;
    case EVENT_TIDE_IN: run_lost(queue, SOUND_TIDE_IN); break;
    case EVENT_CAT_HISSED:
        sound_queue_cue(queue, (SoundRequest){SOUND_CAT_HISS, &event->at_m});
        break;
    case EVENT_CAT_CALLED:
        sound_queue_cue(queue, (SoundRequest){SOUND_CAT_MEW, &event->at_m});
        break;
    case EVENT_GHOST_KILLED:
        ghost_sounds_event(queue, event);
        fight_sounds_event(queue, event);
        break;
    case EVENT_PHASE_WON:
    case EVENT_BOSS_FELL:
    case EVENT_GHOST_HOOKED:
    case EVENT_GHOST_UNHOOKED:
    case EVENT_LINE_TAUT:
    case EVENT_GHOST_SLAMMED:
    case EVENT_GHOST_STRUCK:
    case EVENT_GHOST_TRIPPED:
    case EVENT_HAZARD_BEGAN:
    case EVENT_HAZARD_BURST:
    case EVENT_FUSE_LIT:
    case EVENT_SKILL_SCORED: fight_sounds_event(queue, event); break;
    case EVENT_PRESSURE:
        own(queue, SOUND_WAVE_CALM + clamp_int(event->value, 0, PRESSURE_COUNT - 1));
        break;
    case EVENT_KIND_COUNT: break;
    }
}
