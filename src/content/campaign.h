// campaign.h: the eight levels in order, and what the menus know about each.
#pragma once

#include "ui/models/card.h"
#include "sim/sim.h"
#include "text/catalogue.h"

enum { CAMPAIGN_LENGTH = 8, LEVELS_PER_WORLD = 4, NOT_IN_CAMPAIGN = -1 };

extern const char *const CAMPAIGN_NAMES[CAMPAIGN_LENGTH];

typedef struct {
    Phrase title; // in English; empty until it has been read
    Card card;
} Chapter;

typedef struct {
    Chapter chapters[CAMPAIGN_LENGTH];
} Campaign;

// The place of a level in the campaign, or NOT_IN_CAMPAIGN for a file.
int campaign_index(const char *name);

// In English: "The Library" or "Pirate Beach".
const char *campaign_world_name(int index);

// In English: "Story", "Normal" or "Nightmare".
const char *difficulty_title(Difficulty difficulty);

// Reads one more title or card. True once there are none left to read.
bool campaign_load_step(Campaign *campaign, Assets *assets);
