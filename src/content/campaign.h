// campaign.h: the story's levels, in order: two worlds, each ending with its boss, and the
// epilogue.
#pragma once

enum {
    LEVELS_PER_WORLD = 5,
    WORLD_COUNT = 2,
    EPILOGUE = WORLD_COUNT * LEVELS_PER_WORLD,
    CAMPAIGN_LENGTH,
    NOT_IN_CAMPAIGN = -1
};

extern const char *const CAMPAIGN_NAMES[CAMPAIGN_LENGTH];

// The place of a level in the campaign, or NOT_IN_CAMPAIGN for a file.
int campaign_index(const char *name);

// In English: "The Library", "Pirate Beach" or "Epilogue".
const char *campaign_world_name(int index);
