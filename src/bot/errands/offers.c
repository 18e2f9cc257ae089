// From where each errand can be done.
#include "bot/brain.h"

#include "sim/space/reach.h"

#define SPARE_REACH_M 0.19f
#define BAD_PLACE_M 0.45f
#define BEAM_FROM_HERE_M 6.5f
#define BEAM_NEAR_M 3.5f
#define BOUNCE_WITHIN_M 5.0f
#define BOUNCE_RAD 0.04f
#define TRAIL_STEP_M 1.0f
#define OFF_RAILS_M 0.5f

typedef struct {
    Brain *brain;
    Errand errand;
    const KnownFixture *fixture; // NULL when it has none
    float reluctance_m;
    Vec2 at_m; // for the test to use as it likes
} Offer;

// Gives how much worse than the best a place is, in metres; less than 0 when it will not do.
typedef float PlaceTest(const Offer *offer, Vec2 at_m);

void errands_start(Brain *brain, Arena *arena) {
    Errands *errands = &brain->errands;
    errands->acquaintances = ARENA_NEW(arena, Acquaintance, brain->known->fixture_count);
    errands->offer_capacity = 3 * brain->known->fixture_count + 1;
    errands->offers = ARENA_NEW(arena, Errand, errands->offer_capacity);
}

void errands_forget_bad_places(Brain *brain) {
    for (uint32_t i = 0; i < brain->known->fixture_count; i++)
        brain->errands.acquaintances[i].bad_count = 0;
}

static uint32_t bad_count(const Offer *offer) {
    if (offer->errand.verb >= VERB_GO) return 0;
    return offer->brain->errands.acquaintances[offer->errand.index].bad_count;
}

static bool has_failed_at(const Offer *offer, Vec2 at_m) {
    for (uint32_t i = 0; i < bad_count(offer); i++)
        if (vec2_distance(offer->brain->errands.acquaintances[offer->errand.index].bad_m[i], at_m) <
            BAD_PLACE_M)
            return true;
    return false;
}

// False when no place that can be walked to passes.
static bool add_places(const Offer *offer, Footprint around, float within_m, PlaceTest *test) {
    Brain *brain = offer->brain;
    const WalkMap *map = brain->route.map;
    around.margin_m += within_m;
    SpotSpan span = walk_map_span(map, footprint_box(&around));
    int step = within_m > 3 && offer->errand.verb != VERB_BOUNCE ? 2 : 1;
    bool any = false;
    for (int y = span.top; y <= span.bottom; y += step) {
        for (int x = span.left; x <= span.right; x += step) {
            int spot = y * map->width + x;
            Vec2 at_m = spot_place(x, y);
            if (!(map->spots[spot] & SPOT_REACHED) || brain->notes[spot] & NO_USE ||
                footprint_distance(&around, at_m, NULL) > 0 || has_failed_at(offer, at_m))
                continue;
            float worse_m = test(offer, at_m);
            if (worse_m < 0) continue;
            route_add_goal(&brain->route, spot, TASK_ERRAND, offer->reluctance_m + worse_m);
            any = true;
        }
    }
    return any;
}

static bool is_clear(const Offer *offer, Vec2 from_m, Vec2 to_m, unsigned blocks) {
    return space_line_is_clear(&offer->brain->known->layout.space, from_m, to_m, blocks);
}

static float can_walk_to(const Offer *offer, Vec2 at_m) {
    return is_clear(offer, at_m, offer->at_m, BLOCKS_REACH) ? 4 * vec2_distance(at_m, offer->at_m)
                                                            : -1;
}

static bool add_point(Offer offer, Vec2 at_m, float within_m) {
    offer.at_m = at_m;
    return add_places(&offer, footprint_round(at_m, 0), within_m, can_walk_to);
}

// Close and square on, so that the prompt does not go to its neighbour.
static float can_use(const Offer *offer, Vec2 at_m) {
    const Footprint *footprint = &offer->fixture->footprint;
    if (!reach_footprint(&offer->brain->known->layout.space, footprint, at_m,
                         USE_REACH_M - SPARE_REACH_M))
        return -1;
    return 1.2f * max_float(vec2_distance(at_m, footprint->centre_m), 0.8f) +
           (footprint_distance(footprint, at_m, NULL) < 0.25f ? 2 : 0);
}

// Of something small, the beam must reach the very middle.
static float can_see(const Offer *offer, Vec2 at_m) {
    const Footprint *footprint = &offer->fixture->footprint;
    Vec2 face_m = footprint->half_size_m.x == 0
                      ? footprint->centre_m
                      : vec2_lerp(at_m, fixture_edge_m(offer->fixture, at_m), 0.99f);
    return footprint_distance(footprint, at_m, NULL) > 0.6f &&
                   is_clear(offer, at_m, face_m, BLOCKS_SIGHT)
               ? 0
               : -1;
}

// The wider circles cost many lines of sight, so they are tried only at need.
static void add_beam_places(const Offer *offer) {
    const Footprint *footprint = &offer->fixture->footprint;
    Vec2 here_m = offer->brain->player->at_m;
    if (footprint_distance(footprint, here_m, NULL) < BEAM_FROM_HERE_M &&
        add_places(offer, footprint_round(here_m, 0), 0.4f, can_see))
        return;
    if (!add_places(offer, *footprint, BEAM_NEAR_M, can_see))
        add_places(offer, *footprint, TUNING.flashlight.reach_m - 0.5f, can_see);
}

// Anyone who has played with a mirror knows which way it sends a light.
static float can_bounce(const Offer *offer, Vec2 at_m) {
    const Knowledge *known = offer->brain->known;
    Vec2 mirror_m = fixture_at_m(offer->fixture);
    Vec2 heading = vec2_normalize(vec2_sub(mirror_m, at_m));
    Vec2 normal = yaw_to_direction(offer->fixture->yaw_rad);
    heading = vec2_add_scaled(heading, normal, -2 * vec2_dot(heading, normal));
    for (uint32_t i = 0; i < known->part_count; i++) {
        const KnownFixture *target = &known->fixtures[i];
        bool dark_sensor = target->kind == FIXTURE_SENSOR && !target->on && !target->refuses;
        if (!dark_sensor && (target->kind != FIXTURE_MIRROR || target == offer->fixture)) continue;
        Vec2 wanted = vec2_normalize(vec2_sub(fixture_at_m(target), mirror_m));
        if (vec2_dot(heading, wanted) > 0 && fabsf(vec2_cross(heading, wanted)) < BOUNCE_RAD &&
            can_see(offer, at_m) >= 0 &&
            !known_map_hides(&known->layout, mirror_m, fixture_at_m(target)))
            return dark_sensor ? 0 : BOUNCE_WITHIN_M;
    }
    return -1;
}

// A load lands a step ahead.
static float can_weigh(const Offer *offer, Vec2 at_m) {
    Vec2 plate_m = fixture_at_m(offer->fixture);
    float distance_m = vec2_distance(at_m, plate_m);
    return distance_m > 0.6f && distance_m < 1.3f && is_clear(offer, at_m, plate_m, BLOCKS_BODY)
               ? 4 * fabsf(distance_m - 1)
               : -1;
}

static float is_beyond(const Offer *offer, Vec2 at_m) {
    const Footprint *barrier = &offer->fixture->footprint;
    Vec2 through = barrier->half_size_m.x > barrier->half_size_m.y && !offer->fixture->spans
                       ? vec2_right(barrier->axis)
                       : barrier->axis;
    float near_side_m = vec2_dot(vec2_sub(offer->at_m, barrier->centre_m), through);
    float side_m = vec2_dot(vec2_sub(at_m, barrier->centre_m), through);
    return side_m * near_side_m < 0 && footprint_distance(barrier, at_m, NULL) > 0.5f ? 0 : -1;
}

// As far along as it knows the ground.
static void add_trail_places(const Offer *offer) {
    Segment trail_m = offer->fixture->trail_m;
    int steps = 1 + (int)(vec2_distance(trail_m.a, trail_m.b) / TRAIL_STEP_M);
    for (int step = steps; step > 0; step--)
        if (add_point(*offer, vec2_lerp(trail_m.a, trail_m.b, (float)step / (float)steps), 1))
            return;
}

static void add_fixture_places(Offer *offer) {
    Vec2 here_m = offer->brain->player->at_m;
    Footprint around = offer->fixture->footprint;
    switch (offer->errand.verb) {
    case VERB_DIG:
    case VERB_USE: add_places(offer, around, USE_REACH_M, can_use); break;
    case VERB_BEAM: add_beam_places(offer); break;
    case VERB_BOUNCE: add_places(offer, around, BOUNCE_WITHIN_M, can_bounce); break;
    case VERB_WATCH:
    case VERB_LOOK: add_places(offer, around, 2, can_see); break;
    case VERB_STEP_ON: add_point(*offer, around.centre_m, 0.4f); break;
    case VERB_WEIGH: add_places(offer, footprint_round(around.centre_m, 0), 1.3f, can_weigh); break;
    case VERB_PUT_DOWN: add_point(*offer, here_m, 2); break;
    case VERB_FOLLOW: add_trail_places(offer); break;
    case VERB_PASS:
        offer->at_m = here_m;
        add_places(offer, around, 1.2f, is_beyond);
        break;
    case VERB_AWAIT:
        if (offer->fixture->kind == FIXTURE_CREW)
            add_places(offer, around, BEAM_NEAR_M, can_see);
        else
            add_point(*offer, here_m, 1);
        break;
    default: add_point(*offer, offer->errand.stand_m, 0.4f); break;
    }
}

// The plan knows why it chose a place: it may be on a plate, or in line with a mirror.
static bool add_planned_place(const Offer *offer) {
    if (!offer->errand.planned || offer->errand.verb == VERB_WEIGH || bad_count(offer) > 0)
        return false;
    add_point(*offer, offer->errand.stand_m, 0.1f);
    return true;
}

void errand_offer(Brain *brain, Errand errand, float reluctance_m) {
    Errands *errands = &brain->errands;
    bool beams = errand.verb == VERB_BEAM || errand.verb == VERB_BOUNCE;
    if (errands->offer_count == errands->offer_capacity ||
        (beams && brain->traits.beam == BEAM_NEVER))
        return;
    brain->route.subject = errands->offer_count;
    errands->offers[errands->offer_count++] = errand;
    Offer offer = {brain, errand, errand_fixture(brain, errand), reluctance_m};
    if (add_planned_place(&offer)) return;
    if (offer.fixture)
        add_fixture_places(&offer);
    else
        add_point(offer, errand.stand_m, 0.4f);
}

// What slides never pushes anyone, so it is not waited for on its rails.
static bool is_on_rails(const Knowledge *known, Vec2 at_m) {
    for (uint32_t i = 0; i < known->part_count; i++)
        if (known->fixtures[i].slides &&
            footprint_distance(&known->fixtures[i].rails, at_m, NULL) < OFF_RAILS_M)
            return true;
    return false;
}

void errands_add_waiting_places(Brain *brain) {
    const WalkMap *map = brain->route.map;
    float within_m = is_on_rails(brain->known, brain->player->at_m) ? 4 : 1;
    SpotSpan span =
        walk_map_span(map, box2_around(brain->player->at_m, (Vec2){within_m, within_m}));
    for (int y = span.top; y <= span.bottom; y++)
        for (int x = span.left; x <= span.right; x++)
            route_add_goal(&brain->route, y * map->width + x, TASK_WAIT,
                           is_on_rails(brain->known, spot_place(x, y)) ? 2 * within_m : 0);
}

void errands_shun_plates(Brain *brain) {
    const Knowledge *known = brain->known;
    for (uint32_t i = 0; brain->route.has_goals && i < known->part_count; i++)
        if (known->fixtures[i].kind == FIXTURE_PLATE)
            route_shun(&brain->route, known->fixtures[i].footprint, brain->player->at_m);
}
