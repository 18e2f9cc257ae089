// option_table.h: every option, one row each, in the order of settings.ini. A row makes the field
// of Settings, its default, its key and range in the file, and its line in the menu:
//
//     OPTION(type, field, default, section, key, values, line, extras...)
//
// values: FLAG, NUMBER(least, most), WHOLE(least, most), CHOICE(names) or WORD
// line:   TICK_BOX, SLIDER or PICKER(pages, place, [a slider's step,] label, help); a page lists
//         its lines by place. An option with no line is only in the file.
// extras: any other members of OptionRow, such as a PICKER's `.labels`
//
// MEMBER is the same with no type, for a field of a struct that another module declares.
// Whoever includes this file defines both macros first.
#ifdef OPTION

OPTION(
    Difficulty, difficulty, DIFFICULTY_NORMAL, "game", "difficulty", CHOICE(DIFFICULTY_NAMES),
    PICKER(ON(GAME), 10, TR_LATER("Difficulty"),
           TR_LATER(
               "How fierce the ghosts are, and how much you can take. It counts from when a level "
               "next starts or restarts.")),
    .pick = pick_difficulty, .reading = read_difficulty)
OPTION(bool, race_best, true, "game", "race_best", FLAG,
       TICK_BOX(ON(GAME), 20, TR_LATER("Race your best run"),
                TR_LATER("A faint figure shows where you were on your best run.")))
// "" follows the system. It is on the first page too, for whoever cannot read the way to the last.
OPTION(LanguageCode, language, "", "game", "language", WORD,
       PICKER(ON(GAME) | ON(ACCESSIBILITY), 900, TR_LATER("Language"),
              TR_LATER("Spanish, French and German were translated by a language model.")),
       .pick = pick_language, .reading = read_language)

MEMBER(controls.sensitivity, 0.5f, "controls", "sensitivity", NUMBER(0, 1),
       SLIDER(ON(CONTROLS), 10, 0.05f, TR_LATER("Mouse sensitivity"),
              TR_LATER("How far the view turns as the mouse moves.")),
       .reading = read_look_speed)
MEMBER(controls.invert_y, false, "controls", "invert_y", FLAG,
       TICK_BOX(ON(CONTROLS), 30, TR_LATER("Invert up and down"),
                TR_LATER("Push the mouse or the stick forward to look down.")))
MEMBER(controls.toggle_sprint, false, "controls", "toggle_sprint", FLAG,
       TICK_BOX(ON(CONTROLS), 40, TR_LATER("Press once to run"),
                TR_LATER("You run until you stop or press again, with no need to hold the key.")))
MEMBER(controls.toggle_beam, false, "controls", "toggle_beam", FLAG,
       TICK_BOX(ON(CONTROLS), 50, TR_LATER("Press once to beam or dig"),
                TR_LATER("One press starts and the next stops, with no need to hold the button.")))
MEMBER(controls.pad_sensitivity, 0.5f, "controls", "pad_sensitivity", NUMBER(0, 1),
       SLIDER(ON(CONTROLS), 20, 0.05f, TR_LATER("Turning speed"),
              TR_LATER("How fast a stick or the turning keys turn the view.")),
       .reading = read_turn_speed)
MEMBER(controls.dead_zone, 0.15f, "controls", "dead_zone", NUMBER(0, 0.5f),
       SLIDER(ON(CONTROLS), 70, 0.01f, TR_LATER("Stick dead zone"),
              TR_LATER("Raise this if you drift or turn while the sticks are at rest.")))
MEMBER(controls.response_curve, 2, "controls", "response_curve", NUMBER(1, 3),
       SLIDER(ON(CONTROLS), 80, 0.1f, TR_LATER("Stick response curve"),
              TR_LATER("The higher it is, the finer you can aim near the middle of the stick.")),
       .reading = read_curve)
OPTION(float, rumble, 0.7f, "controls", "rumble", NUMBER(0, 1),
       SLIDER(ON(CONTROLS), 90, 0.05f, TR_LATER("Rumble"),
              TR_LATER("How hard the pad shakes for a hit, the shovel and the beam.")))
OPTION(bool, aim_assist, true, "controls", "aim_assist", FLAG,
       TICK_BOX(ON(CONTROLS), 60, TR_LATER("Aim assist"),
                TR_LATER("Draws the beam gently toward a ghost. It leaves the mouse alone.")))

OPTION(bool, full_screen, false, "display", "full_screen", FLAG,
       TICK_BOX(ON(DISPLAY), 10, TR_LATER("Full screen"),
                TR_LATER("Fills the monitor. Without it, the game is in a window of any size.")))
// Of the full screen; 0 keeps the desktop's.
OPTION(int32_t, mode_width_px, 0, "display", "mode_width", WHOLE(0, 65535),
       PICKER(ON(DISPLAY), 20, TR_LATER("Full-screen mode"),
              TR_LATER("What the monitor is set to while the game fills it.")),
       UP_TO(mode_height_px), .pick = pick_mode, .reading = read_mode, .offered = has_modes)
OPTION(int32_t, mode_height_px, 0, "display", "mode_height", WHOLE(0, 65535))
OPTION(bool, vsync, true, "display", "vsync", FLAG,
       TICK_BOX(ON(DISPLAY), 30, TR_LATER("Vertical sync"),
                TR_LATER("Keeps in step with the monitor, so that the picture does not tear.")),
       .offered = paces_frames)
// 0 is none.
OPTION(int32_t, frame_cap_hz, 0, "display", "frame_cap", WHOLE(0, 1000),
       PICKER(ON(DISPLAY), 40, TR_LATER("Frame limit"),
              TR_LATER("Fewer frames keep a laptop cool and quiet.")),
       .pick = pick_frame_cap, .reading = read_frame_cap, .offered = paces_frames)
// Across a 16:9 window.
OPTION(float, field_of_view_deg, 94, "display", "field_of_view", NUMBER(60, 110),
       SLIDER(ON(DISPLAY), 50, 2, TR_LATER("Field of view"),
              TR_LATER("How much you see to the sides. A wider view can ease motion sickness.")),
       .reading = read_field_of_view)
// It overrules the next two.
OPTION(bool, auto_quality, true, "display", "auto_quality", FLAG,
       PICKER(ON(DISPLAY), 60, TR_LATER("Picture quality"),
              TR_LATER("Auto finds the best picture that this machine can keep smooth.")),
       UP_TO(quality), .pick = pick_quality, .reading = read_quality)
OPTION(Quality, quality, QUALITY_MEDIUM, "display", "quality", CHOICE(QUALITY_NAMES))
OPTION(float, render_scale, 1, "display", "render_scale", NUMBER(0.25f, 1),
       SLIDER(ON(DISPLAY), 70, 0.05f, TR_LATER("Render scale"),
              TR_LATER("A coarser world is quicker to draw; words stay sharp. Auto quality sets "
                       "this itself.")),
       .overruled = is_automatic)
MEMBER(comfort.brightness, DEFAULT_COMFORT.brightness, "display", "brightness", NUMBER(0, 1),
       SLIDER(ON(ACCESSIBILITY), 40, 0.05f, TR_LATER("Brightness"),
              TR_LATER("Lightens or darkens the world.")))
// The brightness has been set once.
OPTION(bool, calibrated, false, "display", "calibrated", FLAG)

MEMBER(volumes.master, 1, "sound", "master", NUMBER(0, 1),
       SLIDER(ON(SOUND), 10, 0.05f, TR_LATER("Volume"), TR_LATER("Of everything together.")))
MEMBER(volumes.music, 0.8f, "sound", "music", NUMBER(0, 1),
       SLIDER(ON(SOUND), 20, 0.05f, TR_LATER("Music"), TR_LATER("It rises as danger nears.")))
MEMBER(volumes.effects, 1, "sound", "effects", NUMBER(0, 1),
       SLIDER(ON(SOUND), 30, 0.05f, TR_LATER("Sound effects"),
              TR_LATER("Ghosts, footsteps, weather and the menus.")))
OPTION(Headphones, headphones, HEADPHONES_AUTO, "sound", "headphones",
       CHOICE(LIST("auto", "on", "off")),
       PICKER(ON(SOUND), 40, TR_LATER("Listening on"),
              TR_LATER("With headphones, sounds come from behind and above you too.")),
       .labels = LIST(TR_LATER("Auto"), TR_LATER("Headphones"), TR_LATER("Speakers")))

MEMBER(comfort.captions, DEFAULT_COMFORT.captions, "accessibility", "captions", FLAG,
       TICK_BOX(ON(ACCESSIBILITY), 20, TR_LATER("Captions"),
                TR_LATER("Names the sounds that matter, and shows where they come from.")))
MEMBER(comfort.text_size, DEFAULT_COMFORT.text_size, "accessibility", "text_size",
       NUMBER(1, MAX_TEXT_SIZE),
       SLIDER(ON(ACCESSIBILITY), 10, 0.1f, TR_LATER("Text size"),
              TR_LATER("In the menus and during play.")))
MEMBER(comfort.high_contrast, DEFAULT_COMFORT.high_contrast, "accessibility", "high_contrast", FLAG,
       TICK_BOX(ON(ACCESSIBILITY), 30, TR_LATER("High contrast"),
                TR_LATER("Draws an outline round ghosts and finds.")))
MEMBER(comfort.head_bob, DEFAULT_COMFORT.head_bob, "accessibility", "head_bob", NUMBER(0, 1),
       SLIDER(ON(ACCESSIBILITY), 60, 0.05f, TR_LATER("Head bob"),
              TR_LATER("How much the view sways as you walk.")))
MEMBER(comfort.shake, DEFAULT_COMFORT.shake, "accessibility", "shake", NUMBER(0, 1),
       SLIDER(ON(ACCESSIBILITY), 70, 0.05f, TR_LATER("Camera shake"),
              TR_LATER("How much the view jolts when something strikes.")))
MEMBER(comfort.centre_dot, DEFAULT_COMFORT.centre_dot, "accessibility", "centre_dot", FLAG,
       TICK_BOX(ON(ACCESSIBILITY), 80, TR_LATER("Centre dot"),
                TR_LATER("A steady point to rest the eye on, which can ease motion sickness.")))
MEMBER(
    comfort.no_flashes, DEFAULT_COMFORT.no_flashes, "accessibility", "no_flashes", FLAG,
    TICK_BOX(
        ON(ACCESSIBILITY), 50, TR_LATER("No flashes"),
        TR_LATER("Stills lightning and flickering lamps. There are never more than three flashes a "
                 "second.")))
OPTION(float, game_speed, 1, "accessibility", "game_speed", NUMBER(0.5f, 1),
       SLIDER(ON(ACCESSIBILITY), 90, 0.05f, TR_LATER("Game speed"),
              TR_LATER("Slows the ghosts, the clock and your steps alike, but not your aim.")))
OPTION(bool, no_tide, false, "accessibility", "no_tide", FLAG,
       TICK_BOX(
           ON(ACCESSIBILITY), 100, TR_LATER("No tide"),
           TR_LATER(
               "The sea stays out, however long you take. It counts from when a level next starts "
               "or restarts.")))

#undef OPTION
#undef MEMBER
#endif
