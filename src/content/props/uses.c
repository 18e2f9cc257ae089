#include "content/props/uses.h"

#include <string.h>

#include "base/arena.h"

// clang-format off
static const UseInfo USES[] = {
    {"desk", USE_SEARCH, 0.9f},
    {"circulation_desk", USE_SEARCH, 1.0f},
    {"card_catalogue", USE_SEARCH, 1.1f},
    {"low_bookcase", USE_SEARCH, 0.9f},
    {"armchair", USE_SEARCH, 0.7f},
    {"sofa", USE_SEARCH, 0.9f},
    {"grandfather_clock", USE_SEARCH, 0.8f},
    {"suit_of_armour", USE_SEARCH, 0.8f},
    {"coat_stand", USE_SEARCH, 0.6f},
    {"computer_desk", USE_SEARCH, 0.7f},
    {"study_carrel", USE_SEARCH, 0.8f},
    {"printer", USE_SEARCH, 0.8f},
    {"vending_machine", USE_SEARCH, 1.0f},
    {"lockers", USE_SEARCH, 0.9f},
    {"display_case", USE_SEARCH, 0.9f},
    {"safe", USE_SEARCH, 1.5f},
    {"archive_boxes", USE_SEARCH, 0.9f},
    {"lectern", USE_SEARCH, 0.6f},
    {"potted_fern", USE_SEARCH, 0.5f},
    {"side_table", USE_SEARCH, 0.5f},
    {"bin", USE_SEARCH, 0.5f},
    {"return_slot", USE_SEARCH, 0.7f},
    {"barrel", USE_SEARCH, 0.8f},
    {"crate", USE_SEARCH, 1.0f},
    {"tent", USE_SEARCH, 1.1f},
    {"rowboat", USE_SEARCH, 0.9f},
    {"lobster_pot", USE_SEARCH, 0.6f},
    {"skeleton", USE_SEARCH, 0.8f},
    {"fish_rack", USE_SEARCH, 0.7f},
    {"rock_small", USE_SEARCH, 0.7f},
    {"driftwood", USE_SEARCH, 0.7f},

    {"globe", USE_PLAY, 0.1f},
    {"piano", USE_PLAY, 0.1f},
    {"office_chair", USE_PLAY, 0.1f},
    {"orrery", USE_PLAY, 0.1f},
    {"telescope", USE_PLAY, 0.1f},
    {"bust", USE_PLAY, 0.1f},
    {"model_ship", USE_PLAY, 0.1f},
    {"book_pile", USE_PLAY, 0.1f},
    {"ships_wheel", USE_PLAY, 0.1f},
    {"palm", USE_PLAY, 0.3f},
    {"palm_leaning", USE_PLAY, 0.3f},
    {"bush", USE_PLAY, 0.1f},
    {"cannon", USE_PLAY, 0.4f},
    {"treasure_heap", USE_PLAY, 0.1f},
    {"signpost", USE_PLAY, 0.1f},

    {"lever", USE_SWITCH, 0.2f},
    {"crank", USE_SWITCH, 0.5f},
    {"tiller", USE_SWITCH, 0.2f},
    {"capstan", USE_SWITCH, 0.5f},

    {"book_cart", USE_ROLL, 0.15f},
    {"powder_keg", USE_ROLL, 0.15f},
    {"chandelier", USE_DROP, 0.2f},
    {"bell", USE_RING, 0.1f},
    {"gong", USE_RING, 0.1f},
    {"chimes", USE_RING, 0.1f},
    {"ships_bell", USE_RING, 0.1f},
    {"pan_gong", USE_RING, 0.1f},
    {"bottle_chimes", USE_RING, 0.1f},
    {"buoy", USE_RING, 0.1f},
    {"window", USE_CURTAIN, 0.2f},
    {"window_roofs", USE_CURTAIN, 0.2f},
    {"window_harbour", USE_CURTAIN, 0.2f},
    {"window_mill", USE_CURTAIN, 0.2f},
};
// clang-format on

const UseInfo *use_info(const char *model) {
    for (size_t i = 0; i < COUNT_OF(USES); i++)
        if (strcmp(USES[i].model, model) == 0) return &USES[i];
    return NULL;
}
