// Signals' names, and the parts that do nothing but send or combine them.
#include <string.h>

#include "level/import/logic/logic.h"
#include "level/pack.h"

#define USUAL_WINDOW_S 5.0f
#define USUAL_BEAT_S 0.8f
#define PIPS_ELEVATION_M 1.7f

enum { MAX_SIGNAL_NAME_BYTES = 40 };

static Signal signal_named(Importer *importer, const MapObject *object, const char *text,
                           size_t length) {
    Level *level = importer->level;
    while (length > 0 && text[length - 1] == ' ') length--;
    for (; length > 0 && *text == ' '; length--) text++;
    if (length == 0) return 0;
    if (length > MAX_SIGNAL_NAME_BYTES) {
        property_fail(&object->reader, "the signal '%.20s...' has a name of more than %d bytes",
                      text, MAX_SIGNAL_NAME_BYTES);
        return 0;
    }
    const char *name = arena_copy_text(importer->arena, text, length);
    int known = names_find((Names){level->signals.items, level->signals.count}, name);
    if (known >= 0) return (Signal)(known + 1);
    if (level->signals.count == LEVEL_MAX_SIGNALS) {
        property_fail(&object->reader, "more than the limit of %d signals", LEVEL_MAX_SIGNALS);
        return 0;
    }
    *ARRAY_PUSH(importer->arena, &level->signals) = name;
    return (Signal)level->signals.count;
}

Signal read_signal(Importer *importer, MapObject *object, const char *property) {
    const char *name = property_text(&object->reader, property, "");
    if (strchr(name, ','))
        property_fail(&object->reader, "'%s' takes one signal; a 'gate' combines several",
                      property);
    return signal_named(importer, object, name, strlen(name));
}

Part read_part(Importer *importer, MapObject *object, PartKind kind, Placement place) {
    return (Part){.id = object->id,
                  .kind = kind,
                  .sends = read_signal(importer, object, "sends"),
                  .model = "",
                  .place = place,
                  .label = "",
                  .text = ""};
}

void add_part(Importer *importer, const MapObject *object, Part part) {
    Level *level = importer->level;
    // What has no body may be kept in the margin of the map.
    if (part.kind <= PART_TIDE) {
        Box2 map_m = {{0, 0}, {(float)level->width - 0.01f, (float)level->height - 0.01f}};
        part.place.at_m = box2_nearest(map_m, part.place.at_m);
    }
    if (level->parts.count == LEVEL_MAX_PARTS)
        property_fail(&object->reader, "more than the limit of %d parts of logic", LEVEL_MAX_PARTS);
    else
        *ARRAY_PUSH(importer->arena, &level->parts) = part;
}

void add_sender(Importer *importer, MapObject *object, PartKind kind, uint32_t subject,
                Placement place) {
    Part part = read_part(importer, object, kind, place);
    part.subject = subject;
    if (part.sends) add_part(importer, object, part);
}

static void read_inputs(Importer *importer, MapObject *object, Part *gate) {
    int count = 0;
    for (const char *at = property_text(&object->reader, "inputs", ""); *at; at += *at != '\0') {
        size_t length = strcspn(at, ",\n");
        Signal input = signal_named(importer, object, at, length);
        at += length;
        if (input && count == MAX_GATE_INPUTS) {
            property_fail(&object->reader, "more than the limit of %d inputs", MAX_GATE_INPUTS);
            return;
        }
        if (input) gate->inputs[count++] = input;
    }
    if (count == 0)
        property_fail(&object->reader, "it needs 'inputs': signals' names, with commas between");
}

void import_gate(Importer *importer, MapObject *object) {
    static const char *const MODES[GATE_MODE_COUNT] = {[GATE_ALL] = "all",
                                                       [GATE_ANY] = "any",
                                                       [GATE_NONE] = "none",
                                                       [GATE_IN_ORDER] = "order",
                                                       [GATE_WITHIN] = "within"};
    PropertyReader *reader = &object->reader;
    bool on_wall;
    Part gate = read_part(importer, object, PART_GATE,
                          place_on_wall(importer->level, object, PIPS_ELEVATION_M, &on_wall));
    gate.mode = (uint8_t)property_choice(reader, "mode", NAMES(MODES), GATE_ALL);
    read_inputs(importer, object, &gate);
    bool plays = property_bool(reader, "plays", false);
    if (plays && gate.mode != GATE_IN_ORDER) property_warn(reader, "only an 'order' gate 'plays'");
    plays &= gate.mode == GATE_IN_ORDER;
    float duration_s = property_number(reader, "duration", plays ? USUAL_BEAT_S : USUAL_WINDOW_S,
                                       0.1f, LEVEL_MAX_SECONDS);
    if (gate.mode == GATE_WITHIN || plays) gate.duration_s = duration_s;
    bool counts = gate.mode == GATE_ALL || gate_is_sequence(&gate);
    if (property_bool(reader, "shown", counts)) gate.model = on_wall ? "pip_plaque" : "pip";
    add_part(importer, object, gate);
}
