#include "sim/hunt/directions.h"

#include "sim/hunt/bearings.h"
#include "sim/hunt/landmarks.h"

enum { FEWEST_PACES = 3, GOOD_PACES = 8, MOST_PACES = 24, MAX_NEAR_MARKS = 24, MAX_LINES = 192 };
#define MOST_DETOUR_M 2.0f    // of a walk may be taken up by barrels and the like
#define NEAREST_MARK_M 4.0f   // beyond its foot, or it fills the view
#define FARTHEST_MARK_M 24.0f // where two degrees of error are still within a shovel's reach
#define LEAST_TRANSIT_M 5.0f  // between two landmarks that are to be lined up
#define LEAST_CROSSING 0.55f  // the sine of the angle between two sight lines
#define ON_CHART_M 12.0f

// Added to a random number below 1, to rank the candidates.
#define PLAIN_POINT_MERIT 1.0f // "north-east" is easier to read than "north-north-east"
#define TRANSIT_MERIT 1.1f
#define GOOD_WALK_MERIT 1.5f
#define AWAY_MERIT 2.5f // from the page: what lies beside it needs no directions
#define AWAY_M 8.0f

typedef struct {
    const Sim *sim;
    Burial burial;
    Box2 area_m;
    Vec2 page_m;
    int mark_count;
    int32_t marks[MAX_NEAR_MARKS]; // unmistakable, and near enough to the area
    Directions best;
    float best_merit; // 0 until there is one
    Vec2 best_m;
} Draft;

static float distance_to_area_m(const Draft *draft, Vec2 at_m) {
    return vec2_distance(box2_nearest(draft->area_m, at_m), at_m);
}

static void list_marks(Draft *draft) {
    const Sim *sim = draft->sim;
    for (uint32_t i = 0; i < sim->landmark_count && draft->mark_count < MAX_NEAR_MARKS; i++) {
        const Prop *prop = mark_prop(sim->level, sim->landmarks[i]);
        // A tall one may be the far end of a sight line.
        if (distance_to_area_m(draft, prop->place.at_m) < FARTHEST_MARK_M + 5 * prop->height_m &&
            landmark_is_unmistakable(sim, sim->landmarks[i]))
            draft->marks[draft->mark_count++] = sim->landmarks[i];
    }
}

static bool can_step_round(const WalkMap *map, Vec2 from_m, Vec2 to_m, Vec2 heading) {
    static const float ASIDE_M[] = {0.75f, -0.75f, 1.5f, -1.5f};
    for (size_t i = 0; i < COUNT_OF(ASIDE_M); i++) {
        Vec2 aside_m = vec2_scale(vec2_right(heading), ASIDE_M[i]);
        Vec2 out_m = vec2_add(from_m, aside_m), back_m = vec2_add(to_m, aside_m);
        if (path_is_straight(map, from_m, out_m) && path_is_straight(map, out_m, back_m) &&
            path_is_straight(map, back_m, to_m))
            return true;
    }
    return false;
}

// Over ground that is there to stay, with nothing in the way but a barrel or two.
static bool can_be_paced(const Sim *sim, const Directions *directions, Vec2 end_m) {
    const Prop *start = mark_prop(sim->level, directions->lines[0].mark);
    Vec2 heading = sight_line_heading(sim->level, directions->lines[0]);
    Vec2 from_m = vec2_add_scaled(start->place.at_m, heading, landmark_foot_m(start) + 0.3f);
    if (!(walk_map_spot(sim->walk_map, from_m) & SPOT_REACHED) ||
        !space_line_is_clear(sim->space, from_m, end_m, BLOCKS_REACH))
        return false;
    int steps = 1 + (int)(vec2_distance(from_m, end_m) * SPOTS_PER_M), blocked = 0, last_free = 0;
    for (int step = 1; step <= steps; step++) {
        Vec2 at_m = vec2_lerp(from_m, end_m, (float)step / (float)steps);
        const Cell *cell = level_cell_at(sim->level, at_m);
        uint8_t spot = walk_map_spot(sim->walk_map, at_m);
        if (!cell_is_walkable(cell) || cell->spanned || spot & SPOT_BARRED) return false;
        blocked += !(spot & SPOT_REACHED);
        if (!(spot & SPOT_REACHED)) continue;
        Vec2 before_m = vec2_lerp(from_m, end_m, (float)last_free / (float)steps);
        if (last_free < step - 1 && !can_step_round(sim->walk_map, before_m, at_m, heading))
            return false;
        last_free = step;
    }
    return last_free == steps && (float)blocked <= MOST_DETOUR_M * SPOTS_PER_M;
}

static bool can_be_sighted(const Sim *sim, SightLine line, Vec2 at_m) {
    const Prop *prop = mark_prop(sim->level, line.mark);
    float distance_m = vec2_distance(prop->place.at_m, at_m);
    if (distance_m < landmark_foot_m(prop) + NEAREST_MARK_M || distance_m > FARTHEST_MARK_M)
        return false;
    return landmark_shows_from(sim, line.mark, at_m) &&
           (!line.behind || landmark_shows_from(sim, line.behind, at_m));
}

// The costly tests come last, and are made only of a candidate that would be the best so far.
static void consider(Draft *draft, Directions directions, float merit) {
    const Sim *sim = draft->sim;
    Vec2 at_m;
    if (!directions_lead_to(sim->level, &directions, &at_m) || !box2_contains(draft->area_m, at_m))
        return;
    at_m = spot_nearest_place(at_m);
    if (!box2_contains(draft->area_m, at_m) ||
        !spot_suits_burial(walk_map_spot(sim->walk_map, at_m), draft->burial))
        return;
    merit += 0.001f + rng_unit(&sim->world->rng);
    if (vec2_distance(at_m, draft->page_m) > AWAY_M) merit += AWAY_MERIT;
    if (merit <= draft->best_merit) return;
    bool sound = directions.style == DIRECTIONS_PACES
                     ? can_be_paced(sim, &directions, at_m)
                     : can_be_sighted(sim, directions.lines[0], at_m) &&
                           can_be_sighted(sim, directions.lines[1], at_m);
    if (!sound) return;
    draft->best = directions;
    draft->best_merit = merit;
    draft->best_m = at_m;
}

static float line_merit(SightLine line) {
    return line.behind ? TRANSIT_MERIT : line.point % 2 ? 0 : PLAIN_POINT_MERIT;
}

static void try_paces(Draft *draft) {
    for (int i = 0; i < draft->mark_count; i++) {
        if (!landmark_starts_paces(draft->sim, draft->marks[i])) continue;
        for (int point = 0; point < COMPASS_POINTS; point++) {
            SightLine line = {draft->marks[i], .point = (uint8_t)point};
            for (int paces = FEWEST_PACES; paces <= MOST_PACES; paces++)
                consider(draft, (Directions){.style = DIRECTIONS_PACES, {line}, paces},
                         line_merit(line) + (paces >= GOOD_PACES ? GOOD_WALK_MERIT : 0));
        }
    }
}

// Roughly: it is taken for a circle.
static bool passes_through_area(const Draft *draft, SightLine line) {
    const Level *level = draft->sim->level;
    Vec2 from_m = mark_prop(level, line.mark)->place.at_m, centre_m = box2_centre(draft->area_m);
    Segment ray = {from_m,
                   vec2_add_scaled(from_m, sight_line_heading(level, line), FARTHEST_MARK_M)};
    return vec2_distance(segment_nearest(ray, centre_m), centre_m) <=
           vec2_distance(centre_m, draft->area_m.max);
}

// The far one must show above the near one, or through it.
static bool can_be_lined_up(const Level *level, int32_t mark, int32_t behind) {
    const Prop *near = mark_prop(level, mark), *far = mark_prop(level, behind);
    return !near->blocks_sight && near->half_size_m.x < 2 && far->height_m > near->height_m / 2 &&
           vec2_distance(near->place.at_m, far->place.at_m) > LEAST_TRANSIT_M;
}

static int list_lines(const Draft *draft, SightLine lines[MAX_LINES]) {
    int count = 0;
    for (int i = 0; i < draft->mark_count; i++) {
        for (int way = 0; way < COMPASS_POINTS + draft->mark_count && count < MAX_LINES; way++) {
            SightLine line = {draft->marks[i]};
            if (way < COMPASS_POINTS)
                line.point = (uint8_t)way;
            else
                line.behind = draft->marks[way - COMPASS_POINTS];
            if ((!line.behind || can_be_lined_up(draft->sim->level, line.mark, line.behind)) &&
                passes_through_area(draft, line))
                lines[count++] = line;
        }
    }
    return count;
}

static void try_sight_lines(Draft *draft) {
    SightLine lines[MAX_LINES];
    Vec2 headings[MAX_LINES];
    int count = list_lines(draft, lines);
    for (int i = 0; i < count; i++) {
        headings[i] = sight_line_heading(draft->sim->level, lines[i]);
        for (int j = 0; j < i; j++)
            if (lines[i].mark != lines[j].mark &&
                fabsf(vec2_cross(headings[i], headings[j])) >= LEAST_CROSSING)
                consider(draft, (Directions){.style = DIRECTIONS_SIGHT_LINES, {lines[j], lines[i]}},
                         line_merit(lines[i]) + line_merit(lines[j]));
    }
}

// The thing stays where it is. The scrap is torn so as to take in the nearest landmark.
static Directions draw_chart(const Sim *sim, Vec2 at_m) {
    Directions chart = {.style = DIRECTIONS_CHART, .cross_m = at_m};
    float least_m = ON_CHART_M;
    for (uint32_t i = 0; i < sim->landmark_count; i++) {
        float distance_m =
            vec2_distance(mark_prop(sim->level, sim->landmarks[i])->place.at_m, at_m);
        if (distance_m >= least_m || !landmark_shows_from(sim, sim->landmarks[i], at_m)) continue;
        least_m = distance_m;
        chart.lines[0].mark = sim->landmarks[i];
    }
    return chart;
}

static const Thing *page_to(const Level *level, const Thing *thing) {
    for (uint32_t i = 0; thing->clue_id && i < level->things.count; i++)
        if (level->things.items[i].id == thing->clue_id) return &level->things.items[i];
    return NULL;
}

void directions_write(const Sim *sim, Burial burial) {
    World *world = sim->world;
    const Thing *thing = &sim->level->things.items[burial.thing];
    const Thing *page = page_to(sim->level, thing);
    if (!page || page->directions == DIRECTIONS_NONE || world->direction_count == MAX_DIRECTIONS)
        return;
    Draft draft = {sim, burial, thing->area_m, page->place.at_m};
    if (page->directions != DIRECTIONS_CHART) list_marks(&draft);
    if (page->directions == DIRECTIONS_SIGHT_LINES) try_sight_lines(&draft);
    if (draft.best_merit == 0) try_paces(&draft);
    if (draft.best_merit == 0 && page->directions == DIRECTIONS_PACES) try_sight_lines(&draft);

    Vec2 *at_m = &world->things[burial.thing].at_m;
    if (draft.best_merit > 0)
        *at_m = draft.best_m;
    else
        draft.best = draw_chart(sim, *at_m);
    draft.best.thing = (int32_t)burial.thing;
    draft.best.page = (int32_t)(page - sim->level->things.items);
    world->directions[world->direction_count++] = draft.best;
}

uint32_t directions_held(const World *world, Directions out[MAX_DIRECTIONS]) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < world->direction_count; i++)
        if (world->things[world->directions[i].page].state == THING_TAKEN)
            out[count++] = world->directions[i];
    return count;
}
