// The walk over a level's signals and parts. It refuses any index that the rules or the view would
// follow out of bounds.
#include "level/pack_walk.h"

#include "level/machines.h"

#include "level/staging.h"

enum { SIGNAL_VALUES = LEVEL_MAX_SIGNALS + 1 };

bool level_has_logic(const Level *level) {
    bool has = level->parts.count > 0 || level->signals.count > 0;
    for (uint32_t i = 0; i < level->props.count; i++) has |= level->props.items[i].dead;
    for (uint32_t i = 0; i < level->things.count; i++)
        has |= level->things.items[i].stashed || level->things.items[i].directions;
    return has;
}

static void walk_signal(Walk *walk, const Level *level, const char *name, Signal *signal) {
    walk_u8(walk, name, signal, 0, (int)level->signals.count);
}

static void walk_prop_logic(Walk *walk, Prop *prop) {
    walk_bool(walk, "dead", &prop->dead);
    walk_require(walk, !prop->dead || prop->light.kind == LIGHT_LAMP, "only a lamp can be unlit");
}

static void walk_thing_logic(Walk *walk, const Level *level, Thing *thing) {
    walk_bool(walk, "hidden", &thing->stashed);
    walk_signal(walk, level, "its 'when'", &thing->when);
    walk_bool(walk, "given", &thing->given);
    walk_u8(walk, "its directions", &thing->directions, 0,
            thing->kind == THING_CLUE ? DIRECTION_STYLE_COUNT - 1 : 0);
    walk_require(walk,
                 thing->stashed + (thing->buried || thing->when) <= thing_is_pickup(thing->kind),
                 "only what is picked up can be buried, hidden or waited for, and in only one way");
    walk_require(walk, !thing->given || (thing->when && !thing->buried),
                 "to be given it needs a signal, and cannot be buried");
    Box2 map_m = {{0, 0}, {(float)level->width, (float)level->height}};
    walk_require(walk,
                 !thing->stashed || (box2_contains(map_m, thing->area_m.min) &&
                                     box2_contains(map_m, thing->area_m.max)),
                 "its area reaches outside the map");
}

static void walk_flight(Walk *walk, Flight *flight) {
    walk_file_name(walk, "its model's name", &flight->model);
    walk_u8(walk, "its mode", &flight->mode, 0, APPARITION_MODE_COUNT - 1);
    walk_u8(walk, "its copies", &flight->copies, 1, MAX_FLIGHT_COPIES);
    walk_point(walk, &flight->to_m);
    walk_height(walk, "its elevation", &flight->base_m);
    walk_height(walk, "the height of its end", &flight->to_base_m);
    walk_height(walk, "its height", &flight->rise_m);
    walk_float(walk, "its scale", &flight->scale, 0.01f, 100);
}

static void require_target(Walk *walk, const Level *level, const LevelEvent *event) {
    int32_t prop = level_find_prop(level, event->target_id);
    walk_require(walk, prop >= 0, "object %u needs a prop as its 'target'", event->id);
    if (prop < 0 || event->action == SCRIPT_STIR) return;
    bool plain = level->props.items[prop].light.kind == LIGHT_NONE &&
                 level_find_part(level, PART_SWITCH, (uint32_t)prop) < 0;
    for (uint32_t i = 0; i < level->walls.count; i++)
        plain &= level->walls.items[i].id != event->target_id;
    walk_require(walk, plain,
                 "object %u cannot appear or vanish: it gives light, is a switch, or has walls",
                 event->target_id);
}

static int mode_count(PartKind kind) {
    switch (kind) {
    case PART_SWITCH: return SWITCH_MODE_COUNT;
    case PART_GATE: return GATE_MODE_COUNT;
    case PART_SENSOR: return SENSOR_MODE_COUNT;
    case PART_INK: return INK_MODE_COUNT;
    case PART_BEACON: return BEACON_MODE_COUNT;
    case PART_FIGURE: return FIGURE_MODE_COUNT;
    case PART_BARRIER: return BARRIER_MODE_COUNT;
    case PART_MOVER: return BARRIER_OPEN_AFTER + 1;
    case PART_CREW: return GHOST_KIND_COUNT;
    case PART_MACHINE: return MACHINE_MODE_COUNT;
    case PART_PHASE: return TACTIC_COUNT;
    default: return 1;
    }
}

static uint32_t subject_count(const Level *level, PartKind kind) {
    switch (kind) {
    case PART_SWITCH:
    case PART_LAMP: return level->props.count;
    case PART_ROOM: return level->rooms.count;
    case PART_THING: return level->things.count;
    case PART_EVENT: return level->events.count;
    case PART_PHASE: return GHOST_KIND_COUNT;
    case PART_INK: return level->parts.count + 1;
    case PART_BEACON: return level->things.count + 1;
    default: return 1;
    }
}

static void require_own_kind(Walk *walk, const Level *level, const Part *part) {
    PartKind kind = part->kind;
    walk_require(walk, (kind == PART_GATE) == (part->inputs[0] != 0),
                 "a gate needs inputs, and nothing else has any");
    walk_require(walk, kind == PART_BARRIER || part->spans == part_is_machine(part, MACHINE_FLOOD),
                 "only a barrier can span a gap, or a flood, which must");
    if (kind == PART_DIG)
        walk_require_range(walk, "its strokes", part->count, 1, LEVEL_MAX_STROKES);
    if (kind == PART_LAMP)
        walk_require(walk, level->props.items[part->subject].light.kind == LIGHT_LAMP,
                     "its prop is no lamp");
    if (kind == PART_CREW)
        walk_require(walk, !ghost_kind_is_boss(part->mode), "a boss cannot be one of the crew");
    if (kind == PART_BEACON || kind == PART_SURGE)
        walk_require(walk, !part->sends, "a beacon or a surge sends nothing");
    if (kind == PART_BEACON && part->subject)
        walk_require(walk, level->things.items[part->subject - 1].buried,
                     "it points to something that is not buried");
    if (kind == PART_PHASE) {
        const GhostBoss *boss = &ghost_info(part->subject)->boss;
        walk_require(walk, boss->name && (!part->mode || boss->hints[part->mode]),
                     "it is for no boss that fights in that way");
        walk_require_range(walk, "its phase", part->count, 1, BOSS_FALLEN);
    }
    if (kind == PART_MIRROR)
        walk_require_range(walk, "its steps", part->count, 1, LEVEL_MAX_MIRROR_STEPS);
    if (kind == PART_BARRIER || kind == PART_MOVER || kind == PART_PLATE || part->spans)
        walk_require(walk, part->half_size_m.x >= 0.01f && part->half_size_m.y >= 0.01f,
                     "it has no size");
}

static void walk_part(Walk *walk, const Level *level, Part *part) {
    walk_id(walk, &part->id);
    walk_u8(walk, "its kind", &part->kind, 0, PART_KIND_COUNT - 1);
    walk_u8(walk, "its mode", &part->mode, 0, mode_count(part->kind) - 1);
    walk_signal(walk, level, "its 'sends'", &part->sends);
    walk_signal(walk, level, "its 'when'", &part->when);
    for (int i = 0; i < MAX_GATE_INPUTS; i++) {
        walk_signal(walk, level, "an input", &part->inputs[i]);
        walk_require(walk, i == 0 || part->inputs[i - 1] || !part->inputs[i],
                     "there is a gap among its inputs");
    }
    walk_u32(walk, "its subject", &part->subject, 0, UINT32_MAX);
    walk_require(walk, part->subject < subject_count(level, part->kind),
                 "it speaks for number %u, and there is no such one", part->subject);
    walk_int(walk, "its count", &part->count, 0, LEVEL_MAX_SECONDS);
    walk_float(walk, "its duration", &part->duration_s, 0, LEVEL_MAX_SECONDS);
    walk_height(walk, "its height", &part->height_m);
    walk_file_name(walk, "its model's name", &part->model);
    walk_placement(walk, &part->place);
    walk_require_on_map(walk, level, part->place.at_m);
    walk_vec2(walk, "half its size", &part->half_size_m, 0, LEVEL_MAX_PART_SIDE_M / 2.0f);
    walk_point(walk, &part->to_m);
    walk_require_on_map(walk, level, part->to_m);
    walk_bool(walk, "blocksSight", &part->blocks_sight);
    walk_bool(walk, "spans", &part->spans);
    walk_text(walk, "its label", &part->label);
    walk_text(walk, "its text", &part->text);
    if (!walk->writer && walk_ok(walk)) require_own_kind(walk, level, part);
}

static void require_parts_agree(Walk *walk, const Level *level) {
    bool heard_by_a_gate[SIGNAL_VALUES] = {false};
    int counts[PART_KIND_COUNT] = {0}, floods = 0;
    for (uint32_t i = 0; walk_next(walk, "part", i, level->parts.count); i++) {
        const Part *part = &level->parts.items[i];
        counts[part->kind]++;
        floods += part_is_machine(part, MACHINE_FLOOD);
        for (int k = 0; k < gate_input_count(part); k++) heard_by_a_gate[part->inputs[k]] = true;
        walk_require(walk,
                     part->kind != PART_EVENT ||
                         level->events.items[part->subject].trigger != TRIGGER_SEEN,
                     "a ghost that is seen cannot send a signal");
        walk_require(walk, part->kind != PART_GATE || !heard_by_a_gate[part->sends],
                     "a gate must come before the gates that it sends to");
        walk_require(walk,
                     part->kind > PART_EVENT ||
                         level_find_part(level, part->kind, part->subject) == (int32_t)i,
                     "another part speaks for its subject");
    }
    walk_require_range(walk, "the number of floods", floods, 0, 1);
    walk_require_range(walk, "the number of beams", counts[PART_BEAM], 0, LEVEL_MAX_BEAMS);
    walk_require_range(walk, "the number of mirrors", counts[PART_MIRROR], 0, LEVEL_MAX_MIRRORS);
    walk_require_range(walk, "the number of crew", counts[PART_CREW], 0, LEVEL_MAX_CREW);
}

void walk_logic(Walk *walk, Level *level) {
    WALK_EACH(walk, level->signals, "signal", 0, LEVEL_MAX_SIGNALS)
    walk_text(walk, "its name", &level->signals.items[i]);
    for (uint32_t i = 0; walk_next(walk, "prop", i, level->props.count); i++)
        walk_prop_logic(walk, &level->props.items[i]);
    for (uint32_t i = 0; walk_next(walk, "thing", i, level->things.count); i++)
        walk_thing_logic(walk, level, &level->things.items[i]);
    for (uint32_t i = 0; walk_next(walk, "event", i, level->events.count); i++) {
        LevelEvent *event = &level->events.items[i];
        walk_signal(walk, level, "its 'when'", &event->when);
        walk_require(walk, event->trigger != TRIGGER_SIGNAL || event->when, "it needs a signal");
        if (action_has_flight(event->action)) walk_flight(walk, &event->flight);
    }
    if (!walk_ok(walk)) return;
    WALK_EACH(walk, level->parts, "part", 0, LEVEL_MAX_PARTS)
    walk_part(walk, level, &level->parts.items[i]);
    if (walk->writer) return;
    require_parts_agree(walk, level);
    for (uint32_t i = 0; walk_next(walk, "event", i, level->events.count); i++)
        if (action_needs_prop(level->events.items[i].action))
            require_target(walk, level, &level->events.items[i]);
}
