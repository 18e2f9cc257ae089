// The prompt on whatever is in reach: the Use key, what it would do, and how far that has got.
#include "ui/hud/hud_state.h"

#define FADE_S 0.1f
#define LOAD_HEIGHT_M 0.3f
#define STAND_HEIGHT_M 1.0f

// The slam has a mark of its own, on the ghost.
static bool is_prompted(Act act) { return act.kind != ACT_NONE && act.kind != ACT_SLAM; }

void hud_use_tick(Hud *hud) {
    const PlayerSnapshot *player = snapshot_player(&hud->now);
    UsePrompt *prompt = &hud->use;
    bool wanted = is_prompted(player->act) && hud->now.outcome == OUTCOME_PLAYING;
    // It gets out of the way of a find that is being shown off.
    for (uint32_t i = 0; wanted && i < hud->now.thing_count; i++)
        wanted = hud->now.things[i].state != THING_RISING || !hud->level->things.items[i].stashed;
    if (wanted) prompt->act = player->act;
    if (wanted || prompt->opacity == 0) prompt->progress = player->act_progress;
    prompt->opacity = approach(prompt->opacity, wanted, TICK_S / FADE_S);
}

typedef struct {
    const char *verb, *name; // in English; the name may be ""
    Vec3 at_m;
} Subject;

static Subject part_subject(const Hud *hud, const char *verb, float height_m) {
    const Part *part = &hud->level->parts.items[hud->use.act.index];
    const PartSnapshot *shown = &hud->now.parts[hud->use.act.index];
    return (Subject){
        verb, part->text[0] ? part->text : part->label,
        vec3_from_map(shown->at_m, level_ground_m(hud->level, shown->at_m) + height_m)};
}

static Subject prop_subject(const Hud *hud, uint32_t index) {
    const Prop *prop = &hud->level->props.items[index];
    const UseInfo *info = prop_use_info(prop);
    int32_t wired = level_find_part(hud->level, PART_SWITCH, index);
    float height_m = min_float(prop_mouth_m(prop).y * prop->place.scale, EYE_HEIGHT_M);
    return (Subject){info->verb, wired < 0 ? "" : hud->level->parts.items[wired].label,
                     vec3_from_map(prop->place.at_m, prop->place.base_m + height_m)};
}

static Subject subject_of(const Hud *hud) {
    Act act = hud->use.act;
    switch (act.kind) {
    case ACT_PROP: return prop_subject(hud, (uint32_t)act.index);
    case ACT_TURN: return part_subject(hud, TR_LATER("Turn the mirror"), STAND_HEIGHT_M);
    case ACT_LIFT: return part_subject(hud, TR_LATER("Lift"), LOAD_HEIGHT_M);
    case ACT_PLACE: return part_subject(hud, TR_LATER("Put it here"), STAND_HEIGHT_M);
    case ACT_PUT_DOWN: return part_subject(hud, TR_LATER("Put down"), 0);
    default: {
        Vec2 at_m = hud->now.things[act.index].at_m;
        bool sunk = hud->now.things[act.index].state == THING_CHEST_SUNK;
        return (Subject){sunk ? TR_LATER("Heave it out") : TR_LATER("Open the chest"), "",
                         vec3_from_map(at_m, level_ground_m(hud->level, at_m))};
    }
    }
}

// Just under the thing, but never over the dot, nor so far from it that the eye must hunt.
static Vec2 place_of(const HudPainter *painter, Vec3 at_m) {
    Vec2 centre = painter->centre, at = {centre.x, FLT_MAX};
    if (painter->hud->use.act.kind != ACT_PUT_DOWN) hud_project(painter, at_m, &at);
    float side = 170 / painter->zoom;
    return (Vec2){clamp(at.x, centre.x - side, centre.x + side),
                  clamp(at.y + 70, centre.y + 52,
                        centre.y + max_float(150 / (painter->zoom * painter->zoom), 52))};
}

void hud_draw_use(const HudPainter *painter) {
    const UsePrompt *prompt = &painter->hud->use;
    const HudKeys *keys = painter->frame->keys;
    // Whoever only watches is shown what is being done, and not what could be.
    if (prompt->opacity == 0 || (!keys && prompt->progress == 0)) return;
    const Catalogue *language = painter->canvas->language;
    Subject subject = subject_of(painter->hud);
    Phrase words = phrase_of(keys && prompt->progress == 0 ? "{1} " : "");
    phrase_add(&words, tr(language, subject.verb));
    const char *key[] = {keys && keys->interact ? keys->interact : "?", NULL};

    Canvas canvas = canvas_at(painter->canvas, place_of(painter, subject.at_m), 0,
                              lerp(0.85f, 1, ease_out(prompt->opacity)));
    canvas = canvas_faded(&canvas, prompt->opacity);
    TextStyle style = {FACE_BOOK, hud_large_print(painter, 21), COLOUR_CREAM, ALIGN_CENTRE,
                       .max_width = 420};
    PromptLines lines = prompt_wrap(&canvas, words.text, key, style);
    Rect box = rect_around((Vec2){0, 0}, max_float(lines.extent.x + 22, 110), lines.extent.y + 10);
    canvas_box(&canvas, box, 8, hud_backing(painter));
    prompt_draw_lines(&canvas, (Vec2){0, 0}, &lines, key, style);
    if (prompt->progress > 0)
        canvas_box(
            &canvas,
            (Rect){box.x + 5, box.y + box.height - 6, 5 + (box.width - 15) * prompt->progress, 5},
            2.5f, COLOUR_GOLD);
    if (!subject.name[0]) return;

    const char *name = tr(language, subject.name);
    style = (TextStyle){FACE_HAND, 22, COLOUR_CREAM, ALIGN_CENTRE, .max_width = 420};
    Vec2 below = {0, box.height / 2 + 17};
    canvas_box(&canvas, rect_around(below, text_width(&canvas, name, style) + 18, 28), 6,
               hud_backing(painter));
    text_draw(&canvas, below, name, style);
}
