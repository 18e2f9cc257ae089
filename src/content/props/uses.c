#include "content/props/uses.h"

#include <string.h>

#include "base/arena.h"

// clang-format off
static const UseInfo USES[] = {
    {"desk", USE_SEARCH, 0.9f},
    {"circulation_desk", USE_SEARCH, 0.9f},
    {"card_catalogue", USE_SEARCH, 0.9f},
    {"low_bookcase", USE_SEARCH, 0.9f},
    {"armchair", USE_SEARCH, 0.9f},
    {"sofa", USE_SEARCH, 0.9f},
    {"grandfather_clock", USE_SEARCH, 0.9f},
    {"suit_of_armour", USE_SEARCH, 0.9f},
    {"coat_stand", USE_SEARCH, 0.9f},
    {"computer_desk", USE_SEARCH, 0.9f},
    {"study_carrel", USE_SEARCH, 0.9f},
    {"printer", USE_SEARCH, 0.9f},
    {"vending_machine", USE_SEARCH, 0.9f},
    {"lockers", USE_SEARCH, 0.9f},
    {"display_case", USE_SEARCH, 0.9f},
    {"safe", USE_SEARCH, 0.9f},
    {"archive_boxes", USE_SEARCH, 0.9f},
    {"lectern", USE_SEARCH, 0.9f},
    {"potted_fern", USE_SEARCH, 0.9f},
    {"side_table", USE_SEARCH, 0.9f},
    {"barrel", USE_SEARCH, 0.9f},
    {"crate", USE_SEARCH, 0.9f},
    {"tent", USE_SEARCH, 0.9f},
    {"rowboat", USE_SEARCH, 0.9f},
    {"lobster_pot", USE_SEARCH, 0.9f},
    {"skeleton", USE_SEARCH, 0.9f},
    {"fish_rack", USE_SEARCH, 0.9f},
    {"globe", USE_PLAY, 0.5f},
    {"piano", USE_PLAY, 0.5f},
    {"office_chair", USE_PLAY, 0.5f},
    {"orrery", USE_PLAY, 0.5f},
    {"telescope", USE_PLAY, 0.5f},
    {"ships_wheel", USE_PLAY, 0.5f},
    {"book_cart", USE_ROLL, 0.3f},
    {"powder_keg", USE_ROLL, 0.3f},
    {"chandelier", USE_DROP, 0.3f},
    {"buoy", USE_RING, 0.3f},
    {"window", USE_CURTAIN, 0.5f},
    {"window_roofs", USE_CURTAIN, 0.5f},
    {"window_harbour", USE_CURTAIN, 0.5f},
    {"window_mill", USE_CURTAIN, 0.5f},
};
// clang-format on

const UseInfo *use_info(const char *model) {
    for (size_t i = 0; i < COUNT_OF(USES); i++)
        if (strcmp(USES[i].model, model) == 0) return &USES[i];
    return NULL;
}
