// Scripted events.
#include "level/import/importer.h"
#include "level/import/logic/logic.h"
#include "level/pack.h"

#define USUAL_DURATION_S 6.0f

static const char *const TRIGGERS[TRIGGER_COUNT] = {
    [TRIGGER_ENTER] = "enter", [TRIGGER_SIGNAL] = "signal", [TRIGGER_ITEMS] = "items",
    [TRIGGER_DOORS] = "doors", [TRIGGER_TIMER] = "timer",   [TRIGGER_SEEN] = "seen"};

static const char *const ACTIONS[SCRIPT_ACTION_COUNT] = {
    [SCRIPT_TEXT] = "text",           [SCRIPT_LIGHTS_OUT] = "lights_out",
    [SCRIPT_LIGHTS_ON] = "lights_on", [SCRIPT_LIGHTS_FLICKER] = "lights_flicker",
    [SCRIPT_BOOKS_FLY] = "books_fly", [SCRIPT_DOOR_SLAM] = "door_slam",
    [SCRIPT_GHOST] = "ghost",         [SCRIPT_SOUND] = "sound",
    [SCRIPT_LIGHTNING] = "lightning",
};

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
    float usual_s = event.action == SCRIPT_LIGHTS_ON ? 0 : USUAL_DURATION_S;
    event.duration_s = property_number(reader, "duration", usual_s, 0, LEVEL_MAX_SECONDS);
    event.group = (uint8_t)property_int(reader, "group", 1, 0, LAMP_GROUP_COUNT - 1);
    event.ghost_kind = (uint8_t)read_ghost_kind(reader);
    event.text = property_text(reader, "text", "");
    event.sound = read_data_name(reader, "sound", DATA_SOUND, "");

    const MapObject *target = object_reference(importer, object, "target");
    if (event.action == SCRIPT_DOOR_SLAM) {
        if (!target) target = nearest_door(importer, object->at_m);
        if (!target || !object_is_thing(target, THING_DOOR))
            property_fail(reader, "'door_slam' needs a door as its 'target'");
    }
    event.target_id = target ? target->id : 0;
    event.at_m = target ? target->at_m : object->at_m;
    add_sender(importer, object, PART_EVENT, importer->level->events.count,
               (Placement){object->at_m, .scale = 1});
    *ARRAY_PUSH(importer->arena, &importer->level->events) = event;
}
