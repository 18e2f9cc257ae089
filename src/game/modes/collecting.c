#include "game/modes/collecting.h"

#include "profile/progress/desk.h"

static const char *const JUNK_NAMES[JUNK_COUNT] = {
    [JUNK_CRAB] = "crab", [JUNK_BOOT] = "boot", [JUNK_SHELL] = "shell"};

static void collect(Progress *progress, Section section, const char *name) {
    desk_collect(progress, section, collection_index(section, name));
}

static void collect_from_event(const Run *run, Progress *progress, const Event *event) {
    switch (event->kind) {
    case EVENT_ITEM_COLLECTED:
    case EVENT_SECRET_FOUND:
        if (!run->level.things.items[event->id].own_model)
            collect(progress, SECTION_FINDS, run->level.things.items[event->id].model);
        break;
    case EVENT_JUNK_FOUND: collect(progress, SECTION_FINDS, JUNK_NAMES[event->value]); break;
    case EVENT_GHOST_KILLED: collect(progress, SECTION_CREW, GHOST_NAMES[event->value]); break;
    default: break;
    }
}

static int32_t count(Tally tally, const GameMode *mode, const Run *run) {
    const Snapshot *now = &run->now;
    const PlayerSnapshot *player = snapshot_player(now);
    bool won = now->outcome == OUTCOME_WON;
    switch (tally) {
    case TALLY_COUNTERS: return now->score.feats[FEAT_COUNTER];
    case TALLY_SLAMS: return now->score.feats[FEAT_SLAM];
    case TALLY_TRAPS: return now->score.feats[FEAT_TRAP];
    case TALLY_MIRRORS: return now->score.feats[FEAT_MIRROR];
    case TALLY_SEVERAL: return now->score.feats[FEAT_SEVERAL];
    case TALLY_CHAIN: return now->score.chain;
    case TALLY_LAMPS: return mode->life.lamps;
    case TALLY_HOLES: return (int32_t)now->hole_count;
    case TALLY_COINS: return mode->life.coins;
    case TALLY_STARS: return now->score.stars;
    case TALLY_UNHURT: return won && player->health == player->max_health;
    case TALLY_LAST_HEART: return won && player->health == 1;
    case TALLY_NIGHTMARE: return won && run->desc.options.difficulty == DIFFICULTY_NIGHTMARE;
    case TALLY_DAILY: return won && mode->kind == MODE_DAILY;
    case TALLY_SHIFT_LEVELS: return won ? mode->shift.cleared : 0;
    case TALLY_COUNT: break;
    }
    return 0;
}

void collecting_tick(const GameMode *mode, const Run *run, Progress *progress) {
    // A level of one's own could lay the whole catalogue out in a row.
    if (mode->kind == MODE_OTHER || run->events.count == 0) return;
    for (uint32_t i = 0; i < run->events.count; i++)
        collect_from_event(run, progress, &run->events.items[i]);
    for (uint32_t i = 0; i < run->now.part_count; i++) {
        const Part *part = &run->level.parts.items[i];
        if (part->kind == PART_CREW && run->now.parts[i].on)
            collect(progress, SECTION_CREW, part->model);
    }
    for (int i = 0; i < collection_count(SECTION_FEATS); i++) {
        CollectionEntry feat = collection_entry(SECTION_FEATS, i);
        if (count(feat.tally, mode, run) >= feat.needed) desk_collect(progress, SECTION_FEATS, i);
    }
}
