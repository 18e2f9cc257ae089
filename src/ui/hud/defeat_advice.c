#include "ui/hud/defeat_advice.h"

#include "content/translatable.h"
#include "level/phases.h"
#include "sim/ghost_queries.h"

static bool a_page_leads_to_a_buried_find(const Level *level, const Snapshot *last) {
    for (uint32_t i = 0; i < level->things.count; i++)
        if (level->things.items[i].clue_id && last->things[i].state == THING_HIDDEN) return true;
    return false;
}

static const char *about_the_tide(const Level *level, const Snapshot *last) {
    bool has_extras = last->total > last->required_total;
    if (a_page_leads_to_a_buried_find(level, last))
        return has_extras
                   ? TR_LATER(
                         "The journal says where to dig, and the extra finds can be left behind.")
                   : TR_LATER("The captain’s pages say where to dig. The journal keeps them.");
    return has_extras ? TR_LATER("The extra finds can be left behind. Keep time for the way out.")
                      : TR_LATER("Watch the tide’s clock, and keep time for the way out.");
}

const char *defeat_advice(const Level *level, const Snapshot *last) {
    static const char *const ABOUT_GHOSTS[] = {
        TR_LATER("Beam a ghost as it winds up, and it staggers."),
        TR_LATER("Ghosts heal out of the beam. Finish one before you start on the next."),
        TR_LATER("A banished ghost is replaced somewhere far away. Use the quiet."),
    };
    if (last->outcome == OUTCOME_TIDE) return about_the_tide(level, last);
    GhostKind boss = boss_being_fought(last);
    if (boss != GHOST_KIND_COUNT)
        return ghost_info(boss)->boss.hints[phase_tactic(level, boss, last->boss_phases[boss])];
    const GhostSnapshot *victor = snapshot_ghost(last, (uint32_t)snapshot_player(last)->hit_by);
    if (victor && ghost_is_at_its_habit(last, victor))
        return TR_LATER("The beam is no use on one with a name. Watch its habit from a distance.");
    if (victor && ghost_info(victor->kind)->defeat_advice)
        return ghost_info(victor->kind)->defeat_advice;
    if (snapshot_player(last)->locked_out && snapshot_player(last)->tool == TOOL_DETECTOR)
        return TR_LATER(
            "The detector drains the beam’s battery. Put it away when ghosts are near.");
    if (snapshot_player(last)->locked_out)
        return TR_LATER("A flat battery locks the beam out. Let go just before it empties.");
    return ABOUT_GHOSTS[(size_t)last->tick % COUNT_OF(ABOUT_GHOSTS)];
}
