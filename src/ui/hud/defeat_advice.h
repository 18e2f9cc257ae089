// defeat_advice.h: what would have helped, judged from the snapshot in which the run was lost.
#pragma once

#include "sim/snapshot.h"

// In English.
const char *defeat_advice(const Level *level, const Snapshot *last);
