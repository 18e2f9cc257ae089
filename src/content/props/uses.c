#include "content/props/uses.h"

#include <string.h>

#include "base/arena.h"
#include "content/translatable.h"

#define VERB_SEARCH TR_LATER("Search")
#define VERB_SPIN TR_LATER("Spin")
#define VERB_PLAY TR_LATER("Play a tune")
#define VERB_PRESS TR_LATER("Press")
#define VERB_NUDGE TR_LATER("Nudge")
#define VERB_SHAKE TR_LATER("Shake")
#define VERB_FIRE TR_LATER("Fire")
#define VERB_PULL TR_LATER("Pull")
#define VERB_WIND TR_LATER("Wind up")
#define VERB_SHOVE TR_LATER("Shove")
#define VERB_RING TR_LATER("Ring")
#define VERB_STAMP TR_LATER("Stamp it")
#define VERB_DRAW TR_LATER("Draw the curtains")

#define ROW(model, kind, duration_s, verb, motion, spill, sound, semitones, ...)                   \
    {                                                                                              \
        model, USE_##kind, duration_s, VERB_##verb, MOTION_##motion, SPILL_##spill,                \
            USE_SOUND_##sound, semitones, {                                                        \
            __VA_ARGS__                                                                            \
        }                                                                                          \
    }

// clang-format off
static const UseInfo USES[] = {
    ROW("desk", SEARCH, 0.9f, SEARCH, SPRING, CARDS, DRAWER, 0, 0.53f, 0.68f, 0.42f),
    ROW("circulation_desk", SEARCH, 1, SEARCH, SPRING, CARDS, CUPBOARD, 0, 0, 0.8f, 0.45f),
    ROW("card_catalogue", SEARCH, 1.1f, SEARCH, SPRING, CARDS, INDEX, 0, 0, 1, 0.32f),
    ROW("low_bookcase", SEARCH, 0.9f, SEARCH, SPRING, BOOKS, TUMBLE, 0, 0, 0.85f, 0.32f),
    ROW("armchair", SEARCH, 0.7f, SEARCH, SPRING, FLUFF, SPRING, 0, 0, 0.5f, 0.38f),
    ROW("sofa", SEARCH, 0.9f, SEARCH, SPRING, FLUFF, CUSHIONS, 0, 0, 0.5f, 0.4f),
    ROW("grandfather_clock", SEARCH, 0.8f, SEARCH, SPRING, FLUFF, CUCKOO, 0, 0.04f, 1.7f, 0.26f),
    ROW("suit_of_armour", SEARCH, 0.8f, SEARCH, SPRING, SPARKS, ARMOUR, 0, 0, 1.62f, 0.16f),
    ROW("coat_stand", SEARCH, 0.6f, SEARCH, FALL, DUST, HAT, 0, 0, 1.2f, 0.26f),
    ROW("computer_desk", SEARCH, 0.7f, SEARCH, SPRING, CARDS, RUNNERS, 0, 0.38f, 0.65f, 0.42f),
    ROW("study_carrel", SEARCH, 0.8f, SEARCH, SPRING, CARDS, LID, 0, 0, 0.8f, 0.3f),
    ROW("printer", SEARCH, 0.8f, SEARCH, SPRING, CARDS, PRINTER, 0, 0, 1.03f, 0.34f),
    ROW("vending_machine", SEARCH, 1, SEARCH, FALL, SPARKS, VEND, 0, -0.12f, 0.42f, 0.4f),
    ROW("lockers", SEARCH, 0.9f, SEARCH, SPRING, DUST, LOCKER, 0, -0.2f, 1.25f, 0.28f),
    ROW("display_case", SEARCH, 0.9f, SEARCH, SPRING, GLITTER, GLASS, 0, 0, 1, 0.34f),
    ROW("safe", SEARCH, 1.5f, SEARCH, SPRING, DUST, SAFE, 0, 0.2f, 0.9f, 0.48f),
    ROW("archive_boxes", SEARCH, 0.9f, SEARCH, SPRING, CARDS, CARDBOARD, 0, -0.2f, 0.95f, 0.26f),
    ROW("lectern", SEARCH, 0.6f, SEARCH, SPRING, CARDS, PAGES, 0, 0, 1.15f, 0.2f),
    ROW("potted_fern", SEARCH, 0.5f, SEARCH, SPRING, LEAVES, LEAVES, 2, 0, 0.6f, 0.1f),
    ROW("side_table", SEARCH, 0.5f, SEARCH, SPRING, DUST, DRAWER, 6, 0, 0.6f, 0.34f),
    ROW("bin", SEARCH, 0.5f, SEARCH, FALL, CARDS, BIN, 0, 0, 0.42f, 0),
    ROW("return_slot", SEARCH, 0.7f, SEARCH, FALL, BOOKS, FLAP, 0, 0, 0.9f, 0.4f),
    ROW("ledger_desk", SEARCH, 0.8f, SEARCH, SPRING, CARDS, DRAWER, 3, 0, 0.88f, 0.34f),
    ROW("chart_table", SEARCH, 0.9f, SEARCH, SPRING, CARDS, DRAWER, -2, 0, 0.8f, 0.4f),
    ROW("barrel", SEARCH, 0.8f, SEARCH, SPRING, DUST, BUNG, 0, 0, 1, 0.1f),
    ROW("crate", SEARCH, 1, SEARCH, SPRING, FLUFF, PRISE, 0, 0, 0.84f, 0.15f),
    ROW("contraband", SEARCH, 1, SEARCH, SPRING, BOOKS, TUMBLE, -3, 0, 0.8f, 0.3f),
    ROW("tent", SEARCH, 1.1f, SEARCH, SPRING, FLUFF, CANVAS, 0, 0, 0.7f, 1.45f),
    ROW("rowboat", SEARCH, 0.9f, SEARCH, SPRING, CRABS, OAR, 0, 0, 0.7f, 0),
    ROW("lobster_pot", SEARCH, 0.6f, SEARCH, SPRING, CRABS, WICKER, 0, 0, 0.4f, 0.2f),
    ROW("skeleton", SEARCH, 0.8f, SEARCH, FALL, DUST, BONES, 0, 0, 0.75f, 0.2f),
    ROW("fish_rack", SEARCH, 0.7f, SEARCH, FALL, DUST, SLAP, 0, 0.34f, 1.1f, 0.12f),
    ROW("rock_small", SEARCH, 0.7f, SEARCH, FALL, CRABS, GRIND, 0, 0.1f, 0.35f, 0.45f),
    ROW("deckchair", SEARCH, 0.6f, SEARCH, SPRING, CRABS, CANVAS, 5, 0, 0.5f, 0.3f),
    ROW("bathing_hut", SEARCH, 1, SEARCH, SPRING, FLUFF, CUPBOARD, -3, 0, 1.3f, 0.9f),
    ROW("giant_clam", SEARCH, 1.1f, SEARCH, SPRING, GLITTER, GRIND, 4, 0, 0.4f, 0.2f),
    ROW("boat_shed", SEARCH, 1, SEARCH, SPRING, DUST, CUPBOARD, -6, 0, 1.1f, 1.25f),
    ROW("driftwood", SEARCH, 0.7f, SEARCH, FALL, CRABS, LOG, 0, 0, 0.35f, 0.25f),

    ROW("globe", PLAY, 0.1f, SPIN, SPIN, DUST, WHIRR, 0, 0, 1, 0),
    ROW("piano", PLAY, 0.1f, PLAY, KICK, NOTES, TUNE, 0, 0, 1, 0.25f),
    ROW("piano_key_1", PLAY, 0.1f, PRESS, KICK, NOTES, NOTE, 0, 0, 0.16f, 0.12f),
    ROW("piano_key_2", PLAY, 0.1f, PRESS, KICK, NOTES, NOTE, 2, 0, 0.16f, 0.12f),
    ROW("piano_key_3", PLAY, 0.1f, PRESS, KICK, NOTES, NOTE, 3, 0, 0.16f, 0.12f),
    ROW("piano_key_4", PLAY, 0.1f, PRESS, KICK, NOTES, NOTE, 5, 0, 0.16f, 0.12f),
    ROW("piano_key_5", PLAY, 0.1f, PRESS, KICK, NOTES, NOTE, 7, 0, 0.16f, 0.12f),
    ROW("office_chair", PLAY, 0.1f, SPIN, SPIN, DUST, SQUEAK, 0, 0, 0.6f, 0),
    ROW("orrery", PLAY, 0.1f, SPIN, SPIN, GLITTER, CLOCKWORK, 0, 0, 1.7f, 0),
    ROW("telescope", PLAY, 0.1f, SPIN, SPIN, GLITTER, WHIRR, 5, 0, 1.5f, 0),
    ROW("bust", PLAY, 0.1f, SPIN, SPIN, DUST, GRIND, 7, 0, 1.6f, 0),
    ROW("model_ship", PLAY, 0.1f, NUDGE, SWING, DUST, SQUEAK, -7, 0, 0.4f, 0),
    ROW("book_pile", PLAY, 0.1f, NUDGE, NONE, BOOKS, TUMBLE, 4, 0, 0.5f, 0),
    ROW("ships_wheel", PLAY, 0.1f, SPIN, SPIN, DUST, RATCHET, 3, 0, 1.1f, 0.1f),
    ROW("palm", PLAY, 0.3f, SHAKE, NONE, COCONUT, COCONUT, 0, 0.5f, 5.2f, 0.2f),
    ROW("palm_leaning", PLAY, 0.3f, SHAKE, NONE, COCONUT, COCONUT, -2, 0.5f, 4, 0.8f),
    ROW("bush", PLAY, 0.1f, SHAKE, NONE, LEAVES, LEAVES, -3, 0, 0.8f, 0),
    ROW("cannon", PLAY, 0.4f, FIRE, KICK, SMOKE, CANNON, 0, 0, 1, 1.15f),
    ROW("treasure_heap", PLAY, 0.1f, NUDGE, KICK, GLITTER, COINS, -3, 0, 0.7f, 0),
    ROW("parasol", PLAY, 0.1f, SPIN, SPIN, DUST, WHIRR, -4, 0, 1.8f, 0),
    ROW("signpost", PLAY, 0.1f, SPIN, SPIN, DUST, SQUEAK, -4, 0, 1.7f, 0),

    ROW("lever", SWITCH, 0.2f, PULL, SPRING, SPARKS, LEVER, 0, 0, 0.85f, 0.1f),
    ROW("crank", SWITCH, 0.3f, WIND, WIND, DUST, RATCHET, 0, 0, 1.05f, 0.15f),
    ROW("gramophone", SWITCH, 0.3f, WIND, WIND, NOTES, GRAMOPHONE, 0, 0, 1.5f, 0.3f),
    ROW("steam_valve", SWITCH, 0.3f, SPIN, WIND, SMOKE, VALVE, 0, 0, 1.3f, 0),
    ROW("great_stamp", SWITCH, 3.2f, STAMP, STAMP, GLITTER, GREAT_STAMP, 0, -0.42f, 0.055f, 0.06f),
    ROW("tiller", SWITCH, 0.2f, PULL, SPRING, DUST, LEVER, -5, 0, 0.7f, 0.15f),
    ROW("great_capstan", SWITCH, 2.5f, WIND, SPIN, DUST, RATCHET, -10, 0, 1, 0),
    ROW("capstan", SWITCH, 0.3f, WIND, WIND, DUST, RATCHET, -7, 0, 0.9f, 0),

    ROW("book_cart", ROLL, 0.15f, SHOVE, NONE, DUST, NONE, 0, 0, 0.7f, 0),
    ROW("powder_keg", ROLL, 0.15f, SHOVE, NONE, DUST, NONE, 0, 0, 0.4f, 0),
    ROW("tall_stack", TOPPLE, 0.15f, SHOVE, NONE, DUST, NONE, 0, 0, 1.3f, 0),
    ROW("chandelier", DROP, 0.2f, PULL, NONE, DUST, NONE, 0, 0, -1.5f, 0),
    ROW("bell", RING, 0.1f, RING, SWING, RIPPLE, BELL, 0, 0, 1.25f, 0),
    ROW("gong", RING, 0.1f, RING, SWING, RIPPLE, GONG, 0, 0, 1.06f, 0),
    ROW("chimes", RING, 0.1f, RING, SWING, RIPPLE, CHIMES, 0, 0, 1.25f, 0),
    ROW("ships_bell", RING, 0.1f, RING, SWING, RIPPLE, BELL, 5, 0, 1.35f, 0),
    ROW("pan_gong", RING, 0.1f, RING, SWING, RIPPLE, PAN, 0, 0, 0.95f, 0),
    ROW("bottle_chimes", RING, 0.1f, RING, SWING, RIPPLE, BOTTLES, 0, 0, 1.1f, 0),
    ROW("buoy", RING, 0.1f, RING, SWING, RIPPLE, BELL, -7, 0, 1.1f, 0),
    ROW("window", CURTAIN, 0.15f, DRAW, SPRING, DUST, CURTAIN, 0, 0, 1, 0.3f),
    ROW("window_roofs", CURTAIN, 0.15f, DRAW, SPRING, DUST, CURTAIN, 0, 0, 1, 0.3f),
    ROW("window_harbour", CURTAIN, 0.15f, DRAW, SPRING, DUST, CURTAIN, 0, 0, 1, 0.3f),
    ROW("window_mill", CURTAIN, 0.15f, DRAW, SPRING, DUST, CURTAIN, 0, 0, 1, 0.3f),
};
// clang-format on

const UseInfo ANY_SEARCH = ROW("", SEARCH, 0.9f, SEARCH, SPRING, CARDS, CUPBOARD, 0, 0, 0, 0);

const UseInfo *use_info_at(uint32_t index) { return index < COUNT_OF(USES) ? &USES[index] : NULL; }

const UseInfo *use_info(const char *model) {
    for (size_t i = 0; i < COUNT_OF(USES); i++)
        if (strcmp(USES[i].model, model) == 0) return &USES[i];
    return NULL;
}

const UseInfo *use_info_or_plain(const char *model) {
    static const UseInfo PLAIN = ROW("", NONE, 0.3f, NUDGE, SPRING, DUST, LEVER, 4, 0, 0.5f, 0);
    const UseInfo *info = use_info(model);
    return info ? info : &PLAIN;
}
