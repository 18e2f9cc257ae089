// frame_check.h: whoever shows a frame uses its numbers as indices, so a track is held to its
// level.
#pragma once

#include "base/bytes.h"
#include "sim/events.h"
#include "sim/snapshot.h"

// Fails the reader on a frame that does not fit. Drops the kinds of event that this release does
// not know.
void frame_check(Reader *reader, const Level *level, const Snapshot *snapshot, Events *events);
