#include <string.h>

#include "base/rng.h"
#include "fuzz.h"
#include "replay/format.h"

enum { MOST_TICKS = 600, COMMAND_COUNT_AT = 32, BLOCK_HEADER_BYTES = 12 };

static void watch(Arena *arena, const Replay *replay) {
    static Snapshot snapshot;
    Events events;
    Playback *playback = playback_start(arena, replay, &snapshot);
    for (int tick = 0; tick < MOST_TICKS && playback_step(playback, &snapshot, &events); tick++)
        REQUIRE(isfinite(snapshot_player(&snapshot)->at_m.x) &&
                isfinite(snapshot_player(&snapshot)->at_m.y));
    playback_seek(playback, replay->tick_count / 2, &snapshot);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static Verification verification;
    Arena arena = {0};
    Error error = {0};
    Replay replay;
    if (fuzz_verdict(replay_read(&arena, "a.ovr", (Bytes){data, size}, &replay, &error), &error,
                     "a.ovr")) {
        watch(&arena, &replay);
        replay_verify(&replay, &verification);
        REQUIRE(verification.ticks <= replay.tick_count);
    }
    arena_free(&arena);
    return 0;
}

// Checksums would turn away nearly every blind change to a block, and leave the level and the track
// untried. So most changes are made inside one block, which is then packed and summed again.

__attribute__((weak)) size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t max_size);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t max_size, unsigned seed);

static void write_mutated_block(Writer *out, Bytes plain) {
    size_t room = plain.size + 256;
    uint8_t *copy = arena_alloc(out->arena, room, 1);
    memcpy(copy, plain.data, plain.size);
    block_write(out, (Bytes){copy, LLVMFuzzerMutate(copy, plain.size, room)});
}

// Damages the deflated bytes themselves, which only a true checksum lets through to the inflater.
static void write_damaged_block(Writer *out, Bytes plain, Rng *rng) {
    size_t start = out->size;
    block_write(out, plain);
    Bytes packed = {out->data + start + BLOCK_HEADER_BYTES, out->size - start - BLOCK_HEADER_BYTES};
    size_t at = start + BLOCK_HEADER_BYTES + rng_below(rng, (uint32_t)packed.size);
    out->data[at] = (uint8_t)rng_next(rng);
    uint32_t sum = checksum(packed);
    for (size_t i = 0; i < 4; i++) out->data[start + 8 + i] = (uint8_t)(sum >> 8 * i);
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t max_size, unsigned seed) {
    Arena arena = {0};
    Rng rng = {seed};
    size_t budget_bytes = max_size * 16, start = 0;
    Reader reader = {"", {data, size}, .error = &(Error){0}};
    reader_seek(&reader, COMMAND_COUNT_AT, "");
    reader_take(&reader, reader_u32(&reader), INPUT_BYTES, "");
    Bytes plain = {0};
    // Block 0 is the level, and the track's count lies between it and the track's blocks.
    for (uint32_t i = 0, chosen = rng_below(&rng, 4); i <= chosen && reader.at < size; i++) {
        if (i == 1) reader_u32(&reader);
        start = reader.at;
        plain = block_read(&arena, &reader, &budget_bytes, "");
    }
    Writer out = {&arena};
    if (reader_ok(&reader) && plain.size > 0 && rng_below(&rng, 4) > 0) {
        writer_put(&out, data, start);
        if (rng_below(&rng, 8) > 0)
            write_mutated_block(&out, plain);
        else
            write_damaged_block(&out, plain, &rng);
        writer_put(&out, data + reader.at, size - reader.at);
    }
    bool fits = out.size > 0 && out.size <= max_size;
    if (fits) memcpy(data, out.data, out.size);
    size = fits ? out.size : LLVMFuzzerMutate(data, size, max_size);
    arena_free(&arena);
    return size;
}
