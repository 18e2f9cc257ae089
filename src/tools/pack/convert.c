// From what makers' tools save to what a browser can read.
#include <string.h>

#include "assets/formats/image.h"
#include "assets/formats/image_chunks.h"
#include "assets/formats/locate.h"
#include "assets/formats/ovm.h"
#include "assets/formats/sound.h"
#include "tools/pack/mod_assets.h"

static void add(Arena *arena, ZipEntries *files, const char *stem, const char *extension,
                Bytes bytes) {
    if (!files) return;
    *ARRAY_PUSH(arena, files) =
        (ZipEntry){arena_format(arena, "%s%s", stem, extension),
                   {arena_copy(arena, bytes.data, bytes.size, 1), bytes.size}};
}

bool mod_picture_convert(Arena *arena, const char *path, const char *stem, ZipEntries *files,
                         Error *error) {
    Arena scratch = {0};
    Bytes bytes;
    bool converted = file_read(&scratch, path, &bytes, error) &&
                     (files ? image_portable(&scratch, path, bytes, &bytes, error)
                            : image_decode(&scratch, path, bytes, &(Image){0}, error));
    if (converted) add(arena, files, stem, image_is_png(bytes) ? ".png" : ".jpg", bytes);
    arena_free(&scratch);
    return converted;
}

typedef struct {
    Arena *arena, *scratch;
    const SearchPath *search;
    const char *path, *stem;
    ZipEntries *files;
    Error *error;
} Conversion;

static bool convert_sound(Conversion *job) {
    if (!job->files) return sound_load(job->scratch, job->path, &(Sound){0}, job->error);
    Bytes bytes;
    if (!file_read(job->scratch, job->path, &bytes, job->error) ||
        !sound_portable(job->scratch, job->path, bytes, &bytes, job->error))
        return false;
    add(job->arena, job->files, job->stem, ".ogg", bytes);
    return true;
}

static bool convert_model(Conversion *job) {
    Model model;
    Writer packed = {job->scratch};
    if (!model_load(job->scratch, job->search, job->path, &model, job->error) ||
        !ovm_write(&model, &packed, job->error))
        return false;
    add(job->arena, job->files, job->stem, ".ovm", writer_bytes(&packed));
    return true;
}

// The skin goes beside it under the model's name. The name that the file gave is blanked, since it
// is often a path on its maker's computer.
static bool convert_md2(Conversion *job) {
    Bytes bytes;
    Md2 md2;
    if (!file_read(job->scratch, job->path, &bytes, job->error) ||
        !md2_decode(job->scratch, job->path, bytes, &md2, job->error))
        return false;
    const char *skin = locate_skin(job->scratch, job->search, job->path, md2.skin);
    if (!skin && md2.skin[0])
        return FAIL(job->error, "%s: its skin '%s' %s", job->path, md2.skin,
                    locate_failure(job->search, job->path));
    add(job->arena, job->files, job->stem, ".md2", md2_without_skin_names(job->scratch, bytes));
    return !skin || mod_picture_convert(job->arena, skin, job->stem, job->files, job->error);
}

bool mod_asset_convert(Arena *arena, const SearchPath *search, const ModAsset *asset,
                       ZipEntries *files, Error *error) {
    const char *wanted = asset->wanted;
    if (!asset->path)
        return FAIL(error, "%s: neither the game nor a mod has such a file in %.*s/", asset->owner,
                    (int)strcspn(wanted, "/"), wanted);
    Arena scratch = {0};
    Error cause = {0};
    const char *stem = path_beside(&scratch, wanted, path_stem(&scratch, wanted));
    Conversion job = {arena, &scratch, search, asset->path, stem, files, &cause};
    bool converted = path_is_picture(wanted)
                         ? mod_picture_convert(arena, asset->path, stem, files, &cause)
                     : path_is_sound(wanted) ? convert_sound(&job)
                     : path_is_model(wanted) ? convert_model(&job)
                                             : convert_md2(&job);
    arena_free(&scratch);
    return converted || FAIL(error, "%s: %s", asset->owner, cause.message);
}
