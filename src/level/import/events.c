// Scripted events.
#include "level/import/importer.h"
#include "level/import/logic/logic.h"
#include "level/pack.h"

#define THROWN_FROM_M 1.2f

static const char *const TRIGGERS[TRIGGER_COUNT] = {
    [TRIGGER_ENTER] = "enter",         [TRIGGER_SIGNAL] = "signal",
    [TRIGGER_ITEMS] = "items",         [TRIGGER_DOORS] = "doors",
    [TRIGGER_TIMER] = "timer",         [TRIGGER_SEEN] = "seen",
    [TRIGGER_LOOKED_AT] = "looked_at", [TRIGGER_LOOKED_AWAY] = "looked_away"};

static const char *const ACTIONS[SCRIPT_ACTION_COUNT] = {
    [SCRIPT_TEXT] = "text",           [SCRIPT_LIGHTS_OUT] = "lights_out",
    [SCRIPT_LIGHTS_ON] = "lights_on", [SCRIPT_LIGHTS_FLICKER] = "lights_flicker",
    [SCRIPT_BOOKS_FLY] = "books_fly", [SCRIPT_DOOR_SLAM] = "door_slam",
    [SCRIPT_GHOST] = "ghost",         [SCRIPT_SOUND] = "sound",
    [SCRIPT_LIGHTNING] = "lightning", [SCRIPT_APPARITION] = "apparition",
    [SCRIPT_THROW] = "throw",         [SCRIPT_STIR] = "stir",
    [SCRIPT_APPEAR] = "appear",       [SCRIPT_VANISH] = "vanish",
    [SCRIPT_SHAKE] = "shake",         [SCRIPT_CALM] = "calm",
};

static float usual_duration_s(ScriptAction action) {
    switch (action) {
    case SCRIPT_LIGHTS_ON: return 0;
    case SCRIPT_THROW: return 1;
    case SCRIPT_SHAKE: return 2;
    case SCRIPT_APPARITION: return 3;
    case SCRIPT_CALM: return 30;
    default: return 6;
    }
}

GhostKind read_ghost_kind(PropertyReader *reader) {
    const char *names[GHOST_KIND_COUNT];
    GhostKind kinds[GHOST_KIND_COUNT] = {COMMON_GHOST_KIND};
    uint32_t count = 0;
    for (GhostKind kind = 0; kind < GHOST_KIND_COUNT; kind++) {
        if (ghost_kind_is_boss(kind)) continue;
        names[count] = GHOST_NAMES[kind];
        kinds[count++] = kind;
    }
    return kinds[property_choice(reader, "ghost", (Names){names, count}, 0)];
}

static const MapObject *nearest_door(const Importer *importer, Vec2 at_m) {
    const MapObject *nearest = NULL;
    for (uint32_t i = 0; i < importer->objects.count; i++) {
        const MapObject *other = &importer->objects.items[i];
        if (object_is_thing(other, THING_DOOR) &&
            (!nearest || vec2_distance(other->at_m, at_m) < vec2_distance(nearest->at_m, at_m)))
            nearest = other;
    }
    return nearest;
}

static Flight read_flight(const Importer *importer, MapObject *object, const LevelEvent *event) {
    static const char *const MODES[APPARITION_MODE_COUNT] = {
        [APPARITION_GLIDE] = "glide", [APPARITION_PEEK] = "peek", [APPARITION_BOO] = "boo"};
    PropertyReader *reader = &object->reader;
    bool thrown = event->action == SCRIPT_THROW;
    const MapObject *to = object_reference(importer, object, "to");
    Flight flight = {.to_m = to ? to->at_m : event->at_m};
    flight.model = read_data_name(reader, "model", thrown ? FILE_MODEL : FILE_GHOST_MODEL,
                                  thrown ? "book" : "");
    if (thrown) warn_if_not_in_data(reader, FILE_MODEL, flight.model);
    if (!thrown)
        flight.mode = (uint8_t)property_choice(reader, "mode", NAMES(MODES), APPARITION_GLIDE);
    flight.copies = (uint8_t)property_int(reader, "copies", 1, 1, MAX_FLIGHT_COPIES);
    flight.scale = property_number(reader, "scale", 1, 0.05f, 20);
    flight.rise_m = property_number(reader, "height", thrown ? 1 : 0, 0, MAX_GIVEN_HEIGHT_M);
    float elevation_m = property_number(reader, "elevation", thrown ? THROWN_FROM_M : 0,
                                        -MAX_GIVEN_HEIGHT_M, MAX_GIVEN_HEIGHT_M);
    float end_m = level_afloat_m(importer->level, flight.to_m, 0);
    flight.base_m = level_afloat_m(importer->level, event->at_m, 0) + elevation_m;
    flight.to_base_m =
        thrown ? resting_height_m(importer, flight.to_m, end_m, 0) : end_m + elevation_m;
    if (property_has(reader, "toElevation"))
        flight.to_base_m = end_m + property_number(reader, "toElevation", 0, -MAX_GIVEN_HEIGHT_M,
                                                   MAX_GIVEN_HEIGHT_M);
    return flight;
}

void import_prop_events(Importer *importer, MapObject *object) {
    static const struct {
        const char *property;
        uint8_t action;
    } CHANGES[] = {{"appears", SCRIPT_APPEAR}, {"vanishes", SCRIPT_VANISH}};
    for (size_t i = 0; i < COUNT_OF(CHANGES); i++) {
        Signal when = read_signal(importer, object, CHANGES[i].property);
        if (!when) continue;
        *ARRAY_PUSH(importer->arena, &importer->level->events) =
            (LevelEvent){object->id,
                         TRIGGER_SIGNAL,
                         CHANGES[i].action,
                         .target_id = object->id,
                         .ghost_kind = COMMON_GHOST_KIND,
                         .at_m = object->at_m,
                         .text = "",
                         .sound = "",
                         .when = when};
    }
}

void import_event(Importer *importer, MapObject *object) {
    PropertyReader *reader = &object->reader;
    LevelEvent event = {object->id, .area_m = object_area_on_map(importer, object, 1)};
    event.when = read_signal(importer, object, "when");
    event.trigger = (uint8_t)property_choice(reader, "trigger", NAMES(TRIGGERS),
                                             event.when ? TRIGGER_SIGNAL : TRIGGER_ENTER);
    if (event.trigger == TRIGGER_SIGNAL && !event.when)
        property_fail(reader, "the trigger 'signal' needs a signal's name as its 'when'");
    if (event.trigger == TRIGGER_SEEN && read_signal(importer, object, "sends"))
        property_fail(reader,
                      "a ghost may never be seen, so the trigger 'seen' cannot send a signal");
    event.count = property_int(reader, "count", 1, 0, LEVEL_MAX_SECONDS);
    event.doors_opened = property_int(reader, "doorsOpened", 0, 0, LEVEL_MAX_THINGS);
    event.delay_s = property_number(reader, "delay", 0, 0, LEVEL_MAX_SECONDS);
    event.action = (uint8_t)property_choice(reader, "action", NAMES(ACTIONS), SCRIPT_TEXT);
    event.duration_s =
        property_number(reader, "duration", usual_duration_s(event.action), 0, LEVEL_MAX_SECONDS);
    event.group = (uint8_t)property_int(reader, "group", 1, 0, LAMP_GROUP_COUNT - 1);
    event.ghost_kind = (uint8_t)read_ghost_kind(reader);
    event.text = property_text(reader, "text", "");
    event.sound = read_data_name(reader, "sound", FILE_SOUND, "");

    const MapObject *target = object_reference(importer, object, "target");
    if (event.action == SCRIPT_DOOR_SLAM) {
        if (!target) target = nearest_door(importer, object->at_m);
        if (!target || !object_is_thing(target, THING_DOOR))
            property_fail(reader, "'door_slam' needs a door as its 'target'");
    }
    event.target_id = target ? target->id : 0;
    event.at_m = target ? target->at_m : object->at_m;
    if (trigger_is_a_look(event.trigger) && !target)
        property_fail(reader, "the trigger '%s' needs a 'target'", TRIGGERS[event.trigger]);
    if (action_has_flight(event.action)) event.flight = read_flight(importer, object, &event);
    add_sender(importer, object, PART_EVENT, importer->level->events.count,
               (Placement){object->at_m, .scale = 1});
    *ARRAY_PUSH(importer->arena, &importer->level->events) = event;
}
