#include "ui/hunt/direction_words.h"

static const char *const POINT_NAMES[COMPASS_POINTS] = {
    TR_LATER("north"),      TR_LATER("north-north-east"),
    TR_LATER("north-east"), TR_LATER("east-north-east"),
    TR_LATER("east"),       TR_LATER("east-south-east"),
    TR_LATER("south-east"), TR_LATER("south-south-east"),
    TR_LATER("south"),      TR_LATER("south-south-west"),
    TR_LATER("south-west"), TR_LATER("west-south-west"),
    TR_LATER("west"),       TR_LATER("west-north-west"),
    TR_LATER("north-west"), TR_LATER("north-north-west"),
};

const char *landmark_name(const Prop *prop) {
    const PropInfo *info = prop_info(prop->model);
    return info && info->landmark.name ? info->landmark.name : "";
}

// Names stand in quotes, as on a chart, so that no language has to decline them.
static Phrase sight_line_words(const Catalogue *language, const Level *level, SightLine line) {
    const char *name = tr(language, landmark_name(mark_prop(level, line.mark)));
    if (line.behind)
        return TR_FILL(language, "Stand where “{1}” is in line with “{2}”.", name,
                       tr(language, landmark_name(mark_prop(level, line.behind))));
    int toward_mark = (line.point + COMPASS_POINTS / 2) % COMPASS_POINTS;
    return TR_FILL(language, "Stand where “{1}” lies to the {2}.", name,
                   tr(language, POINT_NAMES[toward_mark]));
}

DirectionWords direction_words(const Catalogue *language, const Level *level,
                               const Directions *directions) {
    const SightLine *lines = directions->lines;
    if (directions->style == DIRECTIONS_PACES)
        return (DirectionWords){
            3,
            {TR_FILL(language, "Start at “{1}”.",
                     tr(language, landmark_name(mark_prop(level, lines[0].mark)))),
             TR_FILL(language, "Walk {1} from it.", tr(language, POINT_NAMES[lines[0].point])),
             tr_count(language, "Dig after {1} pace.", "Dig after {1} paces.", directions->paces)}};
    if (directions->style == DIRECTIONS_SIGHT_LINES)
        return (DirectionWords){3,
                                {sight_line_words(language, level, lines[0]),
                                 sight_line_words(language, level, lines[1]),
                                 phrase_of(tr(language, "Dig where both are true."))}};
    return (DirectionWords){1, {phrase_of(tr(language, "Dig at the cross."))}};
}

const Directions *directions_on_page(const Snapshot *now, uint32_t page) {
    for (uint32_t i = 0; i < now->direction_count; i++) {
        const Directions *directions = &now->directions[i];
        if (directions->page == (int32_t)page &&
            now->things[directions->thing].state == THING_HIDDEN)
            return directions;
    }
    return NULL;
}
