// coast.h: a beach while it is drawn. Cliffs are to the north, and the sea and the moon to the
// south. What people have left on the sand stands in sites, which never overlap.
#pragma once

#include "generate/finds.h"
#include "generate/pieces.h"

#define HUNTING_GROUND_M 90.0f
#define SEAWARD_DEG 90.0f
#define MOONWARD ((Vec2){0.388f, 0.922f}) // as the view draws it
#define PLOT_HALF_M 1.25f                 // of the sand that a clue leads to

// Where a landmark's page says to dig.
typedef enum { PLOT_NONE, PLOT_WITHIN, PLOT_AHEAD, PLOT_MOONWARD, PLOT_IN_SHADOW } PlotSide;

typedef enum { LIE_ANYWHERE, LIE_BY_SEA, LIE_BY_CLIFFS } Lie;

typedef struct {
    void (*arrange)(Frame frame); // the frame faces the middle of the beach
    Vec2 half_m;
    Lie lie;
    // A landmark is the only one of its kind, and stands at the frame's origin.
    const char *landmark;
    float scale;
    PlotSide plot_side;
    float plot_m; // from the landmark to the plot's middle
    Page page;
    bool opens_view; // it looks well straight ahead of the start
    Haunt haunt;
} SiteKind;

extern const SiteKind WRECK, HUT, LANDMARKS[], OUTPOSTS[]; // the lists end with a zeroed one

typedef struct {
    const SiteKind *kind;
    Frame frame;
    Box2 plot_m;
} Site;

typedef struct {
    Draft *draft;
    Vec2 start_m;
    float *inland_m; // from the nearest water, by cell
    float *cliff_m;  // from the nearest rock
    ARRAY(Site) sites;
    Places yards_m; // the middle of each; the first has lock 1
    Places plots_m; // those that pages lead to
    Frame exit;
    Vec2 pier_end_m;
    bool has_pier;
} Coast;

static inline float coast_field(const Coast *coast, const float *field, Vec2 at_m) {
    int side = coast->draft->side;
    return field[clamp_int(floor_to_int(at_m.y), 0, side - 1) * side +
                 clamp_int(floor_to_int(at_m.x), 0, side - 1)];
}

static inline Box2 coast_area(const Coast *coast) {
    return (Box2){{0, 0}, {(float)coast->draft->side, (float)coast->draft->side}};
}

// The stretch around the start where all that is sought lies. More would be a chore to search.
static inline Box2 coast_hunting_ground(const Coast *coast) {
    float side_m = (float)coast->draft->side, width_m = min_float(side_m, HUNTING_GROUND_M);
    float west_m = clamp(coast->start_m.x - width_m / 2, 0, side_m - width_m);
    return (Box2){{west_m, 0}, {west_m + width_m, side_m}};
}

// The steps, in their order. Those that can run out of room say so.

Coast shore_shape(Draft *draft);                   // shore.c
bool harbour_build(Coast *coast);                  // harbour.c
bool sites_settle(Coast *coast, int locks);        // sites.c
void shore_heap_dunes(const Coast *coast);         // shore.c
void growth_scatter(const Coast *coast);           // growth.c
int beach_add_quest(Coast *coast, float darkness); // quest.c; how many must be dug up, or 0

// outposts.c: what several kinds of site have.

void outpost_cargo(Frame frame);
void outpost_lamp_on_crate(Frame frame);  // with a perch before it
void outpost_yard(Frame frame, int lock); // fenced, with its gate ahead
#define YARD_HALF_M 4.0f
