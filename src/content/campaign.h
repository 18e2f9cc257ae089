// campaign.h: the story's levels, in order.
#pragma once

enum { CAMPAIGN_LENGTH = 8, LEVELS_PER_WORLD = 4, NOT_IN_CAMPAIGN = -1 };

extern const char *const CAMPAIGN_NAMES[CAMPAIGN_LENGTH];

// The place of a level in the campaign, or NOT_IN_CAMPAIGN for a file.
int campaign_index(const char *name);

// In English: "The Library" or "Pirate Beach".
const char *campaign_world_name(int index);
