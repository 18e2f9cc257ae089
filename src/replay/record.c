// Writing a replay. Nothing is deflated until it is saved, so recording causes no hitch.
#include "level/pack.h"
#include "os/file.h"
#include "replay/format.h"
#include "replay/track.h"

struct Recorder {
    Arena *arena;
    SimOptions options;
    Writer level, inputs;
    ARRAY(Writer) chunks;
    TrackState *state;
    int32_t chunk_tick, frame_tick; // of the latest key frame, and of the latest frame
    uint64_t hash;
    Snapshot latest;
};

// Minutes of play, so that a steady frame asks nothing of the heap.
enum { RESERVE_BYTES = 8 << 20 };

static const Events NO_EVENTS = {0};

static void write_frame(Recorder *recorder, const Events *events) {
    int32_t tick = recorder->frame_tick = recorder->latest.tick;
    if (recorder->chunks.count == 0 || tick - recorder->chunk_tick >= TRACK_CHUNK_TICKS) {
        ARRAY_PUSH(recorder->arena, &recorder->chunks)->arena = recorder->arena;
        track_state_reset(recorder->state);
        recorder->chunk_tick = tick;
    }
    track_write_frame(&recorder->chunks.items[recorder->chunks.count - 1], recorder->state,
                      &recorder->latest, events);
}

Recorder *recorder_start(Arena *arena, const Level *level, SimOptions options,
                         const Snapshot *first) {
    arena->block_bytes = RESERVE_BYTES;
    Recorder *recorder = ARENA_NEW(arena, Recorder, 1);
    recorder->arena = recorder->level.arena = recorder->inputs.arena = arena;
    recorder->options = options;
    recorder->state = track_state_create(arena);
    recorder->latest = *first;
    level_pack(level, &recorder->level);
    write_frame(recorder, &NO_EVENTS);
    return recorder;
}

void recorder_add(Recorder *recorder, Command command, const Sim *sim, const Snapshot *snapshot,
                  const Events *events) {
    if (recorder->latest.outcome != OUTCOME_PLAYING || snapshot->tick > REPLAY_MAX_TICKS) return;
    recorder->hash = sim_hash(sim);
    recorder->latest = *snapshot;
    Writer *out = &recorder->inputs;
    writer_u8(out, (uint8_t)command.forward);
    writer_u8(out, (uint8_t)command.strafe);
    writer_u16(out, command.yaw_u16);
    writer_u16(out, (uint16_t)command.pitch_i16);
    writer_u8(out, command.buttons);
    writer_u8(out, command.tool);
    writer_u32(out, hash_digest(recorder->hash));
    // A tick with events has a frame of its own, so that cause and effect are shown together.
    // So has each of a struggle, whose jerks would be lost between frames.
    if (events->count > 0 || snapshot_player(snapshot)->hooked ||
        snapshot->tick - recorder->frame_tick >= TRACK_FRAME_TICKS)
        write_frame(recorder, events);
}

static void write_track(const Recorder *recorder, Writer *out) {
    // A run cut off between frames gets one more, as a chunk by itself.
    bool unfinished = recorder->frame_tick < recorder->latest.tick;
    writer_u32(out, recorder->chunks.count + unfinished);
    for (uint32_t i = 0; i < recorder->chunks.count; i++)
        block_write(out, writer_bytes(&recorder->chunks.items[i]));
    if (!unfinished) return;
    Writer last = {out->arena};
    track_write_frame(&last, track_state_create(out->arena), &recorder->latest, &NO_EVENTS);
    block_write(out, writer_bytes(&last));
}

Bytes recorder_bytes_with_mod(const Recorder *recorder, Bytes mod, Arena *arena) {
    Writer out = {arena};
    writer_put(&out, REPLAY_MAGIC, REPLAY_MAGIC_BYTES);
    writer_u32(&out, mod.size ? REPLAY_FORMAT_VERSION : REPLAY_PLAIN_FORMAT);
    writer_u32(&out, RULES_VERSION);
    writer_u64(&out, recorder->options.seed);
    writer_u16(&out, recorder->options.difficulty);
    writer_u16(&out, (uint16_t)((recorder->options.no_tide ? REPLAY_NO_TIDE : 0) |
                                recorder->options.fittings << REPLAY_FITTINGS_SHIFT));
    writer_u64(&out, recorder->hash);
    writer_u32(&out, (uint32_t)(recorder->inputs.size / INPUT_BYTES));
    writer_put(&out, recorder->inputs.data, recorder->inputs.size);
    block_write(&out, writer_bytes(&recorder->level));
    write_track(recorder, &out);
    if (mod.size) {
        writer_u32(&out, (uint32_t)mod.size);
        writer_put(&out, mod.data, mod.size);
    }
    return writer_bytes(&out);
}

Bytes recorder_bytes(const Recorder *recorder, Arena *arena) {
    return recorder_bytes_with_mod(recorder, (Bytes){0}, arena);
}

bool recorder_save(const Recorder *recorder, Bytes mod, const char *path, Error *error) {
    Arena scratch = {0};
    bool saved = file_write(path, recorder_bytes_with_mod(recorder, mod, &scratch), error);
    arena_free(&scratch);
    return saved;
}
