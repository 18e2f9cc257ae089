// hash.h: the World's fingerprint, taken field by field so that padding and layout never reach it.
#pragma once

#include "sim/world.h"

// `ghosts` are its slots.
uint64_t hash_world(const World *world, const Ghost *ghosts);

// For World.holes_hash.
uint64_t hash_hole(uint64_t hash, uint32_t index, const Hole *hole);

// The same for a change to a prop.
uint64_t hash_prop(uint64_t hash, uint32_t index, uint8_t flags);
