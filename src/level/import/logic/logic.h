// logic.h: the import of a level's signals and parts. A signal exists by being named. Objects
// become parts as they are met, and are connected when all are in.
#pragma once

#include "level/import/importer.h"

// signals.c

// The signal that a property names, or 0.
Signal read_signal(Importer *importer, MapObject *object, const char *property);

// A part with nothing but its place and what the object `sends`.
Part read_part(Importer *importer, MapObject *object, PartKind kind, Placement place);
void add_part(Importer *importer, const MapObject *object, Part part);

// Adds a part that speaks for a room, thing or event, if that sends anything.
void add_sender(Importer *importer, MapObject *object, PartKind kind, uint32_t subject,
                Placement place);

void import_gate(Importer *importer, MapObject *object);

// connect.c

// Puts the gates in order, settles what refers to other parts, and warns of loose ends.
void connect_parts(Importer *importer);

// parts.c

// For the prop that is about to be added.
void read_prop_logic(Importer *importer, MapObject *object, Prop *prop);

// The variant is a PartKind.
void import_part(Importer *importer, MapObject *object);

// On the ground where the object is, or else on the nearest wall, this high.
Placement place_on_wall(const Level *level, MapObject *object, float elevation_m, bool *on_wall);

// seaside.c

void import_beacon(Importer *importer, MapObject *object);
void import_surge(Importer *importer, MapObject *object);

// phases.c

void import_phase(Importer *importer, MapObject *object);

// machines.c

// The variant is a MachineMode.
void import_machine(Importer *importer, MapObject *object);

// figures.c

void import_figure(Importer *importer, MapObject *object);

// barriers.c

void import_barrier(Importer *importer, MapObject *object);
void import_mover(Importer *importer, MapObject *object);

// False for a door that waits for no signal, and so stays a thing.
bool import_signal_door(Importer *importer, MapObject *object, const Thing *door);
