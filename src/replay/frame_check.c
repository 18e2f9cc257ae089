#include "replay/frame_check.h"

typedef enum { VALUE_NONE, VALUE_FLAG, VALUE_PHASE, VALUE_THING, VALUE_CENTIMETRES } ValueKind;

static bool value_is_sound(const Event *event, const Level *level) {
#define VALUE_OF(NAME, name, number, value) [EVENT_##NAME] = VALUE_##value,
    static const uint8_t VALUES[EVENT_KIND_COUNT] = {GHOST_EVENTS(VALUE_OF)};
    switch (VALUES[event->kind]) {
    case VALUE_FLAG: return event->value <= 1;
    case VALUE_PHASE: return event->value >= 1 && event->value <= BOSS_PHASE_COUNT;
    case VALUE_THING: return (uint32_t)event->value < level->things.count;
    case VALUE_CENTIMETRES: return event->value <= 100 * LEVEL_MAX_SIDE;
    default: return true;
    }
}

// Whoever shows an event uses its id and value as indices, as events.h describes them.
static bool event_is_sound(const Event *event, const Level *level, const Snapshot *snapshot) {
    bool thing = event->id < level->things.count, hole = event->id < snapshot->hole_count;
    bool prop = event->id < level->props.count;
    if (event->player > snapshot->player_count) return false;
    switch (event->kind) {
    case EVENT_USED: return prop && event->value < YIELD_COUNT;
    case EVENT_USE_BEGAN:
    case EVENT_PROP_STIRRED:
    case EVENT_LAMP_LIT:
    case EVENT_LAMP_SNUFFED: return prop;
    case EVENT_GHOST_BLEW: return (uint32_t)event->value < level->props.count;
    case EVENT_ROOM_LIT: return event->id < level->rooms.count;
    case EVENT_REVEALED:
    case EVENT_PUZZLE_SOLVED:
    case EVENT_GATE_STEPPED:
    case EVENT_PART_MOVED:
    case EVENT_PART_STOPPED:
    case EVENT_WAY_FLOODING:
    case EVENT_PART_ON:
    case EVENT_PART_OFF:
    case EVENT_PART_REFUSED:
    case EVENT_LOAD_LIFTED:
    case EVENT_LOAD_PLACED:
    case EVENT_MIRROR_TURNED: return event->id < level->parts.count;
    case EVENT_HAZARD_BEGAN:
    case EVENT_HAZARD_BURST:
        return event->id <= level->props.count && event->value < HAZARD_KIND_COUNT;
    case EVENT_SKILL_SCORED: return event->id < FEAT_COUNT;
    case EVENT_ITEM_COLLECTED: return thing && event->how < FIND_HOW_COUNT;
    case EVENT_KEY_COLLECTED:
    case EVENT_DOOR_LOCKED: return thing && event->value >= 1 && event->value <= LOCK_COUNT;
    case EVENT_DOOR_OPENED: return thing && event->value <= LOCK_COUNT;
    case EVENT_THING_APPEARED:
    case EVENT_CLUE_FOUND:
    case EVENT_GEAR_COLLECTED:
    case EVENT_SECRET_FOUND:
    case EVENT_DOOR_SLAMMED:
    case EVENT_EXIT_OPENED:
    case EVENT_EXIT_REFUSED:
    case EVENT_CAT_CALLED:
    case EVENT_CHEST_STRUCK:
    case EVENT_CHEST_UNLATCHED:
    case EVENT_CHEST_HEAVED:
    case EVENT_CHEST_OPENED:
    case EVENT_UNEARTHED: return thing;
    case EVENT_CHEST_TUGGED: return thing && event->value < CHEST_TUGS;
    case EVENT_SCRIPT: return event->id < level->events.count;
    case EVENT_DIG_BITE:
    case EVENT_DIG_THUD: return hole && event->value <= CHEST_STROKES;
    case EVENT_JUNK_FOUND: return hole && event->value < JUNK_COUNT;
    case EVENT_GHOST_KILLED: return event->value < GHOST_KIND_COUNT && event->how < KILL_HOW_COUNT;
    case EVENT_TOOL_CHANGED: return event->value < TOOL_COUNT;
    case EVENT_DETECTOR_BEEP: return event->value >= 1 && event->value <= TIER_COUNT;
    case EVENT_PRESSURE: return event->value < PRESSURE_COUNT;
    default: return value_is_sound(event, level);
    }
}

static bool act_is_sound(Act act, const Level *level) {
    uint32_t index = (uint32_t)act.index;
    switch (act.kind) {
    case ACT_PROP: return index < level->props.count;
    case ACT_TURN:
    case ACT_LIFT:
    case ACT_PLACE:
    case ACT_PUT_DOWN: return index < level->parts.count;
    case ACT_CHEST: return index < level->things.count;
    default: return true;
    }
}

static bool directions_are_sound(const Directions *directions, const Level *level) {
    static const int LINES[DIRECTION_STYLE_COUNT] = {
        [DIRECTIONS_PACES] = 1, [DIRECTIONS_SIGHT_LINES] = 2};
    bool sound = directions->style != DIRECTIONS_NONE &&
                 (uint32_t)directions->thing < level->things.count &&
                 (uint32_t)directions->page < level->things.count;
    for (int i = 0; i < 2; i++) {
        SightLine line = directions->lines[i];
        sound &= (line.mark || i >= LINES[directions->style]) &&
                 (uint32_t)line.mark <= level->props.count &&
                 (uint32_t)line.behind <= level->props.count;
    }
    return sound;
}

static bool indices_are_sound(const Snapshot *snapshot, const Level *level) {
    const PlayerSnapshot *player = snapshot_player(snapshot);
    // A track from before props could change counts none.
    bool sound = snapshot->prop_count <= level->props.count &&
                 snapshot->part_count == level->parts.count && act_is_sound(player->act, level) &&
                 (uint32_t)player->load <= level->parts.count &&
                 (uint32_t)player->kindling <= level->props.count;
    sound &= (uint32_t)player->paced_from <= level->props.count;
    for (uint32_t i = 0; i < snapshot->direction_count; i++)
        sound &= directions_are_sound(&snapshot->directions[i], level);
    for (uint32_t i = 0; i < snapshot->hazard_count; i++)
        sound &= (uint32_t)snapshot->hazards[i].prop <= level->props.count;
    for (uint32_t i = 0; i < snapshot->beam_count; i++)
        sound &= (uint32_t)snapshot->beams[i].part <= level->parts.count &&
                 (uint32_t)snapshot->beams[i].source <= level->parts.count;
    for (uint32_t i = 0; i < snapshot->ghost_count; i++)
        sound &= (uint32_t)snapshot->ghosts[i].focus <= level->props.count &&
                 (uint32_t)snapshot->ghosts[i].part <= level->parts.count;
    return sound;
}

void frame_check(Reader *reader, const Level *level, const Snapshot *snapshot, Events *events) {
    if (snapshot->thing_count != level->things.count)
        reader_fail(reader, "a frame has %u things but the level has %u", snapshot->thing_count,
                    level->things.count);
    // Zero is in range for every field, since that is how they start, but these must have left it.
    bool whole = snapshot_player(snapshot)->max_health > 0;
    for (uint32_t i = 0; i < snapshot->ghost_count; i++) whole &= snapshot->ghosts[i].id != 0;
    for (uint32_t i = 0; i < snapshot->hole_count; i++)
        whole &= snapshot->holes[i].strokes > 0 || snapshot->holes[i].at_m.x > 0;
    if (!whole) reader_fail(reader, "a frame leaves out the player, a ghost or a hole");
    for (uint32_t i = 0; i < snapshot->ghost_count; i++) {
        const GhostSnapshot *ghost = &snapshot->ghosts[i];
        if ((uint32_t)ghost->carried > level->things.count ||
            (uint32_t)ghost->lair > level->props.count)
            reader_fail(reader, "ghost %u has a thing or a lair that the level lacks", ghost->id);
    }
    if (!indices_are_sound(snapshot, level))
        reader_fail(reader, "a frame names a prop or a part that the level lacks");
    uint32_t kept = 0;
    for (uint32_t i = 0; i < events->count; i++) {
        Event event = events->items[i];
        if (event.kind >= EVENT_KIND_COUNT) continue;
        if (!event_is_sound(&event, level, snapshot))
            reader_fail(reader, "%s cannot have id %u and value %d", event_name(event.kind),
                        event.id, event.value);
        // Tracks have not always said how a thing was found.
        if (event.kind == EVENT_ITEM_COLLECTED && reader_ok(reader) &&
            level->things.items[event.id].buried)
            event.how = FOUND_DUG;
        events->items[kept++] = event;
    }
    events->count = kept;
}
