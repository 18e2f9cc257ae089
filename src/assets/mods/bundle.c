#include "assets/mods/bundle.h"

#include <string.h>

#include "assets/formats/image.h"
#include "assets/formats/ovm.h"
#include "assets/formats/sound.h"
#include "assets/mods/mods.h"
#include "base/ascii.h"
#include "base/table.h"

enum { VERSION = 1, MAGIC_BYTES = 4, MAX_NAME_BYTES = 240, MAX_FOLDER_DEPTH = 16 };

bool bundle_recognise(Bytes bytes) { return bytes_start_with(bytes, BUNDLE_MAGIC); }

Bytes bundle_write(Arena *arena, const ZipEntries *files) {
    Writer out = {arena};
    Bytes archive = zip_write(arena, files);
    writer_put(&out, BUNDLE_MAGIC, MAGIC_BYTES);
    writer_u32(&out, VERSION);
    writer_put(&out, archive.data, archive.size);
    return writer_bytes(&out);
}

typedef enum { NAME_KEPT, NAME_PASSED_OVER, NAME_LEADS_OUT, NAME_TOO_LONG } NameVerdict;

static NameVerdict judge_name(const char *name) {
    if (name[0] == '/' || (name[0] && name[1] == ':')) return NAME_LEADS_OUT;
    NameVerdict verdict = NAME_KEPT;
    for (int depth = 0;; depth++) {
        size_t length = strcspn(name, "/");
        if (length == 2 && strncmp(name, "..", 2) == 0) return NAME_LEADS_OUT;
        if (length > MAX_NAME_BYTES || depth > MAX_FOLDER_DEPTH) return NAME_TOO_LONG;
        if (length == 0 || name[0] == '.' || text_starts_with(name, "__MACOSX/"))
            verdict = NAME_PASSED_OVER;
        if (!name[length]) return verdict;
        name += length + 1;
    }
}

// Some of Windows' own tools part folders with backslashes.
static const char *plain_name(Arena *arena, const char *given) {
    char *name = arena_format(arena, "%s", given);
    for (char *at = name; *at; at++)
        if (*at == '\\') *at = '/';
    return text_starts_with(name, "./") ? name + 2 : name;
}

bool zipped_mod_read(Arena *arena, const char *file, Bytes bytes, ZipEntries *out, Error *error) {
    ZipEntries all;
    *out = (ZipEntries){0};
    if (!zip_read(arena, file, bytes, (size_t)ARCHIVE_MAX_MB << 20, &all, error)) return false;
    for (uint32_t i = 0; i < all.count; i++) {
        ZipEntry entry = {plain_name(arena, all.items[i].name), all.items[i].bytes};
        NameVerdict verdict = judge_name(entry.name);
        if (verdict == NAME_LEADS_OUT)
            return FAIL(error, "%s: '%.80s' leads out of the mod", file, entry.name);
        if (verdict == NAME_TOO_LONG)
            return FAIL(error, "%s: '%.80s' passes the limit of %d bytes a name, %d folders deep",
                        file, entry.name, MAX_NAME_BYTES, MAX_FOLDER_DEPTH);
        if (verdict == NAME_KEPT) *ARRAY_PUSH(arena, out) = entry;
    }
    return out->count <= ARCHIVE_MAX_FILES ||
           FAIL(error, "%s: holds more than the limit of %d files", file, ARCHIVE_MAX_FILES);
}

typedef struct {
    uint64_t pixels, samples;
} Decoded;

static bool weigh_picture(const char *place, Bytes bytes, Decoded *total, Error *error) {
    Image image;
    if (!image_is_portable(bytes) || !image_measure(place, bytes, &image, error)) return false;
    total->pixels += (uint64_t)image.width * (uint64_t)image.height;
    return true;
}

static bool weigh_sound(const char *place, Bytes bytes, Decoded *total, Error *error) {
    SoundStream stream;
    if (!sound_is_portable(bytes) || !sound_stream_open(place, bytes, &stream, error)) return false;
    total->samples += (uint64_t)stream.format.frame_count * (uint64_t)stream.format.channels;
    sound_stream_close(&stream);
    return true;
}

static bool weigh_model(const char *place, Bytes bytes, Decoded *total, Error *error) {
    Arena scratch = {0};
    Model model;
    bool read = ovm_decode(&scratch, place, bytes, &model, error);
    Table seen = {&scratch};
    for (uint32_t i = 0; read && i < model.materials.count; i++) {
        const ModelMaterial *material = &model.materials.items[i];
        const ModelPicture *maps[] = {material->diffuse_map, material->normal_map,
                                      material->emissive_map};
        for (size_t m = 0; m < COUNT_OF(maps); m++) {
            uint32_t before = seen.count;
            uintptr_t key = (uintptr_t)maps[m];
            if (maps[m] && table_number(&seen, &key, sizeof key) == before)
                read &= weigh_picture(place, maps[m]->embedded, total, error);
        }
    }
    arena_free(&scratch);
    return read;
}

// Loaders go by a file's extension or by its first bytes, so both must be ours.
static bool is_own_form(const char *place, ZipEntry entry, Decoded *total, Error *error) {
    const char *extension = path_extension(entry.name);
    if (text_same(extension, ".png") || text_same(extension, ".jpg"))
        return weigh_picture(place, entry.bytes, total, error);
    if (text_same(extension, ".ogg")) return weigh_sound(place, entry.bytes, total, error);
    if (text_same(extension, ".ovm")) return weigh_model(place, entry.bytes, total, error);
    if (text_same(extension, ".ovl")) return bytes_start_with(entry.bytes, LEVEL_MAGIC);
    return text_same(extension, ".md2") || strcmp(entry.name, MOD_MANIFEST_FILE) == 0;
}

bool bundle_read(Arena *arena, const char *file, Bytes bytes, ZipEntries *out, Error *error) {
    const uint64_t samples_per_min = 2ULL * 48000 * 60;
    Reader reader = {file, bytes, .error = error};
    if (!bundle_recognise(bytes)) reader_fail(&reader, "this is not a packed mod");
    reader_take(&reader, MAGIC_BYTES, 1, "the header");
    reader_version(&reader, "mod", VERSION, VERSION);
    if (!reader_ok(&reader) ||
        !zipped_mod_read(arena, file, (Bytes){bytes.data + reader.at, bytes.size - reader.at}, out,
                         error))
        return false;
    Decoded total = {0};
    for (uint32_t i = 0; i < out->count; i++) {
        const char *place = arena_format(arena, "%s: %.80s", file, out->items[i].name);
        if (!is_own_form(place, out->items[i], &total, error))
            return FAIL(error, "%s: is not in one of the game's own forms", place);
        if (total.pixels > (uint64_t)BUNDLE_MAX_MEGAPIXELS << 20)
            return FAIL(error, "%s: its pictures pass the limit of %d megapixels in all", file,
                        BUNDLE_MAX_MEGAPIXELS);
        if (total.samples > BUNDLE_MAX_SOUND_MINUTES * samples_per_min)
            return FAIL(error, "%s: its sounds pass the limit of %d minutes of stereo in all", file,
                        BUNDLE_MAX_SOUND_MINUTES);
    }
    return true;
}
