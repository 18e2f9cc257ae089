// overdue mix: what a recorded run sounded like, as a WAV file.
#include "assets/formats/wav.h"
#include "audio/mixdown.h"
#include "game/packed_mods.h"
#include "tools/cli/cli.h"
#include "tools/cli/report.h"

enum {
    TAIL_TICKS = 4 * TICKS_PER_S, // for the closing sting
    MAX_TICKS = 60 * 60 * TICKS_PER_S,
    TICK_SAMPLES = 2 * MIXDOWN_TICK_FRAMES,
};

// Fills the sound, and gives its peak.
static float render(Mixdown *mixdown, Playback *playback, Snapshot *snapshot, const Sound *sound) {
    float peak = 0;
    for (uint32_t tick = 0; tick < sound->frame_count / MIXDOWN_TICK_FRAMES; tick++) {
        Events events;
        playback_step(playback, snapshot, &events);
        mixdown_tick(mixdown, snapshot, &events);
        for (uint32_t i = 0; i < TICK_SAMPLES; i++) {
            peak = max_float(peak, fabsf(mixdown->stereo[i]));
            sound->samples[tick * TICK_SAMPLES + i] =
                (int16_t)lrintf(INT16_MAX * clamp(mixdown->stereo[i], -1, 1));
        }
    }
    return peak;
}

static bool mix(Call *call, const char *path, Report *report) {
    Replay replay;
    if (!path) return FAIL(&call->error, "mix needs a file to write: -o FILE.wav");
    if (!replay_load(&call->arena, call->operand, &replay, &call->error) ||
        !replay_enter_mod(call->search, call->operand, &replay, &call->error))
        return false;
    if (replay.tick_count > MAX_TICKS)
        return FAIL(&call->error, "%s: is too long to mix: over an hour", call->operand);

    Snapshot *snapshot = ARENA_NEW(&call->arena, Snapshot, 1);
    Playback *playback = playback_start(&call->arena, &replay, snapshot);
    Sound sound = {2, AUDIO_RATE_HZ,
                   (uint32_t)(replay.tick_count + TAIL_TICKS) * MIXDOWN_TICK_FRAMES};
    sound.samples = ARENA_NEW(&call->arena, int16_t, 2 * (size_t)sound.frame_count);
    AudioDesc desc = {.headphones =
                          call_option(call, "--headphones") ? HEADPHONES_ON : HEADPHONES_OFF,
                      .no_effects = call_option(call, "--no-effects") != NULL,
                      .search = call->search};
    Mixdown mixdown;
    mixdown_start(&mixdown, desc, &replay.level, snapshot);
    bool can_mix = audio_has_device(mixdown.audio);
    float peak = render(&mixdown, playback, snapshot, &sound);
    mixdown_end(&mixdown);
    if (!can_mix) return FAIL(&call->error, "this OpenAL has no loopback device to mix with");
    if (!wav_save(path, &sound, &call->error)) return false;

    report_text(report, "file", path);
    report_number(report, "seconds", (double)sound.frame_count / AUDIO_RATE_HZ);
    report_number(report, "peak", peak);
    report_end(report);
    return true;
}

static int run(Call *call) {
    Report report = {.json = call_option(call, "--json") != NULL};
    return mix(call, call_option(call, "-o"), &report) ? STATUS_DONE : STATUS_BAD_INPUT;
}

const Subcommand MIX_COMMAND = {
    .name = "mix",
    .operand = "REPLAY",
    .summary = "Write the sound of a recorded run as a WAV file. Needs no audio device.",
    .options = {{"-o", "FILE.wav", "where to write it"},
                {"--headphones", NULL, "mix for headphones (HRTF)"},
                {"--no-effects", NULL, "leave out reverb, filters and the limiter"},
                {"--json", NULL, "answer with one JSON object"}},
    .run = run,
};
