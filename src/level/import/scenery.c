// Props, lamps, pictures, signs and fences.
#include "base/trig.h"
#include "level/import/importer.h"
#include "level/import/logic/logic.h"
#include "level/import/snap.h"

#define WALL_REACH_M 1.5f
#define SKY_HOOK_M 4.0f // how high a hanging prop is where there is no ceiling
#define SHORTEST_WALL_M 0.01f

// The light of a lamp whose kind has none of its own.
static const Light PLAIN_LIGHT = {LIGHT_LAMP, 1, {0, 0, 0}, {1, 0.58f, 0.24f}, 1, 6};
static const PropInfo BARE_LIGHT = {"", .elevation_m = 2};

static bool is_own(const PropInfo *info) {
    return info != &BARE_LIGHT && info != prop_info(info->name);
}

static const PropInfo *read_kind(Importer *importer, MapObject *object) {
    const ThemeDefaults *defaults = &level_theme(importer->level)->defaults;
    const char *const usuals[] = {[SCENERY_PROP] = defaults->prop,
                                  [SCENERY_LAMP] = defaults->lamp,
                                  [SCENERY_PICTURE] = defaults->picture,
                                  [SCENERY_SIGN] = defaults->sign};
    PropertyReader *reader = &object->reader;
    const char *usual = usuals[object->variant];
    Names kinds = object->variant == SCENERY_LAMP ? importer->lamp_kinds : importer->prop_kinds;
    property_describe(reader, (SchemaProperty){"kind", PROPERTY_CHOICE, usual, .choices = kinds});
    const char *kind = property_text(reader, "kind", usual);
    const char *model = read_data_name(reader, "model", FILE_MODEL, "");
    if (model[0]) return own_prop_info(importer, reader, model);
    int known = names_find(kinds, kind);
    if (known == (int)importer->prop_kinds.count) return &BARE_LIGHT;
    if (known >= 0) return prop_info(kinds.items[known]);

    model = data_name(importer->arena, importer->log.search, FILE_MODEL, kind);
    if (is_in_a_mod(importer->log.search, FILE_MODEL, model))
        return own_prop_info(importer, reader, model);
    property_warn_unknown(reader, "kind", kind, kinds);
    return NULL;
}

static Light read_light(MapObject *object, const PropInfo *info) {
    PropertyReader *reader = &object->reader;
    Light light = info->light;
    if (light.kind == LIGHT_NONE && object->variant != SCENERY_LAMP) return light;
    if (light.kind == LIGHT_NONE) {
        light = PLAIN_LIGHT;
        light.offset_m.y = info->mount == MOUNT_CEILING ? -info->height_m : info->height_m;
    }
    light.colour =
        property_colour(reader, property_spelling(reader, "colour", "color"), light.colour);
    light.strength = property_number(reader, "strength", light.strength, 0, 100);
    light.radius_m = property_number(reader, "radius", light.radius_m, 0.1f, 100);
    light.group = (uint8_t)property_int(reader, "group", light.group, 0, LAMP_GROUP_COUNT - 1);
    return light;
}

static Placement place_prop(const Level *level, MapObject *object, const PropInfo *info) {
    PropertyReader *reader = &object->reader;
    Placement place = {object->at_m, .scale = property_number(reader, "scale", 1, 0.05f, 20)};
    bool turned = object_yaw(object, &place.yaw_rad);
    if (is_own(info))
        place.scale =
            clamp(place.scale * own_prop_scale(level, object, info, place.yaw_rad), 0.01f, 100);
    Vec2 foot_m = place.at_m;
    if (info->mount == MOUNT_WALL) {
        // Given an angle, it may be meant for a hut or a fence, which are not on the grid.
        Vec2 facing = turned ? yaw_to_direction(place.yaw_rad) : (Vec2){0, 0};
        WallFace face;
        if (snap_find_wall(level, place.at_m, WALL_REACH_M, facing, &face)) {
            place.at_m = face.at_m;
            place.yaw_rad = direction_to_yaw(face.outward);
            foot_m = vec2_add_scaled(face.at_m, face.outward, 0.25f);
        } else if (!turned) {
            property_warn(reader, "there is no wall within %.1f m for it to hang on", WALL_REACH_M);
        }
    }
    // Beyond the map's edge the sea carries on, and what stands there floats on it.
    bool afloat = level_has_sea(level) && (level_cell_at(level, foot_m)->kind == CELL_WATER ||
                                           !box2_contains(level->rooms.items[0].area_m, foot_m));
    float ground_m = afloat ? 0 : level_ground_m(level, foot_m), elevation_m = info->elevation_m;
    if (info->mount == MOUNT_CEILING) {
        float ceiling_m = level_cell_at(level, foot_m)->ceiling_m;
        elevation_m = ceiling_m < LEVEL_SKY_M ? ceiling_m - ground_m : SKY_HOOK_M;
    }
    place.base_m = ground_m + property_number(reader, "elevation", elevation_m, -MAX_GIVEN_HEIGHT_M,
                                              MAX_GIVEN_HEIGHT_M);
    return place;
}

// A model's +z is its front, which leaves its +x on its left.
static Vec2 model_to_map(Placement place, Vec2 point_m) {
    Vec2 front = vec2_scale(yaw_to_direction(place.yaw_rad), place.scale);
    return vec2_add_scaled(vec2_add_scaled(place.at_m, front, point_m.y), vec2_right(front),
                           -point_m.x);
}

static void add_wall(Importer *importer, const MapObject *object, Wall wall) {
    Level *level = importer->level;
    if (level->walls.count == LEVEL_MAX_WALLS)
        property_fail(&object->reader, "more than the limit of %d pieces of fence and wall",
                      LEVEL_MAX_WALLS);
    else if (vec2_distance(wall.line_m.a, wall.line_m.b) >= SHORTEST_WALL_M)
        *ARRAY_PUSH(importer->arena, &level->walls) = wall;
}

static void make_solid(Importer *importer, const MapObject *object, const PropInfo *info,
                       Prop *prop) {
    bool has_shape = info->shape != SHAPE_NONE || info->outline_count > 0;
    prop->shape = has_shape ? info->shape : SHAPE_BOX;
    prop->blocks_sight = info->blocks_sight && prop->shape != SHAPE_NONE;
    // A footprint is centred on the origin, which for these is at the back.
    if (info->mount == MOUNT_WALL) prop->half_size_m.y *= 2;
    for (uint32_t i = 0; i < info->outline_count; i++) {
        Segment line_m = {model_to_map(prop->place, info->outline_m[i].a),
                          model_to_map(prop->place, info->outline_m[i].b)};
        add_wall(importer, object,
                 (Wall){prop->id, line_m, prop->height_m, info->blocks_sight, ""});
    }
}

void import_prop(Importer *importer, MapObject *object) {
    PropertyReader *reader = &object->reader;
    const PropInfo *info = read_kind(importer, object);
    if (!info) {
        reader->own.count = reader->from_template.count = 0; // one warning is enough
        return;
    }
    Prop prop = {object->id, info->name, place_prop(importer->level, object, info)};
    float scale = prop.place.scale;
    prop.half_size_m = vec2_scale(info->half_size_m, scale);
    prop.height_m = info->height_m * scale;
    prop.light = read_light(object, info);
    const char *picture = info->picture ? info->picture : "";
    prop.picture =
        read_data_name(reader, property_spelling(reader, "picture", "name"), FILE_PICTURE, picture);
    prop.text = property_text(reader, "text", "");
    prop.searchable = property_bool(reader, "searchable", false) && info != &BARE_LIGHT &&
                      use_kind(prop.model) != USE_SEARCH;
    prop.use = (uint8_t)prop_use_info(&prop)->kind;
    bool blocks = is_own(info) ? own_prop_blocks(&prop)
                               : info->shape != SHAPE_NONE || info->outline_count > 0;
    if (property_bool(reader, "solid", blocks)) make_solid(importer, object, info, &prop);

    if (info->top_m > 0) {
        Support support = {prop.place, vec2_scale(info->half_size_m, scale),
                           info->shape == SHAPE_ROUND, prop.place.base_m + info->top_m * scale};
        if (info->mount == MOUNT_WALL)
            support.place.at_m = model_to_map(prop.place, (Vec2){0, info->half_size_m.y});
        *ARRAY_PUSH(importer->scratch, &importer->supports) = support;
    }
    // A chair that is tucked under a table must not jump on to it, so only clutter is stacked.
    if (info->mount == MOUNT_FLOOR && info->shape == SHAPE_NONE && info->outline_count == 0 &&
        info != &BARE_LIGHT && !property_has(reader, "elevation"))
        *ARRAY_PUSH(importer->scratch, &importer->clutter) = importer->level->props.count;
    object->at_m = prop.place.at_m;
    read_prop_logic(importer, object, &prop);
    import_prop_events(importer, object);
    *ARRAY_PUSH(importer->arena, &importer->level->props) = prop;
}

float resting_height_m(const Importer *importer, Vec2 at_m, float ground_m, float area_m2) {
    for (uint32_t i = 0; i < importer->supports.count; i++) {
        const Support *support = &importer->supports.items[i];
        Vec2 from_m = vec2_sub(at_m, support->place.at_m), half_m = support->half_size_m;
        if (vec2_dot(from_m, from_m) > vec2_dot(half_m, half_m) ||
            4 * half_m.x * half_m.y <= area_m2)
            continue;
        Vec2 front = yaw_to_direction(support->place.yaw_rad);
        bool above = support->round ? vec2_length(from_m) <= half_m.x
                                    : fabsf(vec2_cross(front, from_m)) <= half_m.x &&
                                          fabsf(vec2_dot(front, from_m)) <= half_m.y;
        if (above) ground_m = max_float(ground_m, support->top_m);
    }
    return ground_m;
}

void stack_props(Importer *importer) {
    for (uint32_t i = 0; i < importer->clutter.count; i++) {
        Prop *prop = &importer->level->props.items[importer->clutter.items[i]];
        prop->place.base_m = resting_height_m(importer, prop->place.at_m, prop->place.base_m,
                                              4 * prop->half_size_m.x * prop->half_size_m.y);
    }
}

void import_line(Importer *importer, MapObject *object) {
    enum { PICKET, ROPE, PALISADE, IRON, RAILING, VELVET, INVISIBLE, STYLE_COUNT };
    static const char *const STYLES[STYLE_COUNT] = {
        "fence_picket", "fence_rope",  "fence_palisade", "fence_iron",
        "railing_wood", "velvet_rope", "invisible"};
    static const float HEIGHTS_M[STYLE_COUNT] = {1.1f, 1, 2.4f, 2.2f, 1, 1, 2.4f};
    PropertyReader *reader = &object->reader;
    int usual = object->variant == LINE_WALL
                    ? PALISADE
                    : names_find(NAMES(STYLES), level_theme(importer->level)->defaults.fence);
    int style = property_choice(reader, "style", NAMES(STYLES), usual);
    Wall wall = {object->id, .model = style == INVISIBLE ? "" : STYLES[style]};
    wall.height_m = property_number(reader, "height", HEIGHTS_M[style], 0, MAX_GIVEN_HEIGHT_M);
    wall.blocks_sight = property_bool(reader, "blocksSight", style == PALISADE);

    const TiledObject *tiled = object->tiled;
    TiledPoint size_px = tiled->size_px;
    TiledPoint corners_px[] = {{0, 0}, {size_px.x, 0}, size_px, {0, size_px.y}};
    bool is_rectangle = tiled->shape == TILED_RECTANGLE;
    const TiledPoint *points_px = is_rectangle ? corners_px : tiled->points_px.items;
    uint32_t count = is_rectangle ? COUNT_OF(corners_px) : tiled->points_px.count;
    if (count > LEVEL_MAX_WALLS + 1) {
        property_fail(reader, "it has %u points; the limit is %d", count, LEVEL_MAX_WALLS + 1);
        return;
    }
    uint32_t count_before = importer->level->walls.count;
    for (uint32_t i = tiled->shape == TILED_POLYLINE; i < count; i++) {
        wall.line_m.a = object_point_m(importer, tiled, points_px[(i + count - 1) % count]);
        wall.line_m.b = object_point_m(importer, tiled, points_px[i]);
        add_wall(importer, object, wall);
    }
    if (importer->level->walls.count == count_before)
        property_warn(reader, "it has no length; draw it as a polyline, a polygon or a rectangle");
}
