// Finds which of the data's files the site must have before the first level, by running the game
// with no window and noting what it opens and what it would play. Prints "first NAME" for those.
// "music NAME" and "menus NAME" are wanted soon, but the game goes on until they come.
#include <stdio.h>
#include <string.h>

#include "assets/mods/search_path.h"
#include "base/rng.h"
#include "bot/bot.h"
#include "game/app_state.h"
#include "os/file.h"
#include "sound/sounds.h"

enum { SEED_COUNT = 3, FLAILING_TICKS = 180 * TICKS_PER_S, TICKS_PER_PICTURE = 30 };

static Arena arena;
static ARRAY(const char *) noted;
static const char *need, *data_folder;

static void note(const char *when, const char *name) {
    for (uint32_t i = 0; i < noted.count; i++)
        if (strcmp(noted.items[i], name) == 0) return;
    *ARRAY_PUSH(&arena, &noted) = arena_format(&arena, "%s", name);
    printf("%s %s\n", when, name);
}

// NOLINTBEGIN(bugprone-reserved-identifier): the linker chooses these names
__typeof__(fopen) __real_fopen, __wrap_fopen;

FILE *__wrap_fopen(const char *path, const char *mode) {
    const char *whole = path_absolute(&arena, path);
    size_t length = strlen(data_folder);
    if (strncmp(whole, data_folder, length) == 0) note(need, whole + length + 1);
    return __real_fopen(path, mode);
}
// NOLINTEND(bugprone-reserved-identifier)

static void note_sound(const char *when, const char *name) {
    char file[96];
    snprintf(file, sizeof file, "sounds/%s_1.ogg", name);
    note(when, file);
}

static void listen(const SoundScene *scene) {
    for (uint32_t i = 0; i < scene->cue_count; i++)
        note_sound(need, sound_info(scene->cues[i].sound)->name);
    for (uint32_t i = 0; i < scene->voice_count; i++)
        note_sound(need, sound_info(scene->voices[i].sound)->name);
    for (int i = 0; i < MUSIC_LAYER_COUNT; i++)
        if (scene->music_layers[i] > 0 && music_layers(scene->music)[i].name)
            note_sound("music", music_layers(scene->music)[i].name);
}

static void show_frame(App *app) {
    app_frame(app, 0, CANVAS_WIDTH, CANVAS_HEIGHT);
    listen(&app->sound.scene);
}

// Does what no bot would: runs until breathless, beams until flat, and walks into everything.
static Command flail(Rng *rng, Command last, int32_t tick) {
    if (tick % TICKS_PER_S != 0) return last;
    Command command = {.forward = COMMAND_FULL_SPEED};
    command.yaw_u16 = (uint16_t)rng_below(rng, UINT16_MAX);
    command.buttons = tick / (10 * TICKS_PER_S) % 2 ? 0 : BUTTON_BEAM | BUTTON_SPRINT;
    if (rng_below(rng, 20) == 0) command.buttons |= BUTTON_BATTERY;
    return command;
}

// SKILL_COUNT flails.
static void play_one_life(App *app, Skill skill, uint64_t seed) {
    Run *run = app->session.run;
    run->desc.options.seed = seed;
    app_restart_level(app);
    Arena life = {0};
    Bot *bot = skill < SKILL_COUNT ? bot_start(&life, &run->level, skill) : NULL;
    Rng rng = {seed};
    Command command = {0};
    while (run->now.outcome == OUTCOME_PLAYING &&
           run->now.tick < (bot ? BOT_MAX_TICKS : FLAILING_TICKS)) {
        command = bot ? bot_command(bot, &run->now) : flail(&rng, command, run->now.tick);
        run_tick(run, command);
        SoundFrame hearing = {snapshot_player(&run->now)->yaw_rad};
        soundscape_frame(app->sound.soundscape, &hearing, &app->sound.scene);
        listen(&app->sound.scene);
        if (run->now.tick % TICKS_PER_PICTURE == 0) show_frame(app);
    }
    for (int i = 0; i < 10 * TICKS_PER_S; i++) {
        run_tick(run, (Command){0});
        soundscape_frame(app->sound.soundscape, &(SoundFrame){0}, &app->sound.scene);
        listen(&app->sound.scene);
    }
    arena_free(&life);
}

// What a player may come upon though no bot does: every scripted event, refusal and page.
static void meet_everything(App *app) {
    Run *run = app->session.run;
    app_restart_level(app);
    Events events = {.count = 1};
    for (uint32_t i = 0; i < run->level.events.count; i++) {
        events.items[0] = (Event){EVENT_SCRIPT, i, .at_m = run->level.events.items[i].at_m};
        soundscape_tick(app->sound.soundscape, &run->now, &events);
        show_frame(app);
    }
    for (uint32_t i = 0; i < run->level.things.count; i++) {
        if (run->level.things.items[i].kind != THING_CLUE) continue;
        journal_add(&app->screens.memory.journal, &run->level.things.items[i]);
        app_go(app, &CLUE_SCREEN);
        show_frame(app);
    }
    const SoundId refusals[] = {SOUND_DOOR_LOCKED, SOUND_EXIT_REFUSED};
    for (size_t i = 0; i < COUNT_OF(refusals); i++) note_sound(need, sound_info(refusals[i])->name);
    for (SoundId sound = 0; sound < SOUND_COUNT; sound++)
        if (sound_info(sound)->bus != BUS_WORLD) note_sound(need, sound_info(sound)->name);
}

int main(void) {
    data_folder = path_absolute(&arena, data_own_path(&arena, "."));
    need = "first";
    Error error = {0};
    App *app = app_create(&(AppDesc){.level = CAMPAIGN_NAMES[0]}, &error);
    if (!app) {
        fprintf(stderr, "%s\n", error.message);
        return 1;
    }
    cards_title(&app->screens.memory.cards, app->assets);
    while (!run_load_step(app->session.run)) continue;
    for (Skill skill = 0; skill <= SKILL_COUNT; skill++)
        for (uint64_t seed = 1; seed <= SEED_COUNT; seed++) play_one_life(app, skill, seed);
    meet_everything(app);

    need = "menus";
    app_return_to_title(app);
    while (!app_load_menus(app)) continue;
    show_frame(app);
    app_open(app, &DESK_SCREEN);
    show_frame(app);
    return app_destroy(app, &error) ? 0 : 1;
}
