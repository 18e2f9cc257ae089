#include "audio/bank.h"

#include <string.h>

#include "assets/formats/sound.h"
#include "assets/mods/download.h"
#include "assets/mods/mods.h"
#include "os/log.h"

// Opening a file costs about as much as decoding this many samples.
enum { STEP_SAMPLES = 100000, OPENING_SAMPLES = 25000 };

static Take upload(const Sound *sound) {
    sound_mend_seam(sound); // a sound that plays once has silent ends, and is left as it is
    Take take = {.frame_count = sound->frame_count,
                 .rate_hz = (uint32_t)sound->rate_hz,
                 .stereo = sound->channels == 2};
    alGenBuffers(1, &take.buffer);
    alBufferData(take.buffer, take.stereo ? AL_FORMAT_STEREO16 : AL_FORMAT_MONO16, sound->samples,
                 (ALsizei)(sound->frame_count * sound->channels * sizeof *sound->samples),
                 sound->rate_hz);
    return take;
}

// OpenAL gives a place only to what is in mono.
static void mix_to_mono(Sound *sound) {
    for (size_t i = 0; i < sound->frame_count; i++)
        sound->samples[i] = (int16_t)((sound->samples[2 * i] + sound->samples[2 * i + 1]) / 2);
    sound->channels = 1;
}

static const char *take_path(Arena *arena, const SearchPath *search, const char *name,
                             uint32_t take) {
    return data_path(arena, search, arena_format(arena, "sounds/%s_%u.ogg", name, take));
}

static const char *next_path(Arena *arena, const SearchPath *search, const char *name,
                             const Takes *takes) {
    return take_path(arena, search, name, takes->files_read + 1);
}

// A mod that replaces a sound replaces every take of it, however few it has.
static bool has_next(Arena *arena, const SearchPath *search, const char *name, const Takes *takes) {
    const char *next = next_path(arena, search, name, takes);
    return takes->files_read < MAX_TAKES && file_exists(next) &&
           mod_holding(search, next) == mod_holding(search, take_path(arena, search, name, 1));
}

// Gives the work done, in samples.
static uint32_t load_next_take(const SearchPath *search, Takes *takes, const char *name) {
    Arena arena = {0};
    Error error = {0};
    Sound sound = {0};
    if (sound_load(&arena, next_path(&arena, search, name, takes), &sound, &error)) {
        SoundId known = sound_named(name);
        bool has_place = known == SOUND_COUNT || sound_info(known)->reach_m > 0;
        if (has_place && sound.channels == 2) mix_to_mono(&sound);
        takes->takes[takes->count++] = upload(&sound);
    } else {
        warn("%s", error.message);
    }
    takes->files_read++;
    takes->complete = !has_next(&arena, search, name, takes);
    arena_free(&arena);
    return OPENING_SAMPLES + sound.frame_count * (uint32_t)sound.channels;
}

static bool is_awaited(const SearchPath *search, const Takes *takes, const char *name) {
    Arena arena = {0};
    bool awaited = !download_is_complete(search) &&
                   download_awaits(search, next_path(&arena, search, name, takes));
    arena_free(&arena);
    return awaited;
}

void bank_load_step(Bank *bank) {
    const SearchPath *search = bank->search;
    if (bank->passed_over && download_is_complete(search)) {
        bank->passed_over = false;
        bank->next_to_load = 0;
    }
    for (uint32_t work = 0; work < STEP_SAMPLES && bank->next_to_load < SOUND_COUNT;) {
        Takes *takes = &bank->sounds[bank->next_to_load];
        takes->complete |= !sound_info(bank->next_to_load)->name;
        bool awaited =
            !takes->complete && is_awaited(search, takes, sound_info(bank->next_to_load)->name);
        bank->passed_over |= awaited;
        if (takes->complete || awaited)
            bank->next_to_load++;
        else
            work += load_next_take(search, takes, sound_info(bank->next_to_load)->name);
    }
}

static const Take *pick(const SearchPath *search, Takes *takes, const char *name, Rng *rng) {
    if (takes->count == 0 && is_awaited(search, takes, name)) {
        if (!takes->missed) warn("the sound %s has not been downloaded yet", name);
        takes->missed = true;
        return NULL;
    }
    while (takes->count == 0 && !takes->complete) load_next_take(search, takes, name);
    if (takes->count == 0) return NULL;
    takes->last_picked = (takes->last_picked + 1 + rng_below(rng, takes->count - 1)) % takes->count;
    return &takes->takes[takes->last_picked];
}

const Take *bank_pick(Bank *bank, SoundId sound, Rng *rng) {
    return pick(bank->search, &bank->sounds[sound], sound_info(sound)->name, rng);
}

const Take *bank_pick_own(Bank *bank, const char *name, Rng *rng) {
    uint32_t i = 0;
    while (i < bank->own_sounds.count && strcmp(bank->own_sounds.items[i].name, name) != 0) i++;
    if (i == bank->own_sounds.count)
        *ARRAY_PUSH(&bank->arena, &bank->own_sounds) =
            (OwnSound){arena_format(&bank->arena, "%s", name)};
    return pick(bank->search, &bank->own_sounds.items[i].takes, name, rng);
}

static void delete_takes(const Takes *takes) {
    for (uint32_t i = 0; i < takes->count; i++) alDeleteBuffers(1, &takes->takes[i].buffer);
}

void bank_free(Bank *bank) {
    for (int sound = 0; sound < SOUND_COUNT; sound++) delete_takes(&bank->sounds[sound]);
    for (uint32_t i = 0; i < bank->own_sounds.count; i++)
        delete_takes(&bank->own_sounds.items[i].takes);
    arena_free(&bank->arena);
    *bank = (Bank){0};
}
