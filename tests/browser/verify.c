// The WebAssembly half of same_bits.test.js, run by node.
//   verify REPLAY   prints its verdict and last hash
//   pack LEVEL      prints the packed level in hexadecimal
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "generate/generate.h"
#include "level/pack.h"
#include "replay/replay.h"

static bool verify(Arena *arena, const char *path, Error *error) {
    Replay replay;
    if (!replay_load(arena, path, &replay, error)) return false;
    Verification *result = ARENA_NEW(arena, Verification, 1);
    replay_verify(&replay, result);
    printf("%s %016" PRIx64 "\n", result->verdict == VERDICT_VERIFIED ? "verified" : "diverged",
           result->hash);
    return true;
}

static bool pack(Arena *arena, const char *name, Error *error) {
    Level level;
    if (!level_open(arena, NULL, name, &level, error)) return false;
    Writer packed = {arena};
    level_pack(&level, &packed);
    for (size_t i = 0; i < packed.size; i++) printf("%02x", packed.data[i]);
    puts("");
    return true;
}

int main(int argc, char **argv) {
    Arena arena = {0};
    Error error = {0};
    if (argc == 3 && (strcmp(argv[1], "pack") == 0 ? pack : verify)(&arena, argv[2], &error))
        return 0;
    fprintf(stderr, "%s\n", error.message);
    return 2;
}
