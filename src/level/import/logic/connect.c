#include "level/import/logic/logic.h"

#define PULSE_S 0.4f // long enough to be seen, and short enough to play a note twice

enum { SIGNAL_VALUES = LEVEL_MAX_SIGNALS + 1 };

static const PropertyReader *reader_of(const Importer *importer, uint32_t id) {
    uint32_t place = 0;
    table_find(&importer->object_ids, &id, sizeof id, &place);
    return &importer->objects.items[place].reader;
}

static const char *signal_name(const Level *level, Signal signal) {
    return level->signals.items[signal - 1];
}

// A gate from `first` on that sends to this part, or NULL.
static const Part *gate_sending_to(const Level *level, uint32_t first, const Part *part) {
    for (uint32_t i = first; i < level->parts.count && part->kind == PART_GATE; i++) {
        const Part *other = &level->parts.items[i];
        if (other->kind == PART_GATE && gate_has_input(part, other->sends)) return other;
    }
    return NULL;
}

// Each gate from `first` on waits for another, so going from each to its sender ends in a circle.
static void refuse_circle(Importer *importer, uint32_t first) {
    const Level *level = importer->level;
    const Part *gate = &level->parts.items[first];
    for (uint32_t i = first; i < level->parts.count; i++)
        gate = gate_sending_to(level, first, gate);
    property_fail(reader_of(importer, gate->id),
                  "its signal '%s' comes back to it: gates may not form a circle",
                  signal_name(level, gate->sends));
}

static void order_gates(Importer *importer) {
    Level *level = importer->level;
    Part *parts = level->parts.items;
    for (uint32_t placed = 0; placed < level->parts.count; placed++) {
        uint32_t next = placed;
        while (next < level->parts.count && gate_sending_to(level, placed, &parts[next])) next++;
        if (next == level->parts.count) {
            refuse_circle(importer, placed);
            return;
        }
        Part ready = parts[next];
        for (; next > placed; next--) parts[next] = parts[next - 1];
        parts[placed] = ready;
    }
}

// What is played in a sequence must be able to come on again, or one slip would spoil the level.
static void choose_switch_mode(const Level *level, Part *part) {
    bool lever = level->props.items[part->subject].use == USE_SWITCH;
    part->mode = lever ? SWITCH_TOGGLE : SWITCH_ONCE;
    for (uint32_t i = 0; i < level->parts.count; i++) {
        const Part *gate = &level->parts.items[i];
        if (gate_is_sequence(gate) && gate_has_input(gate, part->sends)) part->mode = SWITCH_PULSE;
    }
    part->duration_s = part->mode == SWITCH_PULSE ? PULSE_S : 0;
}

// Its subject was the id of an object until now.
static void find_ink_subject(const Importer *importer, Part *ink) {
    const Level *level = importer->level;
    uint32_t id = ink->subject;
    ink->subject = 0;
    for (uint32_t i = 0; i < level->parts.count; i++)
        if (level->parts.items[i].id == id) ink->subject = i + 1;
    if (id && !ink->subject)
        property_warn(reader_of(importer, ink->id), "it tells of object %u, which sends no signal",
                      id);
}

// For each signal, the id of an object that sends it, or of one that waits for it; or 0.
typedef struct {
    uint32_t ids[SIGNAL_VALUES];
} Ends;

static const char *nearest_among(const Importer *importer, const Ends *ends, Signal signal) {
    const Level *level = importer->level;
    const char *names[LEVEL_MAX_SIGNALS];
    uint32_t count = 0;
    for (uint32_t other = 1; other <= level->signals.count; other++)
        if (ends->ids[other]) names[count++] = signal_name(level, (Signal)other);
    const char *nearest = names_nearest((Names){names, count}, signal_name(level, signal));
    return nearest ? arena_format(importer->scratch, "; the nearest is '%s'", nearest) : "";
}

static void warn_of_loose_ends(const Importer *importer) {
    const Level *level = importer->level;
    Ends senders = {0}, hearers = {0};
    for (uint32_t i = 0; i < level->parts.count; i++) {
        const Part *part = &level->parts.items[i];
        senders.ids[part->sends] = hearers.ids[part->when] = part->id;
        for (int k = 0; k < gate_input_count(part); k++) hearers.ids[part->inputs[k]] = part->id;
    }
    for (uint32_t i = 0; i < level->things.count; i++)
        hearers.ids[level->things.items[i].when] = level->things.items[i].id;
    for (uint32_t i = 0; i < level->events.count; i++)
        hearers.ids[level->events.items[i].when] = level->events.items[i].id;

    for (uint32_t number = 1; number <= level->signals.count; number++) {
        Signal signal = (Signal)number;
        uint32_t sender = senders.ids[signal], hearer = hearers.ids[signal];
        if (hearer && !sender)
            property_warn(reader_of(importer, hearer), "nothing sends the signal '%s'%s",
                          signal_name(level, signal), nearest_among(importer, &senders, signal));
        if (sender && !hearer)
            property_warn(reader_of(importer, sender), "nothing waits for the signal '%s'%s",
                          signal_name(level, signal), nearest_among(importer, &hearers, signal));
    }
}

void connect_parts(Importer *importer) {
    Level *level = importer->level;
    if (error_is_set(importer->log.error)) return;
    order_gates(importer);
    for (uint32_t i = 0; i < level->parts.count; i++) {
        Part *part = &level->parts.items[i];
        if (part->kind == PART_INK) find_ink_subject(importer, part);
        if (part->kind == PART_SWITCH && part->mode == SWITCH_MODE_COUNT)
            choose_switch_mode(level, part);
    }
    warn_of_loose_ends(importer);
}
