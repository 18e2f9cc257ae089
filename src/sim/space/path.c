#include "sim/space/path.h"

#include <string.h>

enum { MARK_WAY = 3, MARK_SEEN = 1 << 2, MARK_GOAL = 1 << 3 };

static void mark(PathFinder *finder, int spot, int flags) {
    bool first = finder->marked_end == 0;
    finder->first_marked = first ? spot : min_int(finder->first_marked, spot);
    finder->marked_end = max_int(finder->marked_end, spot + 1);
    finder->marks[spot] |= (uint8_t)flags;
}

void path_add_goal(PathFinder *finder, int spot) { mark(finder, spot, MARK_GOAL); }

static int search(PathFinder *finder, const WalkMap *map, int from_spot, const int steps[4]) {
    uint32_t done = 0, queued = 1;
    finder->front[0] = from_spot;
    mark(finder, from_spot, MARK_SEEN);
    while (done < queued) {
        int spot = finder->front[done++ % PATH_MAX_FRONT];
        if (finder->marks[spot] & MARK_GOAL) return spot;
        for (int way = 0; way < 4; way++) {
            int next = spot + steps[way];
            if (!spot_is_on_the_way(map->spots[next]) || finder->marks[next] & MARK_SEEN ||
                queued - done == PATH_MAX_FRONT)
                continue;
            mark(finder, next, MARK_SEEN | way);
            finder->front[queued++ % PATH_MAX_FRONT] = next;
        }
    }
    return -1;
}

static void trace(const PathFinder *finder, int from_spot, int goal, const int steps[4],
                  Path *out) {
    uint32_t length = 1;
    for (int spot = goal; spot != from_spot; length++)
        spot -= steps[finder->marks[spot] & MARK_WAY];
    out->whole = length <= PATH_MAX_SPOTS;
    out->count = out->whole ? length : PATH_MAX_SPOTS;
    for (int spot = goal; length-- > 0; spot -= steps[finder->marks[spot] & MARK_WAY])
        if (length < PATH_MAX_SPOTS) out->spots[length] = spot;
}

int path_find(PathFinder *finder, const WalkMap *map, int from_spot, Path *out) {
    const int steps[4] = {1, -1, map->width, -map->width};
    bool can_start = finder->marked_end > 0 && from_spot >= 0 && map->spots[from_spot] & SPOT_FITS;
    int goal = can_start ? search(finder, map, from_spot, steps) : -1;
    if (out) out->next = out->count = 0;
    if (out && goal >= 0) trace(finder, from_spot, goal, steps, out);
    memset(finder->marks + finder->first_marked, 0,
           (size_t)(finder->marked_end - finder->first_marked));
    finder->first_marked = finder->marked_end = 0;
    return goal;
}

bool path_is_straight(const WalkMap *map, Vec2 from_m, Vec2 to_m) {
    int pieces = 1 + (int)(vec2_distance(from_m, to_m) * SPOTS_PER_M * 1.5f);
    for (int i = 1; i <= pieces; i++)
        if (!spot_is_on_the_way(
                walk_map_spot(map, vec2_lerp(from_m, to_m, (float)i / (float)pieces))))
            return false;
    return true;
}
