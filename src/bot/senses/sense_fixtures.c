// Noticing furniture and its tells, lamps, levers, ink and the other parts that have a body.
// Fixtures are numbered as the level's parts, and then come the props that have no part.
#include "bot/senses/senses.h"

#include "level/lamps.h"
#include "level/loads.h"
#include "level/machines.h"
#include "sim/light/beam_path.h"
#include "sim/space/part_space.h"
#include "sim/space/stash.h"

#define AT_HAND_M 2.0f
enum { GLANCE_EVERY_TICKS = 4, TICKING_TICKS = 3 * TICKS_PER_S / 2 };

static bool looks_like_a_switch(const Prop *prop) {
    return prop->use == USE_SWITCH || prop->use == USE_RING;
}

static FixtureSource source_of_use(const Level *level, uint32_t index) {
    const Prop *prop = &level->props.items[index];
    return (FixtureSource){
        .prop = (int32_t)index,
        .looks = {looks_like_a_switch(prop) ? FIXTURE_SWITCH : FIXTURE_FURNITURE,
                  .act = {ACT_PROP, (int32_t)index}, .footprint = prop_footprint(prop),
                  .height_m = prop->place.base_m + min_float(prop->height_m * 0.7f, 1.5f)}};
}

static FixtureSource source_of_lamp(const Level *level, uint32_t index) {
    const Prop *prop = &level->props.items[index];
    Vec3 at_m = lamp_at_m(prop);
    return (FixtureSource){.prop = (int32_t)index,
                           .looks = {FIXTURE_LAMP, .pools = prop->dead && lamp_pool_m(prop) > 0,
                                     .height_m = at_m.y,
                                     .footprint = footprint_round(vec3_to_map(at_m), 0)}};
}

static FixtureSource source_of_part(const Level *level, uint32_t index) {
    static const struct {
        uint8_t kind, act; // FixtureKind, ActKind
    } BODIES[PART_KIND_COUNT] = {
        [PART_PLATE] = {FIXTURE_PLATE},
        [PART_LOAD] = {FIXTURE_LOAD, ACT_LIFT},
        [PART_SOCKET] = {FIXTURE_SOCKET, ACT_PLACE},
        [PART_SENSOR] = {FIXTURE_SENSOR},
        [PART_MIRROR] = {FIXTURE_MIRROR, ACT_TURN},
        [PART_INK] = {FIXTURE_INK},
        [PART_BARRIER] = {FIXTURE_BARRIER},
        [PART_MOVER] = {FIXTURE_BARRIER},
        [PART_CREW] = {FIXTURE_CREW},
        [PART_DIG] = {FIXTURE_DIG},
    };
    const Part *part = &level->parts.items[index];
    if (part->kind == PART_SWITCH) return source_of_use(level, part->subject);
    if (part->kind == PART_LAMP) return source_of_lamp(level, part->subject);
    KnownFixture looks = {BODIES[part->kind].kind ? BODIES[part->kind].kind : FIXTURE_BODILESS,
                          .act = {BODIES[part->kind].act, (int32_t)index},
                          .footprint = footprint_round(part->place.at_m, PART_RADIUS_M),
                          .height_m = optic_at_m(part).y,
                          .slides = part->kind == PART_MOVER,
                          .spans = part->spans,
                          .kept = part->kind == PART_LOAD && load_is_kept(part),
                          .steps = part->count,
                          .label = part->label};
    if (part_is_obstacle(part) || part->kind == PART_PLATE || part->kind == PART_DIG)
        looks.footprint = part_footprint(part, part->place.at_m);
    if (looks.slides) looks.rails = part_sweep(part);
    if (part->kind == PART_BARRIER && part->mode == BARRIER_SPECTRAL) looks.kind = FIXTURE_SPECTRAL;
    if (part->kind == PART_INK || part->spans) looks.height_m = part->place.base_m;
    if (part->kind == PART_INK && ink_is_on_wall(level, part))
        looks.footprint.centre_m =
            vec2_add_scaled(part->place.at_m, yaw_to_direction(part->place.yaw_rad), 0.1f);
    return (FixtureSource){.prop = -1, .looks = looks};
}

void sense_fixtures_start(Senses *senses, Knowledge *known, Arena *arena) {
    const Level *level = senses->level;
    for (uint32_t i = 0; i < level->parts.count; i++)
        *ARRAY_PUSH(arena, &senses->fixtures) = source_of_part(level, i);
    for (uint32_t i = 0; i < level->props.count; i++) {
        const Prop *prop = &level->props.items[i];
        bool invites = prop->use == USE_SEARCH || prop->use == USE_PLAY ||
                       prop->use == USE_CURTAIN || looks_like_a_switch(prop);
        if (invites && level_find_part(level, PART_SWITCH, i) < 0)
            *ARRAY_PUSH(arena, &senses->fixtures) = source_of_use(level, i);
        if (prop_is_lamp(prop) && level_find_part(level, PART_LAMP, i) < 0)
            *ARRAY_PUSH(arena, &senses->fixtures) = source_of_lamp(level, i);
    }
    known->fixture_count = senses->fixtures.count;
    known->fixtures = ARENA_NEW(arena, KnownFixture, known->fixture_count);
}

// The expert knows in which area a thing is stashed, as it knows where all else lies.
static void suspect_furniture(const Senses *senses, Knowledge *known) {
    const Level *level = senses->level;
    for (uint32_t i = 0; i < known->fixture_count; i++)
        known->fixtures[i].suspect = known->fixtures[i].needed = false;
    for (uint32_t stashed = 0; stashed < level->things.count; stashed++) {
        const Thing *thing = &level->things.items[stashed];
        if (!thing->stashed || thing->when || thing_has_tell(thing) ||
            senses->now->things[stashed].state != THING_HIDDEN)
            continue;
        for (uint32_t i = 0; i < known->fixture_count; i++) {
            KnownFixture *fixture = &known->fixtures[i];
            if (fixture->act.kind != ACT_PROP ||
                level->props.items[fixture->act.index].use != USE_SEARCH ||
                senses->now->props[fixture->act.index] & (PROP_USED | PROP_GONE) ||
                !box2_contains(thing->area_m, fixture_at_m(fixture)))
                continue;
            fixture->suspect = true;
            fixture->needed |= senses->needed[stashed];
        }
    }
}

static bool winds_a_hoist(const Senses *senses, uint32_t index) {
    const Part *parts = senses->level->parts.items;
    uint32_t gate = senses->fixtures.items[index].gate;
    if (!gate || senses->now->parts[gate - 1].on) return false;
    for (uint32_t i = 0; i < senses->level->parts.count; i++)
        if (part_is_machine(&parts[i], MACHINE_HOIST) && parts[i].when == parts[gate - 1].sends)
            return senses->now->parts[i].progress > 0;
    return false;
}

static void read_prop(const Senses *senses, uint32_t index, KnownFixture *fixture) {
    uint8_t flags = senses->now->props[senses->fixtures.items[index].prop];
    if (fixture->kind == FIXTURE_LAMP) {
        fixture->on = !(flags & PROP_DARK) || flags & PROP_GONE;
        return;
    }
    bool wired = index < senses->level->parts.count;
    bool worked = wired && senses->now->parts[index].on;
    fixture->winds = winds_a_hoist(senses, index);
    if (worked) fixture->kind = FIXTURE_SWITCH;
    bool spent = wired ? worked && senses->level->parts.items[index].mode == SWITCH_ONCE : false;
    fixture->on =
        flags & PROP_GONE || (fixture->kind == FIXTURE_SWITCH ? spent : flags & PROP_USED);
    fixture->tells &= (flags & PROP_TELL) != 0;
}

static void read_part(const Senses *senses, uint32_t index, KnownFixture *fixture) {
    const Part *part = &senses->level->parts.items[index];
    const PartSnapshot *shown = &senses->now->parts[index];
    fixture->timed |= shown->on && SECONDS_TO_TICKS(part->duration_s) >= TICKING_TICKS &&
                      (part->kind != PART_SWITCH || part->mode == SWITCH_PULSE);
    // These follow from a prop, from the beams, and from what is believed to be in the way.
    if (fixture->act.kind == ACT_PROP || part->kind == PART_LAMP || part_is_obstacle(part)) return;
    fixture->yaw_rad = shown->yaw_rad;
    if (part->kind == PART_MIRROR) {
        sense_mirror(senses, index, fixture);
        return;
    }
    fixture->on = shown->on;
    if (part->kind == PART_SENSOR && part->mode == SENSOR_MOON)
        fixture->refuses |= shown->step || !senses->human;
    if (part->kind == PART_LOAD || part->kind == PART_CREW)
        fixture->footprint.centre_m = shown->at_m;
    if (part->kind == PART_LOAD) fixture->link = (uint32_t)shown->step;
}

// Where the eye would fall on it, as it truly stands.
static Vec2 face_m(const Senses *senses, uint32_t index) {
    KnownFixture truth = senses->fixtures.items[index].looks;
    if (truth.kind == FIXTURE_LOAD || truth.slides)
        truth.footprint.centre_m = senses->now->parts[index].at_m;
    if (truth.kind == FIXTURE_LAMP) return fixture_at_m(&truth);
    Vec2 eye_m = snapshot_player(senses->now)->at_m, outward;
    float distance_m = footprint_distance(&truth.footprint, eye_m, &outward);
    return vec2_add_scaled(eye_m, outward, -max_float(distance_m - 0.05f, 0));
}

// A shimmer is slight, but is its own light.
static bool shimmers(FixtureKind kind) { return kind == FIXTURE_INK || kind == FIXTURE_SPECTRAL; }

static bool is_in_sight(const Senses *senses, FixtureKind kind, Vec2 at_m) {
    return shimmers(kind) ? senses_see(senses, at_m, HUMAN.sight.tell_m)
                          : senses_make_out(senses, at_m, HUMAN.sight.ground_m);
}

static bool catches_the_eye(Senses *senses, uint32_t index, Vec2 at_m, float distance_m) {
    FixtureKind kind = senses->fixtures.items[index].looks.kind;
    if (kind == FIXTURE_BODILESS) return false;
    bool in_the_way = kind == FIXTURE_BARRIER || kind == FIXTURE_SPECTRAL;
    if (in_the_way && distance_m < AT_HAND_M / 2) return true;
    if (!is_in_sight(senses, kind, at_m)) return false;
    float far = distance_m / HUMAN.sight.find_m;
    float mean_s = shimmers(kind) ? HUMAN.sight.tell_s
                                  : lerp(HUMAN.sight.near_find_s, HUMAN.sight.far_find_s, far);
    return senses_chance(senses, mean_s, GLANCE_EVERY_TICKS);
}

static bool gives_itself_away(Senses *senses, uint32_t index, Vec2 at_m) {
    const FixtureSource *source = &senses->fixtures.items[index];
    if (source->looks.act.kind != ACT_PROP || !(senses->now->props[source->prop] & PROP_TELL))
        return false;
    return !senses->human || ((senses_see(senses, at_m, HUMAN.sight.tell_m) ||
                               senses_hear(senses, at_m, HUMAN.hearing.tell_m)) &&
                              senses_chance(senses, HUMAN.sight.tell_s, GLANCE_EVERY_TICKS));
}

// From a balcony, no shelf comes between it and the sight and sound of a rolling stack.
static bool overlooks(const Senses *senses, Vec2 at_m, float distance_m) {
    const Level *level = senses->level;
    Vec2 eye_m = snapshot_player(senses->now)->at_m;
    if (level_ground_m(level, eye_m) - level_ground_m(level, at_m) < LEVEL_SHELF_HEIGHT_M ||
        distance_m > HUMAN.hearing.works_m)
        return false;
    int steps = 1 + (int)(2 * distance_m);
    for (int i = 1; i < steps; i++) {
        const Cell *cell = level_cell_at(level, vec2_lerp(eye_m, at_m, (float)i / (float)steps));
        if (cell_blocks_sight(cell) && cell->kind != CELL_SHELF) return false;
    }
    return true;
}

// Can it tell how something that it knows of stands now?
static bool keeps_up_with(const Senses *senses, const KnownFixture *fixture, Vec2 at_m,
                          float distance_m) {
    if (distance_m < AT_HAND_M || (fixture->slides && overlooks(senses, at_m, distance_m)))
        return true;
    if (fixture->kind == FIXTURE_FURNITURE) return false; // only the bot searches it
    if (fixture->kind == FIXTURE_LAMP) return senses_see(senses, at_m, HUMAN.sight.ground_m);
    bool loud = fixture->kind == FIXTURE_BARRIER || fixture->kind == FIXTURE_SENSOR;
    return (loud && senses_hear(senses, at_m, HUMAN.hearing.works_m)) ||
           is_in_sight(senses, fixture->kind, at_m);
}

void senses_learn_fixture(const Senses *senses, Knowledge *known, uint32_t index) {
    KnownFixture *fixture = &known->fixtures[index];
    KnownFixture before = *fixture;
    if (!fixture->kind) {
        *fixture = senses->fixtures.items[index].looks;
        fixture->puzzle = before.puzzle;
        fixture->uses = before.uses;
        if (fixture->kind == FIXTURE_FURNITURE && index < senses->level->parts.count &&
            (!senses->human || senses->fixtures.items[index].named))
            fixture->kind = FIXTURE_SWITCH;
    }
    fixture->seen_tick = senses->now->tick;
    if (senses->fixtures.items[index].prop >= 0) read_prop(senses, index, fixture);
    if (index < senses->level->parts.count) read_part(senses, index, fixture);
    if (fixture->kind == FIXTURE_BARRIER || fixture->kind == FIXTURE_SPECTRAL)
        sense_barrier(senses, known, index, !before.kind);
    bool commonplace = fixture->kind == FIXTURE_FURNITURE || fixture->kind == FIXTURE_BODILESS ||
                       (fixture->kind == FIXTURE_LAMP && fixture->on);
    if (!commonplace && (fixture->kind != before.kind || fixture->link != before.link ||
                         fixture->winds != before.winds))
        known->sights++;
}

static void glance_at(Senses *senses, Knowledge *known, uint32_t index) {
    const FixtureSource *source = &senses->fixtures.items[index];
    KnownFixture *fixture = &known->fixtures[index];
    Vec2 at_m = {0, 0};
    bool perceived = true;
    if (senses->human) {
        Vec2 eye_m = snapshot_player(senses->now)->at_m;
        Vec2 offset_m = vec2_sub(fixture_at_m(&source->looks), eye_m);
        if (source->prop >= 0 &&
            vec2_dot(offset_m, offset_m) > HUMAN.sight.find_m * HUMAN.sight.find_m)
            return;
        at_m = face_m(senses, index);
        float distance_m = vec2_distance(at_m, eye_m);
        perceived = fixture->kind ? keeps_up_with(senses, fixture, at_m, distance_m)
                                  : catches_the_eye(senses, index, at_m, distance_m);
    }
    bool calls = !fixture->tells && gives_itself_away(senses, index, at_m);
    if (perceived || calls) senses_learn_fixture(senses, known, index);
    fixture->tells |= calls;
    known->changes += calls;
}

// It feels whether what it was doing ran to its end, or was cut short.
static void feel_use(Senses *senses, Knowledge *known) {
    const PlayerSnapshot *player = snapshot_player(senses->now);
    ActMemory before = senses->act;
    senses->act =
        (ActMemory){player->act, player->act_progress, player->act_progress - before.progress};
    if (player->act_progress >= before.progress || before.progress + 1.5f * before.stride < 1)
        return;
    for (uint32_t i = 0; i < known->fixture_count; i++) {
        Act act = senses->fixtures.items[i].looks.act;
        if (act.kind != before.act.kind || act.index != before.act.index) continue;
        senses_learn_fixture(senses, known, i);
        known->fixtures[i].uses++;
        known->fixtures[i].worked |= i < known->part_count && senses->now->parts[i].on;
    }
}

void sense_fixtures(Senses *senses, Knowledge *known) {
    feel_use(senses, known);
    sense_floods(senses, known);
    if (senses->percept_count % GLANCE_EVERY_TICKS != 1) return;
    for (uint32_t i = 0; i < known->fixture_count; i++) glance_at(senses, known, i);
    if (!senses->human) suspect_furniture(senses, known);
}
