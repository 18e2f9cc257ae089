#include "content/props/jokes.h"

#include <string.h>

#include "base/arena.h"
#include "content/translatable.h"

// Add at the end.
// clang-format off
static const struct {
    const char *model, *text;
} JOKES[] = {
    {"desk", TR_LATER("A to-do list. Item one: find the other list.")},
    {"desk", TR_LATER("Forty pens. You try them all. None works.")},
    {"desk", TR_LATER("A letter of resignation, signed by the chair.")},
    {"circulation_desk", TR_LATER("Lost property: nine gloves, all left. One hook.")},
    {"circulation_desk", TR_LATER("A complaint that the silence is too loud.")},
    {"card_catalogue", TR_LATER("Ghosts: see Behind you.")},
    {"card_catalogue", TR_LATER("Circles: see Loops. Loops: see Circles.")},
    {"card_catalogue", TR_LATER("Under S: a sandwich. Correctly filed.")},
    {"low_bookcase", TR_LATER("How to Finish Things, volume one of one and a half.")},
    {"low_bookcase", TR_LATER("The books on camouflage seem to be missing.")},
    {"low_bookcase", TR_LATER("Coping with Death. Borrowed twice, by the same man.")},
    {"armchair", TR_LATER("The seat is still warm. Best not to think about it.")},
    {"armchair", TR_LATER("Enough cat hair to build a spare cat.")},
    {"sofa", TR_LATER("A remote control. The library has never had a television.")},
    {"grandfather_clock", TR_LATER("A note from the cuckoo: Back in an hour.")},
    {"suit_of_armour", TR_LATER("Nobody inside. He apologises anyway.")},
    {"suit_of_armour", TR_LATER("A label in the collar: Do not iron.")},
    {"coat_stand", TR_LATER("A shopping list: eggs, milk, exorcist.")},
    {"computer_desk", TR_LATER("The password is on a note. So is: Do not write it down.")},
    {"study_carrel", TR_LATER("Nine years of a thesis. It says: Chapter One.")},
    {"printer", TR_LATER("The one thing here that was possessed before tonight.")},
    {"printer", TR_LATER("It would scream, but it is out of cyan.")},
    {"vending_machine", TR_LATER("A biscuit, best before the Armada.")},
    {"lockers", TR_LATER("D. Jones. This one is full of seawater.")},
    {"lockers", TR_LATER("A gym sock. Even the ghosts go round it.")},
    {"display_case", TR_LATER("The founder's skull, aged twelve.")},
    {"safe", TR_LATER("Inside is the combination, for safe keeping.")},
    {"archive_boxes", TR_LATER("Minutes of the meeting on having fewer meetings, box 14.")},
    {"lectern", TR_LATER("Notes for a speech: Weak point here. Shout.")},
    {"potted_fern", TR_LATER("It is plastic. You have watered it for three years.")},
    {"bin", TR_LATER("Your suggestion from the suggestion box.")},
    {"side_table", TR_LATER("The last piece of somebody else's jigsaw.")},
    {"deckchair", TR_LATER("Reserved with a towel since 1726.")},
    {"bathing_hut", TR_LATER("A striped bathing suit, with one leg and a hole for a hook.")},
    {"giant_clam", TR_LATER("It has nothing to say. A model reader.")},
    {"boat_shed", TR_LATER("Half a boat. The sequel was never published.")},
    {"barrel", TR_LATER("You scrape the bottom. This joke was there.")},
    {"barrel", TR_LATER("Marked NOT RUM. Sadly, true.")},
    {"crate", TR_LATER("Two hundred eye patches, all for the other eye.")},
    {"crate", TR_LATER("The crowbar for opening this crate.")},
    {"tent", TR_LATER("A teddy bear with a wooden leg. Tell no one.")},
    {"rowboat", TR_LATER("One oar, and a chart of a perfect circle.")},
    {"lobster_pot", TR_LATER("The lobster asks you to knock next time.")},
    {"skeleton", TR_LATER("He said he would stop after one more chapter.")},
    {"rock_small", TR_LATER("A crab who has not heard the news.")},
    {"driftwood", TR_LATER("A bottle with a message: Please return the bottle.")},
};
// clang-format on
_Static_assert(COUNT_OF(JOKES) <= MAX_JOKES, "a run remembers only so many");

uint32_t joke_count(void) { return COUNT_OF(JOKES); }

bool joke_suits(uint32_t joke, const char *model) { return strcmp(JOKES[joke].model, model) == 0; }

const char *joke_text(uint32_t joke) { return joke < COUNT_OF(JOKES) ? JOKES[joke].text : NULL; }
