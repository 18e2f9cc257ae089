// First-use prompts: what each says, in terms of the player's own keys.
#include "ui/hud/hud_state.h"

#define MAX_PROMPT_WIDTH 620.0f

typedef struct {
    const char *words;
    const char *keys[6]; // for {1} and so on
    int key_count;
} Prompt;

static Prompt move_prompt(const HudKeys *keys) {
    if (keys->by_touch)
        return (Prompt){TR_LATER("Drag on the left to walk, and on the right to look around")};
    const char *const *move = keys->move;
    return (Prompt){keys->look ? TR_LATER("{1}{2}{3}{4} to walk, and {5} to look around")
                               : TR_LATER("{1}{2}{3}{4} to walk, and the mouse to look around"),
                    {move[0], move[1], move[2], move[3], keys->look},
                    keys->look ? 5 : 4};
}

static const char *beam_words(const HudKeys *keys) {
    if (keys->beam_toggles)
        return TR_LATER("Press {1} to focus the beam on a ghost, and again to rest it");
    return keys->by_touch ? TR_LATER("Hold {1} on a ghost, and drag from it to aim")
                          : TR_LATER("Hold {1} to focus the beam on a ghost");
}

static const char *sprint_words(const HudKeys *keys) {
    if (keys->by_touch) return TR_LATER("Tap {1} while walking");
    return keys->sprint_toggles ? TR_LATER("Press {1} while walking to run")
                                : TR_LATER("Hold {1} to run");
}

static const char *dig_words(const HudKeys *keys) {
    if (keys->beam_toggles)
        return TR_LATER("{1} takes the shovel. {2} starts and stops digging; {3} still beams");
    return keys->by_touch ? TR_LATER("Hold {2} to dig with the shovel")
                          : TR_LATER("{1} takes the shovel. Hold {2} to dig; {3} still beams");
}

static Prompt prompt_for(const LessonInfo *lesson, const HudKeys *keys, Tool held) {
    bool use_beams = !keys->by_touch && held != TOOL_SHOVEL;
    const char *beam = use_beams && keys->use ? keys->use : keys->beam;
    switch (lesson->number) {
    case LESSON_MOVE: return move_prompt(keys);
    case LESSON_BEAM: return (Prompt){beam_words(keys), {beam}, 1};
    case LESSON_SLAM:
        if (keys->by_touch && !keys->beam_toggles)
            return (Prompt){
                TR_LATER("Hooked! Walk the way of the arrow. When the ring is full, let go of {1}"),
                {keys->beam},
                1};
        return (Prompt){
            TR_LATER("Hooked! Walk the way of the arrow. When the ring is full, {1} slams"),
            {keys->interact},
            1};
    case LESSON_CHANDELIER:
        return (Prompt){
            TR_LATER("A ghost’s chill makes a chain brittle. Beam the chandelier with {1}"),
            {beam},
            1};
    case LESSON_RECHARGE: return (Prompt){TR_LATER("Rest the beam, and the battery recharges")};
    case LESSON_STOW_DETECTOR:
        return (Prompt){TR_LATER("The detector drains the battery. {1} puts it away"),
                        {keys->tools[TOOL_FLASHLIGHT]},
                        1};
    case LESSON_SPRINT: return (Prompt){sprint_words(keys), {keys->sprint}, 1};
    case LESSON_SPARE_BATTERY:
        return (Prompt){TR_LATER("{1} puts in a spare battery"), {keys->battery}, 1};
    case LESSON_DIG:
        return (Prompt){dig_words(keys), {keys->tools[TOOL_SHOVEL], keys->use, keys->beam}, 3};
    case LESSON_DETECTOR:
        return (Prompt){TR_LATER("{1} takes the detector. Dig where its signal is strongest"),
                        {keys->tools[TOOL_DETECTOR]},
                        1};
    case LESSON_LAMP:
        return (Prompt){
            TR_LATER("A blue flame marks a dead lamp. Keep the beam on it with {1}"), {beam}, 1};
    case LESSON_LAMPLIGHT:
        return (Prompt){
            TR_LATER("In lamplight the battery recharges faster, and ghosts are slower")};
    case LESSON_SHIMMER:
        return (Prompt){TR_LATER("Something shimmers. Try the beam on it with {1}"), {beam}, 1};
    case LESSON_MIRROR:
        return (Prompt){TR_LATER("A mirror bounces any beam. {1} turns it"), {keys->interact}, 1};
    case LESSON_JOURNAL: return (Prompt){TR_LATER("{1} opens the journal"), {keys->journal}, 1};
    case LESSON_COMPASS:
        return (Prompt){TR_LATER(
            "Move until each bead on the compass sits on its line. The note ticks what is true")};
    case LESSON_CAT: return (Prompt){TR_LATER("The cat knows what you have missed. Follow it")};
    case LESSON_SEARCH:
        return (Prompt){
            TR_LATER("What rattles and glows holds something. Go up to it and press {1}"),
            {keys->interact},
            1};
    case LESSON_CARRY:
        return (Prompt){TR_LATER("Carry it to where it belongs. {1} puts it there, or down"),
                        {keys->interact},
                        1};
    case LESSON_MAP:
        if (keys->map && !keys->by_touch)
            return (Prompt){TR_LATER("{1} opens a map of where you have been"), {keys->map}, 1};
        return (Prompt){TR_LATER("{1} opens the journal, which has a map"), {keys->journal}, 1};
    default: return (Prompt){lesson->prompt, {beam}, 1};
    }
}

void hud_draw_lesson(const HudPainter *painter) {
    const Catalogue *language = painter->canvas->language;
    const Hud *hud = painter->hud;
    if (!painter->frame->keys || hud->lessons.shown == LESSON_COUNT) return;
    Prompt prompt = prompt_for(hud->lesson_infos[hud->lessons.shown], painter->frame->keys,
                               snapshot_player(&hud->now)->tool);
    bool unbound = false;
    for (int i = 0; i < prompt.key_count; i++) {
        unbound |= !prompt.keys[i];
        if (!prompt.keys[i]) prompt.keys[i] = "?";
    }
    Phrase words = phrase_of(tr(language, prompt.words));
    if (unbound) {
        phrase_add(&words, "\n");
        phrase_add(&words, tr(language, "No key does this. Choose one in the options."));
    }

    Canvas canvas = canvas_faded(painter->canvas, hud->lessons.opacity);
    Rect gap = hud_foot_gap(painter);
    TextStyle style = {FACE_BOOK, hud_large_print(painter, 23), COLOUR_CREAM, ALIGN_CENTRE,
                       .max_width = min_float(gap.width - 24, MAX_PROMPT_WIDTH)};
    PromptLines lines = prompt_wrap(&canvas, words.text, prompt.keys, style);
    Vec2 size = {lines.extent.x + 24, lines.extent.y + 12};
    Vec2 centre = {clamp(painter->centre.x, gap.x + size.x / 2, gap.x + gap.width - size.x / 2),
                   gap.y + gap.height - 22 - size.y / 2};
    canvas_box(&canvas, rect_around(centre, size.x, size.y), 8, hud_backing(painter));
    prompt_draw_lines(&canvas, centre, &lines, prompt.keys, style);
}
