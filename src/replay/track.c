#include "replay/track.h"

#include <string.h>

#include "replay/fields.h"
#include "replay/frame_check.h"

// Every record is a tag and one number, which is what lets an unknown one be skipped.
enum {
    TAG_END,   // of the frame; it alone has no number
    TAG_ITEM,  // the fields that follow are of this item of their group
    TAG_EVENT, // begins an event of this kind
    TAG_EVENT_ID,
    TAG_EVENT_VALUE,
    TAG_EVENT_X,
    TAG_EVENT_Y,
    TAG_EVENT_ACTOR, // its player, and 256 times its `how`
};
#define EVENT_STEPS_PER_M 1024.0f
enum { EVENT_MAX_STEPS = 1 << 22 };

struct TrackState {
    int32_t *stored[FIELD_GROUP_COUNT]; // item by item, field by field
};

TrackState *track_state_create(Arena *arena) {
    TrackState *state = ARENA_NEW(arena, TrackState, 1);
    for (int i = 0; i < FIELD_GROUP_COUNT; i++)
        state->stored[i] =
            ARENA_NEW(arena, int32_t, FIELD_GROUPS[i].capacity * FIELD_GROUPS[i].field_count);
    return state;
}

void track_state_reset(TrackState *state) {
    for (int i = 0; i < FIELD_GROUP_COUNT; i++)
        memset(state->stored[i], 0,
               sizeof(int32_t) * FIELD_GROUPS[i].capacity * FIELD_GROUPS[i].field_count);
}

// Seven bits a byte, lowest first; the top bit says that more follow.
static void write_varint(Writer *out, uint64_t value) {
    for (; value >= 0x80; value >>= 7) writer_u8(out, (uint8_t)(value | 0x80));
    writer_u8(out, (uint8_t)value);
}

static uint64_t read_varint(Reader *reader) {
    uint64_t value = 0;
    for (int shift = 0; shift < 35; shift += 7) {
        uint8_t byte = reader_u8(reader);
        value |= (uint64_t)(byte & 0x7F) << shift;
        if (byte < 0x80) return value;
    }
    reader_fail(reader, "a number is too long");
    return 0;
}

// 0, -1, 1, -2 ... are stored as 0, 1, 2, 3 ..., so that small changes either way are short.
static void write_record(Writer *out, uint32_t tag, int64_t number) {
    write_varint(out, tag);
    write_varint(out, (uint64_t)(number < 0 ? -2 * number - 1 : 2 * number));
}

static int64_t read_number(Reader *reader) {
    uint64_t folded = read_varint(reader);
    return folded & 1 ? -(int64_t)(folded / 2) - 1 : (int64_t)(folded / 2);
}

static void write_group(Writer *out, const FieldGroup *group, int32_t *stored,
                        const Snapshot *snapshot) {
    const uint8_t *base = (const uint8_t *)snapshot;
    uint32_t count = 1;
    if (group->capacity > 1) memcpy(&count, base + group->count_offset, sizeof count);
    for (uint32_t item = 0; item < count; item++) {
        bool named = group->capacity == 1;
        for (uint32_t i = 0; i < group->field_count; i++, stored++) {
            int32_t now =
                field_get(&group->fields[i], base + group->offset + item * group->item_bytes);
            if (now == *stored) continue;
            if (!named) write_record(out, TAG_ITEM, item);
            named = true;
            write_record(out, group->first_tag + i, (int64_t)now - *stored);
            *stored = now;
        }
    }
}

static int32_t event_steps(float at_m) {
    return floor_to_int(clamp(at_m * EVENT_STEPS_PER_M, -EVENT_MAX_STEPS, EVENT_MAX_STEPS));
}

void track_write_frame(Writer *out, TrackState *state, const Snapshot *snapshot,
                       const Events *events) {
    for (int i = 0; i < FIELD_GROUP_COUNT; i++)
        write_group(out, &FIELD_GROUPS[i], state->stored[i], snapshot);
    for (uint32_t i = 0; i < events->count; i++) {
        const Event *event = &events->items[i];
        write_record(out, TAG_EVENT, event->kind);
        if (event->id) write_record(out, TAG_EVENT_ID, event->id);
        if (event->value) write_record(out, TAG_EVENT_VALUE, event->value);
        if (event->player || event->how)
            write_record(out, TAG_EVENT_ACTOR, event->player | event->how << 8);
        // Rounded down, a place stays in its cell and its sector.
        write_record(out, TAG_EVENT_X, event_steps(event->at_m.x));
        write_record(out, TAG_EVENT_Y, event_steps(event->at_m.y));
    }
    write_varint(out, TAG_END);
}

static bool within(Reader *reader, int64_t number, int64_t low, int64_t high, uint64_t tag) {
    if (number < low || number > high)
        reader_fail(reader, "tag %llu has the value %lld, outside %lld to %lld",
                    (unsigned long long)tag, (long long)number, (long long)low, (long long)high);
    return reader_ok(reader);
}

static void read_field(Reader *reader, TrackState *state, uint64_t tag, int64_t item,
                       int64_t change, Snapshot *out) {
    for (int i = 0; i < FIELD_GROUP_COUNT; i++) {
        const FieldGroup *group = &FIELD_GROUPS[i];
        if (tag < group->first_tag || tag >= group->first_tag + group->field_count) continue;
        if (group->capacity == 1) item = 0;
        if (!within(reader, item, 0, group->capacity - 1, TAG_ITEM)) return;
        const Field *field = &group->fields[tag - group->first_tag];
        int32_t *stored = &state->stored[i][item * group->field_count + (field - group->fields)];
        if (!within(reader, *stored + change, field->low, field->high, tag)) return;
        *stored = (int32_t)(*stored + change);
        field_set(field, (uint8_t *)out + group->offset + (size_t)item * group->item_bytes,
                  *stored);
    }
}

static void read_event_part(Reader *reader, uint64_t tag, int64_t number, Events *events) {
    if (tag == TAG_EVENT) {
        if (events->count == MAX_EVENTS_PER_TICK) reader_fail(reader, "a tick has too many events");
        if (within(reader, number, 0, INT32_MAX, tag))
            events->items[events->count++] = (Event){(uint32_t)number};
        return;
    }
    if (events->count == 0) reader_fail(reader, "part of an event comes before its kind");
    bool place = tag == TAG_EVENT_X || tag == TAG_EVENT_Y;
    if (!within(reader, number, place ? -EVENT_MAX_STEPS : 0, place ? EVENT_MAX_STEPS : INT32_MAX,
                tag))
        return;
    Event *event = &events->items[events->count - 1];
    if (tag == TAG_EVENT_ID) event->id = (uint32_t)number;
    if (tag == TAG_EVENT_VALUE) event->value = (int32_t)number;
    if (tag == TAG_EVENT_ACTOR && within(reader, number, 0, UINT16_MAX, tag)) {
        event->player = (uint8_t)number;
        event->how = (uint8_t)(number >> 8);
    }
    if (tag == TAG_EVENT_X) event->at_m.x = (float)number / EVENT_STEPS_PER_M;
    if (tag == TAG_EVENT_Y) event->at_m.y = (float)number / EVENT_STEPS_PER_M;
}

void track_read_frame(Reader *reader, TrackState *state, const Level *level, Snapshot *out,
                      Events *events) {
    events->count = 0;
    out->player_count = 1; // a track holds no more
    int64_t item = 0;
    for (uint64_t tag; (tag = read_varint(reader)) != TAG_END;) {
        int64_t number = read_number(reader);
        if (tag == TAG_ITEM)
            item = number;
        else if (tag <= TAG_EVENT_ACTOR)
            read_event_part(reader, tag, number, events);
        else
            read_field(reader, state, tag, item, number, out);
    }
    frame_check(reader, level, out, events);
}
