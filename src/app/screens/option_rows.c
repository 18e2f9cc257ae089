#include "app/screens/option_rows.h"

#include <stdio.h>
#include <string.h>

#define FIELD_SIZE(field) sizeof(((Settings *)NULL)->field)
#define FIELD(field) offsetof(Settings, field), FIELD_SIZE(field)
#define FIELDS(first, last)                                                                        \
    offsetof(Settings, first),                                                                     \
        offsetof(Settings, last) + FIELD_SIZE(last) - offsetof(Settings, first)

// clang-format off
#define WHOLE {0, 1, 0.05f}
#define RESET_ROW {ROW_RESET, TR_LATER("Restore the defaults"), \
                   TR_LATER("Puts everything on this page back as it came.")}
// clang-format on

static bool pick_difficulty(Settings *settings, const AppDevices *devices, int index) {
    static const Difficulty ORDER[] = {DIFFICULTY_STORY, DIFFICULTY_NORMAL, DIFFICULTY_NIGHTMARE};
    (void)devices;
    if (index >= (int)COUNT_OF(ORDER)) return false;
    settings->difficulty = ORDER[index];
    return true;
}

static Phrase read_difficulty(const Settings *settings) {
    return phrase_of(tr(difficulty_title(settings->difficulty)));
}

// Each is named in itself, so that it can be found from any other.
static const struct {
    const char *code, *name;
    bool by_model;
} LANGUAGES[] = {{"", NULL},
                 {"en", "English"},
                 {"es", "Español", true},
                 {"fr", "Français", true},
                 {"de", "Deutsch", true}};

static bool pick_language(Settings *settings, const AppDevices *devices, int index) {
    (void)devices;
    if (index >= (int)COUNT_OF(LANGUAGES)) return false;
    if (strcmp(settings->language, LANGUAGES[index].code) == 0) return true;
    memset(settings->language, 0, sizeof settings->language);
    snprintf(settings->language, sizeof settings->language, "%s", LANGUAGES[index].code);
    return true;
}

static Phrase read_language(const Settings *settings) {
    if (!settings->language[0]) return phrase_of(tr("System"));
    for (size_t i = 0; i < COUNT_OF(LANGUAGES); i++)
        if (strcmp(settings->language, LANGUAGES[i].code) == 0)
            return LANGUAGES[i].by_model ? TR_FILL("{1} (model-translated)", LANGUAGES[i].name)
                                         : phrase_of(LANGUAGES[i].name);
    return phrase_of(settings->language);
}

// On the first page too, for whoever cannot read the way to the last.
// clang-format off
#define LANGUAGE_ROW \
    {ROW_CHOICE, TR_LATER("Language"), \
     TR_LATER("Spanish, French and German were translated by a language model."), \
     FIELD(language), .pick = pick_language, .reading = read_language}
// clang-format on

static const Row GAME_ROWS[] = {
    {ROW_CHOICE, TR_LATER("Difficulty"),
     TR_LATER("How fierce the ghosts are, and how much you can take. It counts from when a level "
              "next starts or restarts."),
     FIELD(difficulty), .pick = pick_difficulty, .reading = read_difficulty},
    {ROW_TICK_BOX, TR_LATER("Race your best run"),
     TR_LATER("A faint figure shows where you were on your best run."), FIELD(race_best)},
    LANGUAGE_ROW,
    RESET_ROW,
};

static Phrase times(float factor) { return TR_FILL("×{1}", phrase_decimal(factor).text); }
static Phrase read_look_speed(const Settings *settings) {
    return times(settings_look_speed(settings));
}
static Phrase read_turn_speed(const Settings *settings) {
    return times(settings_turn_speed(settings));
}
static Phrase read_curve(const Settings *settings) {
    return phrase_decimal(settings->response_curve);
}

static const Row CONTROL_ROWS[] = {
    {ROW_SLIDER, TR_LATER("Mouse sensitivity"),
     TR_LATER("How far the view turns as the mouse moves."), FIELD(sensitivity), .scale = WHOLE,
     .reading = read_look_speed},
    {ROW_SLIDER, TR_LATER("Turning speed"),
     TR_LATER("How fast a stick or the turning keys turn the view."), FIELD(pad_sensitivity),
     .scale = WHOLE, .reading = read_turn_speed},
    {ROW_TICK_BOX, TR_LATER("Invert up and down"),
     TR_LATER("Push the mouse or the stick forward to look down."), FIELD(invert_y)},
    {ROW_TICK_BOX, TR_LATER("Press once to run"),
     TR_LATER("You run until you stop or press again, with no need to hold the key."),
     FIELD(toggle_sprint)},
    {ROW_TICK_BOX, TR_LATER("Press once to beam or dig"),
     TR_LATER("One press starts and the next stops, with no need to hold the button."),
     FIELD(toggle_beam)},
    {ROW_TICK_BOX, TR_LATER("Aim assist"),
     TR_LATER("Draws the beam gently toward a ghost. It leaves the mouse alone."),
     FIELD(aim_assist)},
    {ROW_SLIDER, TR_LATER("Stick dead zone"),
     TR_LATER("Raise this if you drift or turn while the sticks are at rest."), FIELD(dead_zone),
     .scale = {0, 0.5f, 0.01f}},
    {ROW_SLIDER, TR_LATER("Stick response curve"),
     TR_LATER("The higher it is, the finer you can aim near the middle of the stick."),
     FIELD(response_curve), .scale = {1, 3, 0.1f}, .reading = read_curve},
    {ROW_SLIDER, TR_LATER("Rumble"),
     TR_LATER("How hard the pad shakes for a hit, the shovel and the beam."), FIELD(rumble),
     .scale = WHOLE},
    RESET_ROW,
};

// clang-format off
#define BINDING(which, label) \
    [which] = {ROW_BINDING, label, NULL, FIELD(bindings.keys[which]), .action = (which)}
// clang-format on

static const Row BINDING_ROWS[BOUND_ACTION_COUNT + 1] = {
    BINDING(ACTION_FORWARD, TR_LATER("Walk forward")),
    BINDING(ACTION_LEFT, TR_LATER("Step left")),
    BINDING(ACTION_BACKWARD, TR_LATER("Walk back")),
    BINDING(ACTION_RIGHT, TR_LATER("Step right")),
    BINDING(ACTION_TURN_LEFT, TR_LATER("Turn left")),
    BINDING(ACTION_TURN_RIGHT, TR_LATER("Turn right")),
    BINDING(ACTION_LOOK_UP, TR_LATER("Look up")),
    BINDING(ACTION_LOOK_DOWN, TR_LATER("Look down")),
    BINDING(ACTION_SPRINT, TR_LATER("Run")),
    BINDING(ACTION_USE, TR_LATER("Beam or dig")),
    BINDING(ACTION_BEAM, TR_LATER("Beam, whatever you hold")),
    BINDING(ACTION_BATTERY, TR_LATER("Spare battery")),
    BINDING(ACTION_FLASHLIGHT, TR_LATER("Flashlight")),
    BINDING(ACTION_SHOVEL, TR_LATER("Shovel")),
    BINDING(ACTION_DETECTOR, TR_LATER("Metal detector")),
    BINDING(ACTION_NEXT_TOOL, TR_LATER("Next tool")),
    BINDING(ACTION_PREVIOUS_TOOL, TR_LATER("Previous tool")),
    BINDING(ACTION_JOURNAL, TR_LATER("Journal")),
    BINDING(ACTION_MAP, TR_LATER("Map")),
    BINDING(ACTION_PAUSE, TR_LATER("Pause")),
    BINDING(ACTION_DEBUG, TR_LATER("Debug overlay")),
    BINDING(ACTION_FULL_SCREEN, TR_LATER("Full screen")),
    [BOUND_ACTION_COUNT] = RESET_ROW,
};

const char *action_label(Action action) { return BINDING_ROWS[action].label; }

static bool has_modes(const AppDevices *devices) { return devices->mode_count > 0; }
static bool paces_frames(const AppDevices *devices) { return devices->paces_frames; }
static bool is_automatic(const Settings *settings) { return settings->auto_quality; }

static bool pick_mode(Settings *settings, const AppDevices *devices, int index) {
    if (index > devices->mode_count) return false;
    DisplayMode mode = index == 0 ? (DisplayMode){0, 0} : devices->modes[index - 1];
    settings->mode_width_px = mode.width_px;
    settings->mode_height_px = mode.height_px;
    return true;
}

static Phrase read_mode(const Settings *settings) {
    if (settings->mode_width_px == 0) return phrase_of(tr("As the desktop"));
    Phrase size;
    snprintf(size.text, sizeof size.text, "%d × %d", settings->mode_width_px,
             settings->mode_height_px);
    return size;
}

static bool pick_frame_cap(Settings *settings, const AppDevices *devices, int index) {
    static const int32_t CAPS_HZ[] = {0, 30, 40, 60, 90, 120, 144, 240};
    (void)devices;
    if (index >= (int)COUNT_OF(CAPS_HZ)) return false;
    settings->frame_cap_hz = CAPS_HZ[index];
    return true;
}

static Phrase read_frame_cap(const Settings *settings) {
    if (settings->frame_cap_hz == 0) return phrase_of(tr("No limit"));
    return TR_FILL("{1} a second", phrase_number(settings->frame_cap_hz).text);
}

static Phrase read_field_of_view(const Settings *settings) {
    return TR_FILL("{1}°", phrase_number((int)lroundf(settings->field_of_view_deg)).text);
}

static bool pick_quality(Settings *settings, const AppDevices *devices, int index) {
    (void)devices;
    if (index > QUALITY_COUNT) return false;
    settings->auto_quality = index == 0;
    if (index > 0) settings->quality = (Quality)(index - 1);
    return true;
}

static Phrase read_quality(const Settings *settings) {
    static const char *const NAMES[QUALITY_COUNT] = {TR_LATER("Low"), TR_LATER("Medium"),
                                                     TR_LATER("High")};
    return phrase_of(settings->auto_quality ? tr("Auto") : tr(NAMES[settings->quality]));
}

static const Row DISPLAY_ROWS[] = {
    {ROW_TICK_BOX, TR_LATER("Full screen"),
     TR_LATER("Fills the monitor. Without it, the game is in a window of any size."),
     FIELD(full_screen)},
    {ROW_CHOICE, TR_LATER("Full-screen mode"),
     TR_LATER("What the monitor is set to while the game fills it."),
     FIELDS(mode_width_px, mode_height_px), .pick = pick_mode, .reading = read_mode,
     .offered = has_modes},
    {ROW_TICK_BOX, TR_LATER("Vertical sync"),
     TR_LATER("Keeps in step with the monitor, so that the picture does not tear."), FIELD(vsync),
     .offered = paces_frames},
    {ROW_CHOICE, TR_LATER("Frame limit"), TR_LATER("Fewer frames keep a laptop cool and quiet."),
     FIELD(frame_cap_hz), .pick = pick_frame_cap, .reading = read_frame_cap,
     .offered = paces_frames},
    {ROW_SLIDER, TR_LATER("Field of view"),
     TR_LATER("How much you see to the sides. A wider view can ease motion sickness."),
     FIELD(field_of_view_deg), .scale = {60, 110, 2}, .reading = read_field_of_view},
    {ROW_CHOICE, TR_LATER("Picture quality"),
     TR_LATER("Auto finds the best picture that this machine can keep smooth."),
     FIELDS(auto_quality, quality), .pick = pick_quality, .reading = read_quality},
    {ROW_SLIDER, TR_LATER("Render scale"),
     TR_LATER(
         "A coarser world is quicker to draw; words stay sharp. Auto quality sets this itself."),
     FIELD(render_scale), .scale = {0.25f, 1, 0.05f}, .overruled = is_automatic},
    {ROW_CALIBRATE, TR_LATER("Set the brightness"),
     TR_LATER("Suits the dark of the game to your screen and your room.")},
    RESET_ROW,
};

static bool pick_headphones(Settings *settings, const AppDevices *devices, int index) {
    (void)devices;
    if (index >= HEADPHONES_COUNT) return false;
    settings->headphones = (Headphones)index;
    return true;
}

static Phrase read_headphones(const Settings *settings) {
    static const char *const NAMES[HEADPHONES_COUNT] = {[HEADPHONES_AUTO] = TR_LATER("Auto"),
                                                        [HEADPHONES_ON] = TR_LATER("Headphones"),
                                                        [HEADPHONES_OFF] = TR_LATER("Speakers")};
    return phrase_of(tr(NAMES[settings->headphones]));
}

static const Row SOUND_ROWS[] = {
    {ROW_SLIDER, TR_LATER("Volume"), TR_LATER("Of everything together."), FIELD(volumes.master),
     .scale = WHOLE},
    {ROW_SLIDER, TR_LATER("Music"), TR_LATER("It rises as danger nears."), FIELD(volumes.music),
     .scale = WHOLE},
    {ROW_SLIDER, TR_LATER("Sound effects"), TR_LATER("Ghosts, footsteps, weather and the menus."),
     FIELD(volumes.effects), .scale = WHOLE},
    {ROW_CHOICE, TR_LATER("Listening on"),
     TR_LATER("With headphones, sounds come from behind and above you too."), FIELD(headphones),
     .pick = pick_headphones, .reading = read_headphones},
    RESET_ROW,
};

static const Row ACCESSIBILITY_ROWS[] = {
    {ROW_SLIDER, TR_LATER("Text size"), TR_LATER("In the menus and during play."),
     FIELD(comfort.text_size), .scale = {1, MAX_TEXT_SIZE, 0.1f}},
    {ROW_TICK_BOX, TR_LATER("Captions"),
     TR_LATER("Names the sounds that matter, and shows where they come from."),
     FIELD(comfort.captions)},
    {ROW_TICK_BOX, TR_LATER("High contrast"), TR_LATER("Draws an outline round ghosts and finds."),
     FIELD(comfort.high_contrast)},
    {ROW_SLIDER, TR_LATER("Brightness"), TR_LATER("Lightens or darkens the world."),
     FIELD(comfort.brightness), .scale = WHOLE},
    {ROW_TICK_BOX, TR_LATER("No flashes"),
     TR_LATER("Stills lightning and flickering lamps. There are never more than three flashes a "
              "second."),
     FIELD(comfort.no_flashes)},
    {ROW_SLIDER, TR_LATER("Head bob"), TR_LATER("How much the view sways as you walk."),
     FIELD(comfort.head_bob), .scale = WHOLE},
    {ROW_SLIDER, TR_LATER("Shake"), TR_LATER("How much the view jolts when something strikes."),
     FIELD(comfort.shake), .scale = WHOLE},
    {ROW_TICK_BOX, TR_LATER("Centre dot"),
     TR_LATER("A steady point to rest the eye on, which can ease motion sickness."),
     FIELD(comfort.centre_dot)},
    {ROW_SLIDER, TR_LATER("Game speed"),
     TR_LATER("Slows the ghosts, the clock and your steps alike, but not your aim."),
     FIELD(game_speed), .scale = {0.5f, 1, 0.05f}},
    {ROW_TICK_BOX, TR_LATER("No tide"),
     TR_LATER("The sea stays out, however long you take. It counts from when a level next starts "
              "or restarts."),
     FIELD(no_tide)},
    LANGUAGE_ROW,
    RESET_ROW,
};

const Page PAGES[PAGE_COUNT] = {
    [PAGE_GAME] = {TR_LATER("Game"), TR_LATER("How hard the night is, and in what language."),
                   GAME_ROWS, COUNT_OF(GAME_ROWS)},
    [PAGE_CONTROLS] = {TR_LATER("Controls"), TR_LATER("How the mouse and the pad feel."),
                       CONTROL_ROWS, COUNT_OF(CONTROL_ROWS)},
    [PAGE_BINDINGS] = {TR_LATER("Bindings"), TR_LATER("Which key or button does what."),
                       BINDING_ROWS, COUNT_OF(BINDING_ROWS)},
    [PAGE_DISPLAY] = {TR_LATER("Display"),
                      TR_LATER("The window, and how finely the world is drawn."), DISPLAY_ROWS,
                      COUNT_OF(DISPLAY_ROWS)},
    [PAGE_SOUND] = {TR_LATER("Sound"), TR_LATER("Quiet, please: this is a library."), SOUND_ROWS,
                    COUNT_OF(SOUND_ROWS)},
    [PAGE_ACCESSIBILITY] = {TR_LATER("Accessibility"),
                            TR_LATER("Ways to make the game easier on eyes, ears and hands."),
                            ACCESSIBILITY_ROWS, COUNT_OF(ACCESSIBILITY_ROWS)},
};

int row_choice(const Row *row, const Settings *settings, const AppDevices *devices, int *count) {
    int chosen = -1;
    for (*count = 0;; ++*count) {
        Settings trial;
        memcpy(&trial, settings, sizeof trial);
        if (!row->pick(&trial, devices, *count)) return chosen;
        if (memcmp(row_field(row, &trial), (const char *)settings + row->offset, row->size) == 0)
            chosen = *count;
    }
}

void row_reset(const Row *row, Settings *settings) {
    Settings defaults = settings_default();
    memcpy(row_field(row, settings), row_field(row, &defaults), row->size);
}
