// cards.h: the pictures and titles that the menus show, each loaded when it is first wanted.
#pragma once

#include "content/campaign.h"
#include "text/catalogue.h"
#include "ui/models/card.h"

typedef struct {
    Phrase title; // in English; empty until it has been read
    Card card;
} Chapter;

// Zeroed is empty and ready.
typedef struct {
    Chapter chapters[CAMPAIGN_LENGTH];
    Card title, ending, desk;
    Card file; // of the level that is being played from a file
    bool has_chapters;
} Cards;

// Reads one more of the chapters' titles and cards. True once there are none left to read.
bool cards_load_step(Cards *cards, Assets *assets);

const Card *cards_title(Cards *cards, Assets *assets);
const Card *cards_chapter(Cards *cards, Assets *assets, int index);
