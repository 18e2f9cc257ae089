// page_directions.h: the directions as they stand on a page, where its sketch would be.
#pragma once

#include "sim/snapshot.h"
#include "ui/canvas.h"
#include "ui/models/journal.h"

// Those that this run has written on a page of the journal, while they have yet to be followed to
// the end; or NULL. `level` may be NULL.
const Directions *page_directions(const JournalPage *page, const Level *level, const Snapshot *now);

void page_directions_draw(const Canvas *canvas, Rect rect, const JournalPage *page,
                          const Level *level, const Directions *directions);
