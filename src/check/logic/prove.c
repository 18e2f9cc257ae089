#include "check/logic/prove.h"

#include "check/logic/blame.h"
#include "check/logic/build.h"

enum { MAX_MOVES_TOLD = 8 };

typedef struct {
    Arena *arena, scratch;
    Graph *graph;
    Search *search;
    Problems problems;
} Prover;

static void add(Prover *prover, ProblemKind kind, uint32_t object, const char *message) {
    *ARRAY_PUSH(prover->arena, &prover->problems) =
        (Problem){kind, object, arena_format(prover->arena, "%s", message)};
}

// The first thing that the win waits for and the latest run never had; a boss or the exit only once
// the finds are in.
static int32_t first_lacking(const Prover *prover) {
    const Graph *graph = prover->graph;
    static const uint8_t KINDS[] = {NODE_PICKUP, NODE_BOSS};
    for (size_t kind = 0; kind < COUNT_OF(KINDS); kind++) {
        for (uint32_t i = 0; i < graph->nodes.count; i++) {
            const Node *node = &graph->nodes.items[i];
            if (node->kind == KINDS[kind] && node_is_required(graph, node) &&
                !prover->search->ever_on[i])
                return (int32_t)i;
        }
    }
    return (int32_t)graph->exit;
}

// After a run that failed. Where all the finds could be had, but not all with the way out, it looks
// again from the furthest that the run got.
static const char *blame_failure(Prover *prover, uint32_t *lacking) {
    Search *search = prover->search;
    *lacking = (uint32_t)first_lacking(prover);
    bool looks_again = prover->graph->nodes.items[*lacking].kind != NODE_PICKUP &&
                       search->furthest && search->most_required > 0;
    if (looks_again) {
        search_win(search, search->furthest);
        *lacking = (uint32_t)first_lacking(prover);
    }
    return arena_format(&prover->scratch, "%s%s",
                        looks_again ? "once the other finds are in, " : "",
                        blame_node(&prover->scratch, search, *lacking));
}

static void add_unreached(Prover *prover, uint32_t node) {
    add(prover, PROBLEM_NEVER, node_object(prover->graph, node),
        blame_node(&prover->scratch, prover->search, node));
}

// A prop that rolls or falls is gone after one use, which the graph knows nothing of.
static void check_senders_last(Prover *prover) {
    const Graph *graph = prover->graph;
    for (uint32_t i = 0; i < graph->first_thing; i++) {
        const Node *node = &graph->nodes.items[i];
        bool must_last = node->kind == PART_LAMP
                             ? node->sends != 0
                             : node->kind == PART_SWITCH && node->mode != SWITCH_ONCE;
        if (!must_last) continue;
        UseKind use = graph->level->props.items[node_part(graph, node)->subject].use;
        if (use != USE_ROLL && use != USE_DROP) continue;
        add(prover, PROBLEM_FRAGILE, node_object(graph, i),
            arena_format(
                &prover->scratch,
                "%s is gone once it has been used, so it can send only as a switch of mode 'once'",
                node_label(&prover->scratch, graph, i)));
    }
}

static void check_all_can_be_had(Prover *prover, const Value *start) {
    const Graph *graph = prover->graph;
    search_everything(prover->search, start);
    const bool *ever_on = prover->search->ever_on;
    for (uint32_t i = 0; i < graph->nodes.count; i++) {
        const Node *node = &graph->nodes.items[i];
        bool is_due = node->kind == NODE_PICKUP || node->kind == NODE_LAMP;
        bool is_over_the_tide =
            node->kind == PART_TIDE && node_part(graph, node)->height_m > graph->level->tide_m;
        if ((is_due && !ever_on[i]) || is_over_the_tide) add_unreached(prover, i);
    }
    uint32_t lacking = (uint32_t)first_lacking(prover);
    if (ever_on[lacking] || graph->nodes.items[lacking].kind == NODE_PICKUP) return;
    const char *message = blame_failure(prover, &lacking);
    add(prover, PROBLEM_NEVER, node_object(graph, lacking), message);
}

static void check_for_dead_ends(Prover *prover, const Value *start) {
    Arena *scratch = &prover->scratch;
    const Graph *graph = prover->graph;
    DeadEnd dead_end = dead_end_find(prover->search, start);
    if (!dead_end.found || graph_gave_up(graph)) return;
    uint32_t count = dead_end.moves.count, lacking;
    const char *outcome = blame_failure(prover, &lacking);
    uint32_t first = count > MAX_MOVES_TOLD ? count - MAX_MOVES_TOLD : 0;
    const char *words = first ? arena_format(scratch, "after %u other steps, ", first) : "";
    int32_t culprit = (int32_t)lacking;
    for (uint32_t i = first; i < count; i++) {
        int32_t node;
        const char *step = move_words(scratch, graph, &dead_end.moves.items[count - 1 - i], &node);
        words = arena_format(scratch, "%s%s%s", words, i > first ? "; " : "", step);
        if (node != NO_NODE) culprit = node;
    }
    add(prover, PROBLEM_DEAD_END, node_object(graph, (uint32_t)culprit),
        arena_format(scratch, "the player can get stuck: %s. Then %s", words, outcome));
}

Problems logic_prove(Arena *arena, Reachability *reach) {
    Prover prover = {arena};
    Graph *graph = prover.graph = graph_build(&prover.scratch, reach);
    if (!graph_gave_up(graph)) {
        prover.search = search_create(&prover.scratch, graph);
        Value *start = arena_alloc(&prover.scratch, 1, state_bytes(graph));
        state_start(graph, start);
        check_senders_last(&prover);
        check_all_can_be_had(&prover, start);
        if (prover.problems.count == 0) check_for_dead_ends(&prover, start);
    }
    if (graph_gave_up(graph)) {
        prover.problems.count = 0;
        add(&prover, PROBLEM_TOO_INTRICATE, 0,
            "the level's logic has too many states to prove: use fewer toggles, loads and mirrors "
            "that are in play at once, or have barriers stay open (mode 'after')");
    }
    arena_free(&prover.scratch);
    return prover.problems;
}
