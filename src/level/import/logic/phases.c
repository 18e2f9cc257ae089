// The phases of a boss's fight.
#include "level/phases.h"
#include "level/import/logic/logic.h"

#define MOST_STRENGTH_S 120.0f

// clang-format off
static const char *const TACTICS[TACTIC_COUNT] = {
    [TACTIC_USUAL] = "usual", [TACTIC_DUEL] = "duel", [TACTIC_PICTURES] = "pictures",
    [TACTIC_BOOKS] = "books", [TACTIC_STACKS] = "stacks", [TACTIC_AVALANCHE] = "avalanche",
    [TACTIC_BURROW] = "burrow", [TACTIC_RUSH] = "rush", [TACTIC_KEGS] = "kegs",
    [TACTIC_LAMPS] = "lamps",
};
// clang-format on

#define BOSS_NAME(KIND, name) name,
#define BOSS_PLACE(KIND, name) THING_##KIND,

static ThingKind read_boss(const Level *level, PropertyReader *reader) {
    static const char *const BOSSES[] = {BOSS_THINGS(BOSS_NAME)};
    static const ThingKind PLACES[] = {BOSS_THINGS(BOSS_PLACE)};
    int usual = (int)COUNT_OF(PLACES) - 1;
    while (usual > 0 && !level_find_thing(level, PLACES[usual])) usual--;
    return PLACES[property_choice(reader, "boss", NAMES(BOSSES), usual)];
}

void import_phase(Importer *importer, MapObject *object) {
    PropertyReader *reader = &object->reader;
    const Level *level = importer->level;
    ThingKind boss = read_boss(level, reader);
    const Thing *place = level_find_thing(level, boss);
    Part part =
        read_part(importer, object, PART_PHASE, place ? place->place : (Placement){.scale = 1});
    part.subject = thing_kind_boss(boss);
    part.count = property_int(reader, "count", 1, 1, BOSS_FALLEN);
    part.mode = (uint8_t)property_choice(reader, "mode", NAMES(TACTICS), TACTIC_USUAL);
    part.duration_s = property_number(reader, "duration", 0, 0, MOST_STRENGTH_S);
    if (!place) {
        property_warn(reader, "the level has no '%s', so it is left out", THING_NAMES[boss]);
        return;
    }
    if (part.mode && !ghost_info(part.subject)->boss.hints[part.mode])
        property_fail(reader, "the %s does not fight by '%s'", THING_NAMES[boss],
                      TACTICS[part.mode]);
    add_part(importer, object, part);
    if (part.mode && phase_tactic(level, part.subject, part.count) != part.mode)
        property_warn(reader,
                      "its mode '%s' is not used: the level lacks what that needs, or "
                      "an earlier 'phase' has the same 'count'",
                      TACTICS[part.mode]);
}
