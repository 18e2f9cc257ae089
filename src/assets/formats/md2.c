// The header gives each section's offset, and only the sections that are drawn are read: exporters
// get the end offset, the GL commands and the normal indices wrong too often to rely on them.
#include "assets/formats/md2.h"

#include <stdio.h>
#include <string.h>

#include "assets/formats/text.h"
#include "base/table.h"

enum {
    VERSION = 8,
    SKIN_NAME_BYTES = 64,
    FRAME_NAME_BYTES = 16,
    FRAME_HEADER_BYTES = 24 + FRAME_NAME_BYTES,
    VERTEX_BYTES = 4,
    UV_BYTES = 4,
    TRIANGLE_BYTES = 12,
};
#define MAX_COORDINATE 1e8f // keeps squared areas finite

typedef struct {
    uint32_t skin_width, skin_height, frame_bytes;
    uint32_t skin_count, vertex_count, uv_count, triangle_count, command_count, frame_count;
    uint32_t skins_at, uvs_at, triangles_at, frames_at;
} Header;

static bool read_header(Reader *reader, Header *header) {
    const uint8_t *magic = reader_take(reader, 4, 1, "the header");
    if (magic && memcmp(magic, "IDP2", 4) != 0)
        return FAIL(reader->error, "%s: not an MD2 model: it does not start with IDP2",
                    reader->file);
    uint32_t version = reader_u32(reader);
    if (version != VERSION) reader_fail(reader, "MD2 version %u; only 8 exists", version);
    uint32_t *fields[] = {&header->skin_width,     &header->skin_height,   &header->frame_bytes,
                          &header->skin_count,     &header->vertex_count,  &header->uv_count,
                          &header->triangle_count, &header->command_count, &header->frame_count,
                          &header->skins_at,       &header->uvs_at,        &header->triangles_at,
                          &header->frames_at};
    for (size_t i = 0; i < COUNT_OF(fields); i++) *fields[i] = reader_u32(reader);

    uint64_t frames = header->frame_count;
    if (header->triangle_count == 0 || header->vertex_count == 0 || frames == 0)
        reader_fail(reader, "nothing to draw: %u triangles, %u vertices and %u frames",
                    header->triangle_count, header->vertex_count, header->frame_count);
    if (header->triangle_count > MD2_MAX_TRIANGLES)
        reader_fail(reader, "%u triangles; the limit is %d", header->triangle_count,
                    MD2_MAX_TRIANGLES);
    if (frames * header->vertex_count > MD2_MAX_POINTS ||
        frames * header->triangle_count > 2 * (uint64_t)MD2_MAX_POINTS)
        reader_fail(reader,
                    "%u frames of %u vertices and %u triangles; over all frames the limit is %d "
                    "vertices and twice as many triangles",
                    header->frame_count, header->vertex_count, header->triangle_count,
                    MD2_MAX_POINTS);
    if (header->frame_bytes < FRAME_HEADER_BYTES + (uint64_t)header->vertex_count * VERTEX_BYTES)
        reader_fail(reader, "a frame of %u bytes cannot hold %u vertices", header->frame_bytes,
                    header->vertex_count);
    return reader_ok(reader);
}

// Checks that a whole section is in the file, and moves to its start.
static bool enter_section(Reader *reader, uint32_t offset, uint32_t count, size_t item_bytes,
                          const char *what) {
    return count == 0 ||
           (reader_seek(reader, offset, what) && reader_take(reader, count, item_bytes, what) &&
            reader_seek(reader, offset, what));
}

static bool read_skin(Arena *arena, Reader *reader, const Header *header, Md2 *model) {
    model->skin = "";
    if (header->skin_count == 0) return true;
    if (!reader_seek(reader, header->skins_at, "the skin names")) return false;
    const uint8_t *name = reader_take(reader, 1, SKIN_NAME_BYTES, "the skin names");
    if (name) model->skin = arena_copy_text(arena, (const char *)name, SKIN_NAME_BYTES);
    return name != NULL;
}

static Vec2 *read_uvs(Arena *scratch, Reader *reader, const Header *header) {
    if (!enter_section(reader, header->uvs_at, header->uv_count, UV_BYTES,
                       "the texture coordinates"))
        return NULL;
    float width = max_float((float)header->skin_width, 1);
    float height = max_float((float)header->skin_height, 1);
    Vec2 *uvs = ARENA_NEW(scratch, Vec2, header->uv_count);
    for (uint32_t i = 0; i < header->uv_count; i++) {
        uvs[i].x = (float)(int16_t)reader_u16(reader) / width;
        uvs[i].y = (float)(int16_t)reader_u16(reader) / height;
    }
    return uvs;
}

static bool read_triangles(Arena *arena, Arena *scratch, Reader *reader, const Header *header,
                           Md2 *model) {
    const Vec2 *uvs = read_uvs(scratch, reader, header);
    if (!uvs || !enter_section(reader, header->triangles_at, header->triangle_count, TRIANGLE_BYTES,
                               "the triangles"))
        return false;
    Table corners = {scratch};
    model->indices = ARENA_NEW(arena, uint32_t, 3 * (size_t)header->triangle_count);
    for (uint32_t triangle = 0; triangle < header->triangle_count; triangle++) {
        uint16_t fields[6]; // three vertices, then three texture coordinates
        for (int i = 0; i < 6; i++) fields[i] = reader_u16(reader);
        for (int i = 0; i < 3; i++) {
            uint16_t vertex = fields[i], uv = fields[3 + i];
            if (vertex >= header->vertex_count) {
                reader_fail(reader, "triangle %u uses vertex %u of %u", triangle, vertex,
                            header->vertex_count);
                return false;
            }
            uint32_t corner = table_number(&corners, (uint16_t[]){vertex, uv}, 2 * sizeof uv);
            // A texture coordinate that is not there spoils a few texels, not the model.
            if (corner == model->corners.count)
                *ARRAY_PUSH(arena, &model->corners) =
                    (Md2Corner){vertex, uv < header->uv_count ? uvs[uv] : (Vec2){0, 0}};
            model->indices[3 * triangle + 2 - i] = corner; // the file winds clockwise
        }
    }
    // What is drawn keeps every corner in every frame.
    if ((uint64_t)model->corners.count * header->frame_count > MD2_MAX_POINTS)
        reader_fail(reader, "%u frames of %u textured vertices; over all frames the limit is %d",
                    header->frame_count, model->corners.count, MD2_MAX_POINTS);
    return reader_ok(reader);
}

void md2_compute_normals(const Md2 *model, Md2Point *points) {
    for (uint32_t first = 0; first < 3 * model->triangle_count; first += 3) {
        Md2Point *at[3];
        for (int i = 0; i < 3; i++)
            at[i] = &points[model->corners.items[model->indices[first + i]].vertex];
        // The cross product's length makes larger triangles count for more.
        Vec3 normal = vec3_cross(vec3_sub(at[1]->position, at[0]->position),
                                 vec3_sub(at[2]->position, at[0]->position));
        for (int i = 0; i < 3; i++) at[i]->normal = vec3_add(at[i]->normal, normal);
    }
    for (uint32_t i = 0; i < model->vertex_count; i++) {
        Vec3 normal = vec3_normalize(points[i].normal);
        points[i].normal = vec3_dot(normal, normal) > 0.5f ? normal : (Vec3){0, 0, 1};
    }
}

// A take's number runs into its frames': pain104 is followed by pain201, or pain14 by pain21.
static uint32_t take_beginning_at(uint64_t number) {
    uint64_t per_take = number >= 100 ? 100 : 10;
    return number % per_take <= 1 && number < 10000 ? (uint32_t)(number / per_take) : 0;
}

// Adds a frame to the last animation or starts a new one.
static void file_frame(Arena *arena, Md2 *model, uint32_t frame, const uint8_t *raw_name,
                       uint64_t *last_number) {
    Md2Animation named = {.first_frame = frame, .frame_count = 1};
    memcpy(named.name, raw_name, FRAME_NAME_BYTES);
    size_t length = strlen(named.name), stem = length;
    while (stem > 0 && strchr("0123456789", named.name[stem - 1])) stem--;
    uint64_t number = 0;
    for (size_t i = stem; i < length; i++) number = number * 10 + (uint64_t)(named.name[i] - '0');
    while (stem > 0 && strchr("_-. ", named.name[stem - 1])) stem--;
    memset(named.name + stem, 0, sizeof named.name - stem);

    Md2Animation *last = frame > 0 ? &model->animations.items[model->animations.count - 1] : NULL;
    named.take = take_beginning_at(number);
    bool new_hundred = number % 100 <= 1 && number / 100 != *last_number / 100;
    bool new_ten =
        last && last->take && named.take && number < 100 && number / 10 != *last_number / 10;
    bool new_take = (new_hundred || new_ten) && number != *last_number + 1;
    *last_number = number;
    if (last && !new_take && strcmp(last->name, named.name) == 0)
        last->frame_count++;
    else
        *ARRAY_PUSH(arena, &model->animations) = named;
}

static Vec3 read_vec3(Reader *reader) {
    float v[3];
    for (int i = 0; i < 3; i++) {
        v[i] = reader_f32(reader);
        if (fabsf(v[i]) > MAX_COORDINATE / 256)
            reader_fail(reader, "a frame's scale or offset is absurdly large");
    }
    return (Vec3){v[0], v[1], v[2]};
}

static bool read_frames(Arena *arena, Reader *reader, const Header *header, Md2 *model) {
    if (!enter_section(reader, header->frames_at, header->frame_count, header->frame_bytes,
                       "the frames"))
        return false;
    model->points = ARENA_NEW(arena, Md2Point, (size_t)model->frame_count * model->vertex_count);
    uint64_t last_number = 0;
    for (uint32_t frame = 0; frame < model->frame_count; frame++) {
        reader_seek(reader, header->frames_at + (size_t)frame * header->frame_bytes, "a frame");
        Vec3 scale = read_vec3(reader);
        Vec3 offset = read_vec3(reader);
        const uint8_t *name = reader_take(reader, 1, FRAME_NAME_BYTES, "a frame");
        const uint8_t *packed = reader_take(reader, model->vertex_count, VERTEX_BYTES, "a frame");
        if (!name || !packed) return false;
        Md2Point *points = &model->points[(size_t)frame * model->vertex_count];
        for (uint32_t i = 0; i < model->vertex_count; i++, packed += VERTEX_BYTES) {
            Vec3 steps = {packed[0], packed[1], packed[2]};
            points[i].position = vec3_add(vec3_mul(steps, scale), offset);
            if (frame == 0) model->bounds = box3_with(model->bounds, points[i].position);
        }
        md2_compute_normals(model, points);
        file_frame(arena, model, frame, name, &last_number);
    }
    return true;
}

bool md2_decode(Arena *arena, const char *file, Bytes bytes, Md2 *out, Error *error) {
    Reader reader = {file, bytes, .error = error};
    Header header;
    if (!read_header(&reader, &header)) return false;
    *out =
        (Md2){header.frame_count, header.vertex_count, header.triangle_count, .bounds = BOX3_EMPTY};
    Arena scratch = {0};
    bool decoded = read_skin(arena, &reader, &header, out) &&
                   read_triangles(arena, &scratch, &reader, &header, out) &&
                   read_frames(arena, &reader, &header, out);
    arena_free(&scratch);
    return decoded;
}

Bytes md2_without_skin_names(Arena *arena, Bytes bytes) {
    uint8_t *copy = arena_copy(arena, bytes.data, bytes.size, 1);
    Reader reader = {"", {copy, bytes.size}, .error = &(Error){0}};
    Header header;
    if (read_header(&reader, &header) && reader_seek(&reader, header.skins_at, "") &&
        reader_take(&reader, header.skin_count, SKIN_NAME_BYTES, ""))
        memset(copy + header.skins_at, 0, (size_t)header.skin_count * SKIN_NAME_BYTES);
    return reader.bytes;
}

bool md2_animation_is_called(const Md2Animation *animation, const char *name) {
    char with_take[sizeof animation->name + 10];
    snprintf(with_take, sizeof with_take, "%s%u", animation->name, animation->take);
    return text_same(animation->name, name) || (animation->take && text_same(with_take, name));
}

// Each of the game's names, then what other models call it, then what will do instead.
static const struct {
    const char *names[5], *stand_ins[5];
} KNOWN[] = {
    {{"idle", "stand", "wait"}, {"move", "walk", "fly"}},
    {{"move", "run", "walk", "fly", "swim"}, {"idle", "stand"}},
    {{"windup", "taunt", "point"}, {"attack", "idle", "stand"}},
    {{"attack", "attak", "melee", "shoot"}, {"windup", "move", "run"}},
    {{"hurt", "pain", "hit"}, {"idle", "stand"}},
    {{"die", "death", "dead", "dying"}, {"hurt", "pain", "idle", "stand"}},
    {{"errand", "habit"}, {"idle", "stand"}},
    {{"undone"}, {"hurt", "pain", "idle", "stand"}},
};
enum { WORDS_IN_A_LIST = COUNT_OF(KNOWN[0].names) };

// Exporters that name frames after Blender's actions write "ghost_walk" or "Armature|Run".
static const char *word_starting(const char *name, const char *start) {
    for (const char *at = name; *at; at++) {
        bool follows_letter = at > name && text_lower(at[-1]) >= 'a' && text_lower(at[-1]) <= 'z';
        bool is_capital = *at >= 'A' && *at <= 'Z' && at > name && at[-1] >= 'a';
        if ((!follows_letter || is_capital) && text_starts_with(at, start)) return at;
    }
    return NULL;
}

const char *md2_known_word(const char *name) {
    const char *first = NULL;
    for (size_t row = 0; row < COUNT_OF(KNOWN); row++) {
        for (size_t i = 0; i < WORDS_IN_A_LIST && KNOWN[row].names[i]; i++) {
            const char *word = word_starting(name, KNOWN[row].names[i]);
            if (word && (!first || word < first)) first = word;
        }
    }
    return first;
}

// These give an animation's index, or -1.
static int32_t find_by_word(const Md2 *model, const char *name, bool among_stand_ins) {
    for (size_t row = 0; row < COUNT_OF(KNOWN); row++) {
        if (!text_same(KNOWN[row].names[0], name)) continue;
        const char *const *words = among_stand_ins ? KNOWN[row].stand_ins : KNOWN[row].names;
        for (size_t word = 0; word < WORDS_IN_A_LIST && words[word]; word++)
            for (uint32_t i = 0; i < model->animations.count; i++)
                if (word_starting(model->animations.items[i].name, words[word])) return (int32_t)i;
    }
    return -1;
}

static int32_t find_own(const Md2 *model, const char *name) {
    for (uint32_t i = 0; i < model->animations.count; i++)
        if (text_same(model->animations.items[i].name, name)) return (int32_t)i;
    return find_by_word(model, name, false);
}

const Md2Animation *md2_own_animation(const Md2 *model, const char *name) {
    int32_t found = find_own(model, name);
    return found < 0 ? NULL : &model->animations.items[found];
}

const Md2Animation *md2_animation(const Md2 *model, const char *name) {
    int32_t found = find_own(model, name);
    if (found < 0) found = find_by_word(model, name, true);
    return &model->animations.items[max_int(found, 0)];
}
