// Reading a replay. The whole track is decoded once here, so that playing it cannot fail.
#include <string.h>

#include "level/pack.h"
#include "os/file.h"
#include "replay/format.h"
#include "replay/track.h"

bool replay_recognise(Bytes bytes) {
    return bytes.size >= REPLAY_MAGIC_BYTES &&
           memcmp(bytes.data, REPLAY_MAGIC, REPLAY_MAGIC_BYTES) == 0;
}

// Gives the format.
static uint32_t read_header(Reader *reader, Replay *out) {
    if (!replay_recognise(reader->bytes)) reader_fail(reader, "this is not a replay");
    reader_take(reader, REPLAY_MAGIC_BYTES, 1, "the header");
    uint32_t format = reader_version(reader, "replay", REPLAY_OLDEST_FORMAT, REPLAY_FORMAT_VERSION);
    out->rules_version = reader_u32(reader);
    out->options.seed = reader_u64(reader);
    uint32_t difficulty = reader_u16(reader);
    if (difficulty < DIFFICULTY_COUNT)
        out->options.difficulty = (uint8_t)difficulty;
    else
        reader_fail(reader, "there is no difficulty %u", difficulty);
    uint32_t options = reader_u16(reader);
    Fittings fittings = (Fittings)(options >> REPLAY_FITTINGS_SHIFT);
    if (fittings > ALL_FITTINGS || fittings_count(fittings) > MAX_WORN)
        reader_fail(reader, "there are no options %u", options);
    out->options.fittings = fittings;
    out->options.no_tide = options & REPLAY_NO_TIDE;
    out->hash = reader_u64(reader);
    return format;
}

static void read_inputs(Arena *arena, Reader *reader, Replay *out) {
    uint32_t count = reader_u32(reader);
    if (count > REPLAY_MAX_TICKS) reader_fail(reader, "%u ticks are too many", count);
    const uint8_t *data = reader_take(reader, count, INPUT_BYTES, "the commands");
    if (!data) return;
    out->tick_count = (int32_t)count;
    out->commands = ARENA_NEW(arena, Command, count);
    out->checks = ARENA_NEW(arena, uint32_t, count);
    Reader inputs = {reader->file, {data, (size_t)count * INPUT_BYTES}, 0, reader->error};
    for (uint32_t i = 0; i < count; i++) {
        Command *command = &out->commands[i];
        command->forward = (int8_t)reader_u8(&inputs);
        command->strafe = (int8_t)reader_u8(&inputs);
        command->yaw_u16 = reader_u16(&inputs);
        command->pitch_i16 = (int16_t)reader_u16(&inputs);
        command->buttons = reader_u8(&inputs);
        command->tool = reader_u8(&inputs);
        out->checks[i] = reader_u32(&inputs);
    }
}

typedef struct {
    TrackState *state;
    Snapshot frame;
    Events events;
    int32_t tick; // of the last frame; -1 before the first
} TrackCheck;

// Gives the tick that it opens with.
static int32_t check_chunk(Reader *chunk, const Level *level, TrackCheck *check) {
    track_state_reset(check->state);
    memset(&check->frame, 0, sizeof check->frame);
    int32_t first_tick = -1;
    do {
        track_read_frame(chunk, check->state, level, &check->frame, &check->events);
        if (check->frame.tick <= check->tick || (check->tick < 0 && check->frame.tick != 0))
            reader_fail(chunk, "the frame of tick %d is out of order", check->frame.tick);
        check->tick = check->frame.tick;
        if (first_tick < 0) first_tick = check->tick;
    } while (reader_ok(chunk) && chunk->at < chunk->bytes.size);
    return first_tick;
}

static void read_track(Arena *arena, Reader *reader, size_t *budget_bytes, Replay *out) {
    Arena scratch = {0};
    TrackCheck *check = ARENA_NEW(&scratch, TrackCheck, 1);
    check->state = track_state_create(&scratch);
    check->tick = -1;
    uint32_t count = reader_u32(reader);
    for (uint32_t i = 0; i < count && reader_ok(reader); i++) {
        const char *what = arena_format(&scratch, "chunk %u of the track", i + 1);
        Reader chunk = {arena_format(&scratch, "%s: %s", reader->file, what),
                        block_read(arena, reader, budget_bytes, what), 0, reader->error};
        int32_t first_tick = check_chunk(&chunk, &out->level, check);
        *ARRAY_PUSH(arena, &out->track) = (TrackChunk){first_tick, chunk.bytes};
    }
    if (check->tick != out->tick_count)
        reader_fail(reader, "the track ends at tick %d but there are %d commands", check->tick,
                    out->tick_count);
    out->outcome = check->frame.outcome;
    arena_free(&scratch);
}

bool replay_read(Arena *arena, const char *file, Bytes bytes, Replay *out, Error *error) {
    *out = (Replay){0};
    Reader reader = {file, bytes, 0, error};
    size_t budget_bytes = FILE_MAX_BYTES;
    uint32_t format = read_header(&reader, out);
    read_inputs(arena, &reader, out);
    Reader level = {arena_format(arena, "%s: the level", file),
                    block_read(arena, &reader, &budget_bytes, "the level"), 0, error};
    if (!reader_ok(&reader) || !level_unpack(arena, &level, &out->level)) return false;
    read_track(arena, &reader, &budget_bytes, out);
    if (format > REPLAY_PLAIN_FORMAT) {
        uint32_t size = reader_u32(&reader);
        const uint8_t *mod = reader_take(&reader, size, 1, "the mod");
        if (mod) out->mod = (Bytes){arena_copy(arena, mod, size, 1), size};
    }
    if (reader.at != bytes.size) reader_fail(&reader, "there is more after the track");
    return reader_ok(&reader);
}

bool replay_load(Arena *arena, const char *path, Replay *out, Error *error) {
    Bytes bytes;
    return file_read(arena, path, &bytes, error) && replay_read(arena, path, bytes, out, error);
}
