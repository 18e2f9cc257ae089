// Scripted events.
#include "level/pack.h"
#include "load/import/importer.h"

#define USUAL_DURATION_S 6.0f

static const char *const TRIGGERS[TRIGGER_COUNT] = {[TRIGGER_ENTER] = "enter",
                                                    [TRIGGER_ITEMS] = "items",
                                                    [TRIGGER_DOORS] = "doors",
                                                    [TRIGGER_TIMER] = "timer"};

static const char *const ACTIONS[SCRIPT_ACTION_COUNT] = {
    [SCRIPT_TEXT] = "text",           [SCRIPT_LIGHTS_OUT] = "lights_out",
    [SCRIPT_LIGHTS_ON] = "lights_on", [SCRIPT_LIGHTS_FLICKER] = "lights_flicker",
    [SCRIPT_BOOKS_FLY] = "books_fly", [SCRIPT_DOOR_SLAM] = "door_slam",
    [SCRIPT_GHOST] = "ghost",         [SCRIPT_SOUND] = "sound",
    [SCRIPT_LIGHTNING] = "lightning",
};

static GhostKind read_ghost_kind(Subject *subject) {
    static const char *const CREW[] = {"deckhand", "thief", "lurker", "brute"};
    static const GhostKind KINDS[] = {GHOST_DECKHAND, GHOST_THIEF, GHOST_LURKER, GHOST_BRUTE};
    return KINDS[subject_choice(subject, "ghost", NAMES(CREW), 0)];
}

static const Drawn *nearest_door(const Importer *importer, Vec2 at_m) {
    const Drawn *nearest = NULL;
    for (uint32_t i = 0; i < importer->drawn.count; i++) {
        const Drawn *other = &importer->drawn.items[i];
        if (drawn_is_thing(other, THING_DOOR) &&
            (!nearest || vec2_distance(other->at_m, at_m) < vec2_distance(nearest->at_m, at_m)))
            nearest = other;
    }
    return nearest;
}

void import_event(Importer *importer, Drawn *drawn) {
    Subject *subject = &drawn->subject;
    LevelEvent event = {drawn->id, .area_m = drawn_area_on_map(importer, drawn, 1)};
    event.trigger = (uint8_t)subject_choice(subject, "trigger", NAMES(TRIGGERS), TRIGGER_ENTER);
    event.count = subject_int(subject, "count", 1, 0, LEVEL_MAX_SECONDS);
    event.doors_opened = subject_int(subject, "doorsOpened", 0, 0, LEVEL_MAX_THINGS);
    event.delay_s = subject_number(subject, "delay", 0, 0, LEVEL_MAX_SECONDS);
    event.action = (uint8_t)subject_choice(subject, "action", NAMES(ACTIONS), SCRIPT_TEXT);
    float usual_s = event.action == SCRIPT_LIGHTS_ON ? 0 : USUAL_DURATION_S;
    event.duration_s = subject_number(subject, "duration", usual_s, 0, LEVEL_MAX_SECONDS);
    event.group = (uint8_t)subject_int(subject, "group", 1, 0, LAMP_GROUP_COUNT - 1);
    event.ghost_kind = (uint8_t)read_ghost_kind(subject);
    event.text = subject_text(subject, "text", "");
    event.sound = read_data_name(subject, "sound", DATA_SOUND, "");

    const Drawn *target = drawn_reference(importer, drawn, "target");
    if (event.action == SCRIPT_DOOR_SLAM) {
        if (!target) target = nearest_door(importer, drawn->at_m);
        if (!target || !drawn_is_thing(target, THING_DOOR))
            subject_fail(subject, "'door_slam' needs a door as its 'target'");
    }
    event.target_id = target ? target->id : 0;
    event.at_m = target ? target->at_m : drawn->at_m;
    *ARRAY_PUSH(importer->arena, &importer->level->events) = event;
}
