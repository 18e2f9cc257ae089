// track.h: snapshots and events as a stream of tagged numbers. Each record says which field of
// which object has changed, and by how much; a reader skips tags that it does not know, and fields
// that are never mentioned stay zero. So the track freezes the layout of no struct.
#pragma once

#include "base/bytes.h"
#include "sim/events.h"
#include "sim/snapshot.h"

enum { TRACK_FRAME_TICKS = 4, TRACK_CHUNK_TICKS = 20 * 60 };

// Every field of a snapshot as a whole number, as last written or read. Zeroed at a key frame.
typedef struct TrackState TrackState;
TrackState *track_state_create(Arena *arena);
void track_state_reset(TrackState *state);

// A frame is a snapshot, as its changes from the one before, and the events of that tick.
void track_write_frame(Writer *out, TrackState *state, const Snapshot *snapshot,
                       const Events *events);

// `out` must be the frame that this state last read, or zeroed with it. Fails through the reader on
// anything that could not be shown on this level.
void track_read_frame(Reader *reader, TrackState *state, const Level *level, Snapshot *out,
                      Events *events);
