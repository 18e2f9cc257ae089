// drawn_map.h: Tiled maps drawn as text, for tests of the importer. They use the game's own tileset
// and the folder of files.h. A tile is one pixel, so objects are placed in metres.
//
//   # wall   . floor   S shelf   : sand   ~ water   R rock   = deck   c red carpet   (space) empty
#pragma once

#include "level/import/import.h"
#include "level/level.h"
#include "support/files.h"

// Objects as XML. What follows the id is more attributes, and then the properties.
#define WITH(name, value) "<property name='" name "' value='" #value "'/>"
#define WITH_TEXT(name, value) "<property name='" name "' value='" value "'/>"
#define OBJECT(id, class, x, y, attributes, shape, properties)                                     \
    "<object id='" #id "' type='" class "' x='" #x "' y='" #y "' " attributes ">" shape            \
                                        "<properties>" properties "</properties></object>\n"
#define POINT(id, class, x, y, properties) OBJECT(id, class, x, y, "", "<point/>", properties)
#define AREA(id, class, x, y, width, height, properties)                                           \
    OBJECT(id, class, x, y, "width='" #width "' height='" #height "'", "", properties)
#define LINE(id, class, x, y, points, properties)                                                  \
    OBJECT(id, class, x, y, "", "<polyline points='" points "'/>", properties)

typedef struct {
    const char *rows; // each ends in "\n"
    const char *objects, *properties;
} DrawnMap;

typedef struct {
    Level level;
    Warnings warnings;
    Error error;
} Imported;

// Gives the file's path. A map with no start, or no exit, gets one on its first walkable cell.
const char *drawn_map_write(DrawnMap map);

Imported drawn_map_try(DrawnMap map);

// Fails the test on an error or a warning.
Level drawn_map_import(DrawnMap map);

// These fail the test when there is none with that id.
Thing thing_with_id(const Level *level, uint32_t id);
Prop prop_with_id(const Level *level, uint32_t id);
Part part_with_id(const Level *level, uint32_t id);
