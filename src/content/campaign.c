#include "content/campaign.h"

#include <string.h>

#include "content/translatable.h"

const char *const CAMPAIGN_NAMES[CAMPAIGN_LENGTH] = {
    "library-1", "library-2", "library-3", "library-4", "library-5", "beach-1",
    "beach-2",   "beach-3",   "beach-4",   "beach-5",   "epilogue"};

int campaign_index(const char *name) {
    for (int i = 0; i < CAMPAIGN_LENGTH; i++)
        if (strcmp(name, CAMPAIGN_NAMES[i]) == 0) return i;
    return NOT_IN_CAMPAIGN;
}

const char *campaign_world_name(int index) {
    if (index == EPILOGUE) return TR_LATER("Epilogue");
    return index < LEVELS_PER_WORLD ? TR_LATER("The Library") : TR_LATER("Pirate Beach");
}
