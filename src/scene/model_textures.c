#include "scene/model_textures.h"

#include "assets/formats/image.h"
#include "os/file.h"
#include "os/log.h"

static const Texture *make_texture(const ModelTextures *textures, const ModelPicture *picture,
                                   Decoding decoding) {
    Bytes file = picture->embedded;
    Image image;
    Error error = {0};
    if (!image_measure(picture->path, file, &image, &error)) {
        warn("%s", error.message);
        return NULL;
    }
    Texture *texture = ARENA_NEW(textures->arena, Texture, 1);
    *texture = (Texture){.id = textures->source.new_id(textures->source.assets),
                         .width = image.width,
                         .height = image.height,
                         .format = TEXTURE_RGBA8,
                         .repeats = true,
                         .mipmapped = true,
                         .path = arena_format(textures->arena, "%s", picture->path),
                         .file = {arena_copy(textures->arena, file.data, file.size, 1), file.size},
                         .decoding = decoding};
    return texture;
}

const Texture *model_texture(ModelTextures *textures, const ModelPicture *picture,
                             Decoding decoding) {
    if (!picture) return NULL;
    Arena *scratch = textures->embedded.arena;
    TextureSource source = textures->source;
    if (!picture->embedded.data)
        return (decoding == DECODE_HEIGHTS_TO_NORMALS ? source.normals : source.colours)(
            source.assets, path_absolute(scratch, picture->path));
    uintptr_t key[] = {(uintptr_t)picture, decoding};
    uint32_t number = table_number(&textures->embedded, key, sizeof key);
    if (number == textures->made.count)
        *ARRAY_PUSH(scratch, &textures->made) = make_texture(textures, picture, decoding);
    return textures->made.items[number];
}
