// The eye, the ground, the HUD and the detector, and the delay that all of them suffer.
#include "bot/senses/senses.h"

#include "sim/tuning.h"

#define UNDERFOOT_M 1.0f // it knows the ground this near without looking
enum { LOOK_EVERY_TICKS = 6 };

void senses_start(Senses *senses, Knowledge *known, Arena *arena, const Level *level, bool human) {
    senses->level = level;
    senses->arena = arena;
    senses->human = human;
    space_build(&senses->ground.space, level);
    walk_map_build(&senses->ground.map, &senses->ground.space, level);
    known_map_start(&known->layout, arena, &senses->ground, !human);
    known->thing_count = level->things.count;
    sense_hazards_start(senses, arena);
    known->part_count = level->parts.count;
    known->plan.possible = !human && level->parts.count > 0;
    sense_things_start(senses);
    sense_fixtures_start(senses, known, arena);
    sense_puzzles_start(senses, known, arena);
    if (human) sense_light_start(senses, arena);
}

bool senses_see(const Senses *senses, Vec2 at_m, float within_m) {
    const PlayerSnapshot *player = snapshot_player(senses->now);
    if (player->pitch_rad < -HUMAN.sight.stooped_rad)
        within_m = min_float(within_m, HUMAN.sight.stooped_m);
    Vec2 offset_m = vec2_sub(at_m, player->at_m);
    float ahead_m = vec2_dot(offset_m, senses->facing), distance_m = vec2_length(offset_m);
    return ahead_m > 0 && distance_m <= within_m &&
           ahead_m >= distance_m * trig_cos(HUMAN.sight.half_angle_rad) &&
           space_line_is_clear(&senses->ground.space, player->at_m, at_m, BLOCKS_SIGHT);
}

bool senses_chance(Senses *senses, float mean_s, int ticks) {
    float step_s = (float)ticks * TICK_S;
    return rng_unit(&senses->rng) * (mean_s + step_s) < step_s;
}

static void look_at_cell(const Senses *senses, KnownMap *layout, int x, int y) {
    if (!known_map_is_frontier(layout, x, y)) return;
    Vec2 centre_m = {(float)x + 0.5f, (float)y + 0.5f};
    if (vec2_distance(centre_m, snapshot_player(senses->now)->at_m) < UNDERFOOT_M ||
        senses_make_out(senses, centre_m, HUMAN.sight.ground_m))
        known_map_look_at(layout, &senses->ground, x, y);
}

// Ring by ring outward, since only the edge of the known map is tried and each ring moves that
// edge.
static void look_at_ground(const Senses *senses, KnownMap *layout) {
    int x = floor_to_int(snapshot_player(senses->now)->at_m.x),
        y = floor_to_int(snapshot_player(senses->now)->at_m.y);
    known_map_look_at(layout, &senses->ground, x, y);
    for (int ring = 1; ring <= (int)HUMAN.sight.ground_m; ring++) {
        for (int along = -ring; along < ring; along++) {
            look_at_cell(senses, layout, x + along, y - ring);
            look_at_cell(senses, layout, x + ring, y + along);
            look_at_cell(senses, layout, x - along, y + ring);
            look_at_cell(senses, layout, x - ring, y - along);
        }
    }
}

static const GhostSnapshot *find_burrower(const Snapshot *snapshot) {
    for (uint32_t i = 0; i < snapshot->ghost_count; i++)
        if (ghost_traits(snapshot->ghosts[i].kind)->eruption_m > 0) return &snapshot->ghosts[i];
    return NULL;
}

static Reading read_needle(Senses *senses, const GhostSnapshot *burrower) {
    const PlayerSnapshot *player = snapshot_player(senses->now);
    const Reading *last = &senses->last_reading;
    // On the tick that a ghost goes under, the reading is still of what was there before.
    Reading reading = {.listening = player->tool == TOOL_DETECTOR && !player->locked_out &&
                                    !(burrower && burrower->progress == 0),
                       .coil_m = player->dig_at_m};
    if (reading.listening) reading.signal = player->detector_signal;
    timer_tick(&senses->sharp);
    float most = 1.2f * vec2_distance(reading.coil_m, last->coil_m) / TUNING.detector.range_m;
    if (reading.listening && last->listening &&
        fabsf(reading.signal - last->signal) > most + 0.001f)
        senses->sharp = timer_started(2 * TICKS_PER_S);
    senses->last_reading = reading;
    reading.sharp = !timer_done(senses->sharp);
    if (reading.signal == 0) return reading;

    reading.diggable =
        space_can_dig(&senses->ground.space, senses->level, player->at_m, reading.coil_m);
    if (senses->human) {
        reading.doubt = 1 / (float)HUMAN.needle_steps;
        reading.signal = (float)-floor_to_int(-reading.signal / reading.doubt) * reading.doubt;
    }
    return reading;
}

static void take_percept(Senses *senses, const KnownMap *layout, Percept *out) {
    const Snapshot *now = senses->now;
    const GhostSnapshot *burrower = find_burrower(now);
    out->player = *snapshot_player(now);
    out->player.detector_signal = 0; // it comes only by way of the reading
    out->all_found = now->required_collected >= now->required_total;
    out->boss_fight = snapshot_boss_is_up(now);
    out->ghost_burrowed = burrower && burrower->state == GHOST_BURROWED;
    out->reading = read_needle(senses, burrower);
    out->cat = sense_cat(senses);
    sense_ghosts(senses, layout, out);
    sense_hazards(senses, out);
}

// One need not watch one's own hands and feet to know what they are doing.
static void feel_body(const PlayerSnapshot *player, PlayerSnapshot *felt) {
    felt->at_m = player->at_m;
    felt->velocity_m_s = player->velocity_m_s;
    felt->yaw_rad = player->yaw_rad;
    felt->pitch_rad = player->pitch_rad;
    felt->dig_at_m = player->dig_at_m;
    felt->sprinting = player->sprinting;
    felt->beaming = player->beaming;
    felt->tool = player->tool;
    felt->load = player->load;
    felt->act_progress = player->act_progress;
    // It is waiting for the prompt of what it has walked up to; but a taut line is news.
    if (player->act.kind != ACT_SLAM && felt->act.kind != ACT_SLAM) felt->act = player->act;
}

void senses_perceive(Senses *senses, const Snapshot *snapshot, Knowledge *known) {
    senses->now = snapshot;
    senses->facing = yaw_to_direction(snapshot_player(snapshot)->yaw_rad);
    for (uint32_t i = 0; i < snapshot->thing_count; i++)
        if (senses->level->things.items[i].kind == THING_DOOR)
            space_set_door(&senses->ground.space, i, snapshot->things[i].progress);
    sense_true_barriers(senses);

    uint32_t newest = senses->percept_count++;
    uint32_t delay = senses->human ? (uint32_t)HUMAN.reaction.least_ticks : 0;
    bool looks = senses->human && newest % LOOK_EVERY_TICKS == 0;
    if (looks) sense_light(senses);
    take_percept(senses, &known->layout, &senses->delayed[newest % SENSES_MAX_DELAY_TICKS]);
    known->now = senses->delayed[(newest < delay ? 0 : newest - delay) % SENSES_MAX_DELAY_TICKS];
    if (newest < delay) known->now.ghost_count = 0;
    feel_body(snapshot_player(snapshot), &known->now.player);
    known->tick = snapshot->tick;
    known->eye_m =
        level_footing_m(senses->level, snapshot_player(snapshot)->at_m, snapshot->sea_level_m) +
        EYE_HEIGHT_M;
    known->tide_ticks = senses->level->tide_m > 0 ? snapshot->ticks_left : INT32_MAX;

    if (looks) look_at_ground(senses, &known->layout);
    known_map_visit(&known->layout, snapshot_player(snapshot)->at_m);
    sense_things(senses, known);
    sense_fixtures(senses, known);
    sense_puzzles(senses, known);
    unsigned keys = keys_held(&known->now.player);
    bool unlocked = newest == 0 || keys != known->layout.keys;
    bool barred = known->layout.barriers_changed;
    if (barred) sense_chart_barriers(known);
    if (unlocked || barred)
        known_map_reflood(&known->layout, snapshot_player(snapshot)->at_m, keys);
    known->changes += unlocked;
    known->sights += barred;
    sense_plan(senses, known);
    senses->now = NULL;
}
