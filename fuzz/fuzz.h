// fuzz.h: what the fuzz targets share. Each file in targets/ gives one input to one parser, and
// stops the program if what was accepted breaks a promise of that parser's header. Linked with
// libFuzzer it searches (scripts/fuzz); linked with rerun.c it only repeats given files.
#pragma once

#include "assets/formats/md2.h"
#include "assets/mods/search_path.h"
#include "base/bytes.h"
#include "level/level.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

#define REQUIRE(holds) ((holds) ? (void)0 : fuzz_fail(__FILE__, __LINE__, #holds))
_Noreturn void fuzz_fail(const char *file, int line, const char *promise);

// A parser either succeeds, or fails with a message that names the file. Gives `accepted`.
bool fuzz_verdict(bool accepted, const Error *error, const char *file);

// Writes a file into a temporary mod, so that no input can name a file outside it, and gives its
// path, which lasts until `arena` is freed.
const char *fuzz_write(Arena *arena, const char *name, Bytes bytes);

// Checks that a ghost is safe to draw.
void fuzz_morph_frames(const Md2 *model);

// Loads a model from fuzz_write, and checks that it is safe to draw.
void fuzz_model(Arena *arena, const char *path);

// Plays a few hundred ticks with a player who presses keys at random.
void fuzz_play(const Level *level);

// Holds the folder that fuzz_write writes in, as a mod.
SearchPath *fuzz_search_path(void);
