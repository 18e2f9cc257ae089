// Each list here has its reader in read.c, in the same order.
#include <string.h>

#include "assets/formats/model_picture.h"
#include "assets/formats/ovm.h"
#include "base/table.h"

enum { MAPS_PER_MATERIAL = 3 };

static void write_bytes(Writer *out, const void *data, size_t size) {
    writer_u32(out, (uint32_t)size);
    writer_put(out, data, size);
}

static void write_name(Writer *out, const char *name) { write_bytes(out, name, strlen(name)); }

static void write_vec3(Writer *out, Vec3 v) {
    writer_f32(out, v.x);
    writer_f32(out, v.y);
    writer_f32(out, v.z);
}

static bool write_picture(Writer *out, const ModelPicture *picture, Error *error) {
    Arena scratch = {0};
    Bytes file, portable;
    bool read = model_picture_read(&scratch, picture, &file, error) &&
                image_portable(&scratch, picture->path, file, &portable, error);
    if (read) write_bytes(out, portable.data, portable.size);
    arena_free(&scratch);
    return read;
}

// The pictures come first, each once, and a material has their numbers from 1.
static bool write_materials(Writer *out, Arena *scratch, const Model *model, Error *error) {
    Table paths = {scratch};
    ARRAY(const ModelPicture *) pictures = {0};
    Writer list = {scratch};
    writer_u32(&list, model->materials.count);
    for (uint32_t i = 0; i < model->materials.count; i++) {
        const ModelMaterial *material = &model->materials.items[i];
        write_name(&list, material->name);
        write_vec3(&list, material->diffuse);
        write_vec3(&list, material->emissive);
        write_vec3(&list, (Vec3){material->gloss, material->opacity, material->alpha_cutoff});
        writer_u8(&list, material->has_holes);
        const ModelPicture *maps[] = {material->diffuse_map, material->normal_map,
                                      material->emissive_map};
        for (int m = 0; m < MAPS_PER_MATERIAL; m++) {
            uint32_t number =
                maps[m] ? 1 + table_number(&paths, maps[m]->path, strlen(maps[m]->path)) : 0;
            if (number > pictures.count) *ARRAY_PUSH(scratch, &pictures) = maps[m];
            writer_u32(&list, number);
        }
    }
    writer_u32(out, pictures.count);
    for (uint32_t i = 0; i < pictures.count; i++)
        if (!write_picture(out, pictures.items[i], error)) return false;
    writer_put(out, list.data, list.size);
    return true;
}

static void write_parts(Writer *out, const Model *model) {
    writer_u32(out, model->parts.count);
    for (uint32_t i = 0; i < model->parts.count; i++) {
        const ModelPart *part = &model->parts.items[i];
        Joint joint = part->joint;
        write_name(out, part->name);
        writer_u32(out, (uint32_t)(part->parent + 1));
        writer_u32(out, joint.kind);
        if (joint.kind == JOINT_FIXED) continue;
        write_vec3(out, joint.pivot_m);
        write_vec3(out, joint.axis);
        write_vec3(out, (Vec3){joint.angle_rad, joint.period_s, joint.travel_m});
    }
}

// Like goes beside like, for the sake of whatever compresses it.
static void write_mesh(Writer *out, const Model *model) {
    writer_u32(out, model->runs.count);
    for (uint32_t i = 0; i < model->runs.count; i++) {
        writer_u32(out, model->runs.items[i].part);
        writer_u32(out, model->runs.items[i].material);
        writer_u32(out, model->runs.items[i].index_count / 3);
    }
    const ModelVertex *first = model->vertices.items, *end = first + model->vertices.count;
    writer_u32(out, model->vertices.count);
    for (const ModelVertex *at = first; at < end; at++) write_vec3(out, at->position_m);
    for (const ModelVertex *at = first; at < end; at++) {
        const float parts[] = {at->normal.x, at->normal.y, at->normal.z};
        for (int i = 0; i < 3; i++) writer_u16(out, (uint16_t)lroundf(parts[i] * INT16_MAX));
    }
    for (const ModelVertex *at = first; at < end; at++) {
        writer_f32(out, at->uv.x);
        writer_f32(out, at->uv.y);
    }
    for (const ModelVertex *at = first; at < end; at++) write_vec3(out, at->colour);
    for (uint32_t i = 0; i < model->indices.count; i++)
        writer_u32(out, model->indices.items[i] - (i > 0 ? model->indices.items[i - 1] : 0));
}

static void write_frames(Writer *out, const Model *model) {
    const ModelFrames *frames = &model->frames;
    writer_u32(out, frames->count);
    if (frames->count == 0) return;
    writer_u32(out, frames->animations.count);
    for (uint32_t i = 0; i < frames->animations.count; i++) {
        write_name(out, frames->animations.items[i].name);
        writer_u32(out, frames->animations.items[i].first_frame);
        writer_u32(out, frames->animations.items[i].frame_count);
    }
    write_vec3(out, frames->origin_m);
    writer_f32(out, frames->step_m);
    // The low bytes of a row and then the high, which are mostly 0 with the low ones centred.
    for (uint32_t frame = 0; frame < frames->count; frame++)
        for (int row = 0; row < 6; row++)
            for (uint32_t i = 0; i < model->vertices.count; i++) {
                int axis = row / 2;
                uint16_t miss = (uint16_t)(model_frame_steps(frames, frame, i)[axis] -
                                           ovm_guess(frames, frame, i, axis) + OVM_NO_MISS);
                writer_u8(out, (uint8_t)(miss >> (8 * (row % 2))));
            }
}

bool ovm_write(const Model *model, Writer *out, Error *error) {
    if (model->missing) return FAIL(error, "%s", model->missing);
    Arena scratch = {0};
    size_t start = out->size;
    writer_put(out, OVM_MAGIC, 4);
    writer_u32(out, OVM_VERSION);
    bool written = write_materials(out, &scratch, model, error);
    if (written) {
        write_parts(out, model);
        write_mesh(out, model);
        write_frames(out, model);
        written = ovm_decode(&scratch, "the packed model",
                             (Bytes){out->data + start, out->size - start}, &(Model){0}, error);
    }
    arena_free(&scratch);
    return written;
}
